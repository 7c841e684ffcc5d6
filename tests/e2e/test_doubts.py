"""Formulas and lists that could mean two games are refused, and their plain neighbours still run."""

import json
import re
import shlex
from random import Random

from harness import Case
from reference import Game, random_condition, random_expression, solve

BALLS = 30
TOO_LONG_TO_SPELL = "".join(f" or t={k}" for k in range(1, 110))


def game_of(option, formula):
    """The reference's game for a formula that Python can read."""
    return {
        "--rule": Game(formula, "balls"),
        "--opening": Game("take", formula),
        "--only-if": Game("left", "balls", condition=formula),
    }[option]


class Doubts(Case):
    def table(self, option, formula):
        """The table and the openings of a formula that has to run in silence."""
        options = [f"{option}={formula}"] + ["--opening=balls"] * (option == "--rule")
        done = [self.balltab("build -q --balls", BALLS, "--shape", shape, options) for shape in ("grid", "summary")]
        self.assertEqual([each.err for each in done], ["", ""], formula)
        return [each.out for each in done]

    def assert_means(self, option, formula, game):
        solution = solve(game, BALLS)
        self.assertEqual(self.table(option, formula), [solution.csv(), solution.csv("summary")], formula)

    def message(self, option, formula):
        more = " --opening balls" * (option == "--rule")
        return self.refused(f"build --balls 9 -o t.h {shlex.quote(f'{option}={formula}')}{more}", option + ": ").err

    def test_each_piece_of_advice_gives_the_game_that_it_names(self):
        """A row has the text around the doubtful part, that part, and its meanings as Python spells them."""
        for option, form, typed, meanings in [
            ("--only-if", "take <= {}", "50%balls", ["balls/2", "50 % balls"]),
            ("--only-if", "take <= {}", "50 %n", ["balls/2", "50 % balls"]),
            ("--only-if", "take <= {}", "50 % balls", ["balls/2", "50 % balls"]),
            ("--only-if", "take <= ({})", "50%balls", ["balls/2", "50 % balls"]),
            ("--only-if", "take == {}", "25% (balls)", ["balls/4", "25 % balls"]),
            ("--only-if", "{} > 1", "60 % take", ["0.6*take", "60 % take"]),
            ("--only-if", "take - {} > 0", "50%balls", ["balls/2", "50 % balls"]),
            ("--only-if", "left >= {}", "150%take", ["1.5*take", "150 % take"]),
            ("--only-if", "take == 1 or {} >= take", "5%  (n - 1)", ["(balls-1)/20", "5 % (balls-1)"]),
            ("--only-if", "take <= {}", "balls*50%-1", ["balls/2-1", "0"]),
            ("--rule", "{}", "left*50%+1", ["left/2+1", "0"]),
            ("--opening", "{}", "balls*50% + 3", ["balls/2+3", "balls*50%3"]),
            ("--only-if", "{} == 0", "balls % 2take", ["(balls % 2)*take", "balls % (2*take)"]),
            ("--only-if", "{} == 0", "3n%2 (t+1)", ["(3*balls%2)*(take+1)", "3*balls % (2*(take+1))"]),
            ("--rule", "{} + 1", "left % 2take", ["(left % 2)*take"]),
            ("--rule", "{}", "left/2take", ["(left/2)*take"]),
            ("--rule", "{}", "left/2(1+2)", ["3*left/2", "left/6"]),
            ("--only-if", "{}", "take != 1-3", ["take > 3", "take != -2"]),
            ("--only-if", "{} or take == 1", "take = 3 - 5", ["3 <= take <= 5", "False"]),
            ("--only-if", "take < 9 and {}", "(1-3) != left", ["left not in (1, 2, 3)", "True"]),
            ("--only-if", "{}", "take <= 1/2", ["2*take <= balls", "take <= 1/2"]),
            ("--only-if", "{} or take == 1", "take == 0.5", ["2*take == balls", "take == 1/2"]),
            ("--only-if", "take < 9 and {}", "left >= (2/3)", ["3*left >= 2*balls", "left >= 2/3"]),
            ("--only-if", "not ({})", ".25 > left", ["balls > 4*left", "1/4 > left"]),
            ("--only-if", "{}", "1/3 != t", ["balls != 3*take", "1/3 != take"]),
            ("--only-if", "{}", "2t-t+0 > 1-1/2", ["2*take > balls", "take > 1/2"]),
            ("--only-if", "{}", "balls > 1/2", ["True", "True"]),
            ("--rule", "{}", "1.000", ["1000", "1"]),
            ("--opening", "{}", "2.500", ["2500", "2"]),
            ("--rule", "min(left, {})", "1.000", ["1000", "1"]),
            ("--only-if", "take <= {}", "1.000", ["1000", "1"]),
        ]:
            with self.subTest(typed):
                cause, advice = self.message(option, form.format(typed)).splitlines()[0].split("; write ")
                self.assertIn(f"'{typed}' could ", cause)
                pieces = re.findall("'(.*?)'", advice)
                self.assertEqual(len(pieces), len(meanings))
                for piece, meaning in zip(pieces, meanings):
                    if (option, meaning) != ("--rule", "0"):  # that one is refused in its turn
                        self.assert_means(option, form.format(piece), game_of(option, form.format(meaning)))

    def test_a_limit_that_never_allows_a_take(self):
        for option, typed, advice, meant in [
            ("--rule", "1-3", "--takes 1-3", Game("left", "balls", takes=(1, 2, 3))),
            ("--rule", "2 – 4", "--takes 2-4", Game("left", "balls", takes=(2, 3, 4))),
            ("--rule", "1-take", "--rule 'take'", Game("take")),
            ("--rule", "1-2t", "--rule '2t'", Game("2*take")),
            ("--rule", "1/2", "--rule 'left/2'", Game("left/2", "balls/2")),
            ("--rule", "0.75", "--rule '3*left/4'", Game("3*left/4", "3*balls/4")),
            ("--opening", "1-3", "--opening '3'", Game("take", "3")),
            ("--opening", "1-balls", "--opening 'balls'", Game("take", "balls")),
            ("--opening", "1/2", "--opening 'balls/2'", Game("take", "balls/2")),
        ]:
            self.assertRegex(self.message(option, typed), f"allows no take; write {re.escape(advice)} for .*{option} 0")
            done = self.balltab("build -q --balls 30 --shape summary", advice)
            self.assertEqual((done.out, done.err), (solve(meant, 30).csv("summary"), ""))
        for typed in "-2", "take-take", "min(take,0)", "-left":
            self.assertIn("write the largest take that is to be allowed", self.message("--rule", typed))

    def test_what_has_one_reading_runs_in_silence(self):
        for option, typed, *same in [
            ("--only-if", "100%take == 0"),
            ("--only-if", "0 != (100%take)"),
            ("--only-if", "60 % take > 0"),
            ("--only-if", "0 < 60%take and take > 1"),
            ("--only-if", "(60%take) <= 0"),
            ("--only-if", "take <= (50 % balls)"),
            ("--only-if", "take*2%3 == 0"),
            ("--only-if", "take <= 50% 7"),
            ("--only-if", "balls% 2 < take"),
            ("--only-if", "balls % 2*take == 0"),
            ("--only-if", "2take % 3 == 0", "2*take % 3 == 0"),
            ("--only-if", "take <= 1/2 balls", "take <= balls/2"),
            ("--only-if", "take <= 2.5"),
            ("--only-if", "take/4 <= 1/2"),
            ("--only-if", "take/2 <= 1/2"),
            ("--only-if", "left > -1/2"),
            ("--only-if", "take <= min(left, 1/2) + 1"),
            ("--only-if", "take == 5-3"),
            ("--only-if", "left != -1"),
            ("--only-if", "take != balls-30"),
            ("--only-if", "take > 2*-1"),
            ("--rule", "3/2 take", "3/2*take"),
            ("--rule", "left/2*take"),
            ("--rule", "2·take", "2*take"),
            ("--rule", "0"),
            ("--opening", "0"),
            ("--rule", "10-take"),
            ("--rule", "2-take"),
            ("--rule", "take-10"),
            ("--rule", "1.500*take"),
            ("--rule", "2.5"),
        ]:
            self.assert_means(option, typed, game_of(option, same[0] if same else typed))

    def test_thousands_in_a_list(self):
        self.refused("build --balls 9 --takes 1,2,1,024", "'1,024' could have thousands", "write 1024", "no 0 in front")
        self.refused("build --balls 9 --takes 1-1,500", "'1-1,500' could have thousands", "write 1-1500")
        self.refused("build --balls 9 --takes 2-1,000,000", "write 2-1000000")
        self.refused("build --balls 9 --takes 1,2,1,500", "'1,500' could have thousands", "write 1500", "rising order")
        for typed, joined in ("2,2,500", "2500"), ("1-10,5,250,squares", "5250"), ("'20, 2-3,500'", "2-3500"):
            self.refused(f"build --balls 9 --takes {typed}", f"write {joined} for the thousands")
        for typed in "2,1,500 5,1,000 500,100,050 300,200,100,400 300,200,200 300,200,100-250 600-600,500".split():
            self.refused(f"build --balls 9 --takes {typed}", "could have thousands")
        for typed, takes in [
            ("1,2,500", (1, 2, 500)),
            ("500,2,1", (1, 2, 500)),
            ("300,200,100", (100, 200, 300)),
            ("1000,500,100,50,10,5,1", (1, 5, 10, 50, 100, 500, 1000)),
            ("{301-302,200,100-101}", (100, 101, 200, 301, 302)),
            ("1,2,1, 500", (1, 2, 500)),
            ("1,2,1,50", (1, 2, 50)),
            ("1,2,1,5000", (1, 2, 5000)),
            ("3,5000,2000,100", (3, 100, 2000, 5000)),
            ("5,2-7,500", (2, 3, 4, 5, 6, 7, 500)),
            ("1,10,100", (1, 10, 100)),
            ("01,02", (1, 2)),
            ("1,2,1, 024", (1, 2, 24)),
            ("1-1, 500", (1, 500)),
            ("1-3,100", (1, 2, 3, 100)),
        ]:
            self.assert_means("--takes", typed, Game("left", "balls", takes=takes))
        self.assertIn(" take 100, 200 or 300 balls", self.balltab("query 9 --takes 300,200,100").out)

    def test_a_list_that_the_shell_has_split(self):
        for command in "sum --takes {2,5} 3 10", "sum 3 --takes {2,5}", "query --takes {2,5} 20", "sum --takes {2,5} -":
            done = self.call(["bash", "-c", "balltab " + command], env=self.with_balltab_installed(), status=2)
            self.assertRegex(done.err, "'--takes 2 5' could .* write --takes=2 for the one take, .* --takes 2,5\n")
            self.assertEqual(done.out, "")
        for command in "query --takes 2 3 5 20", "build --balls 9 --takes 2 5", "verify --takes 2 5 t.csv":
            self.refused(command, "a list of takes has commas")
        for takes in "1, 3", "1, 3, 4", "{1, 3}", "1 ,3", "2 squares":
            self.refused(f"verify --takes {takes} t.csv", "a list of takes has commas")
        for words in "--takes 1,3,4 a.csv b.csv", "--takes 1,3,4 1.csv 2.csv", "--takes 2 a.csv b.csv", "a.csv b.csv":
            self.assertNotIn("a list", self.refused(f"verify {words}", "verify reads one file").err)
        for typed, takes, piles in [
            ("--takes=2 5 3", (2,), [5, 3]),
            ("5 3 --takes 2", (2,), [5, 3]),
            ("--takes 2 -- 3 5", (2,), [3, 5]),
            ("--takes 2 --rule left 3 5", (2,), [3, 5]),
            ("--takes 2 5", (2,), [5]),
            ("--takes 2 5:5 3", (2,), [5, 3]),
            ("--takes 1-3 7 20", (1, 2, 3), [7, 20]),
            ("--takes 2,500 3 10", (2, 500), [3, 10]),
            ("--takes '{2,5}' 3 10", (2, 5), [3, 10]),
        ]:
            done, solution = self.balltab("sum --format json", typed), solve(Game("left", "balls", takes), BALLS)
            expected = [{"balls": n, "limit": n, "grundy": solution.row(n, "grundy")[n]} for n in piles]
            self.assertEqual((json.loads(done.out)["piles"], done.err), (expected, ""), typed)
        self.assertEqual([pile["balls"] for pile in self.ask("sum --takes 2 1,000 3")["piles"]], [1000, 3])
        done = self.balltab("query --format json --takes 2 10")
        self.assertEqual((json.loads(done.out)["winning_takes"], done.err), ([2], ""))

    def test_a_lone_pile_with_commas(self):
        for command, options in ("100,200,300", {}), ("-", {"input": b"100,200,300\n"}):
            self.refused(f"sum --rule 3 {command}", "100200300 for one, or 100 200 300 for several", **options)
        for typed, piles in ("1,000 2,000", [1000, 2000]), ("1000", [1000]), ("100 200 300", [100, 200, 300]):
            self.assertEqual([pile["balls"] for pile in self.ask("sum --rule 3", typed)["piles"]], piles)
        for typed, balls in ("1,000,000", 10**6), ("250,000", 250_000), ("1,024", 1024), ("1,500,025", 1_500_025):
            for command, options in (typed, {}), ("-", {"input": typed.encode()}):
                done = self.balltab("sum --rule 3 --format json", command, **options)
                pile = {"balls": balls, "limit": 3, "grundy": balls % 4}
                self.assertEqual((json.loads(done.out)["piles"], done.err), ([pile], ""))
        self.refused("sum --rule 3 1,0", "misplaced comma")

    def test_hints(self):
        for command, hint in [
            ("query 10^18", "write the digits out"),
            ("query 10**6", "write the digits out"),
            ("query 9 --takes 1..3", "a range is written with a hyphen; write 1-3\n"),
            ("query 9 --takes '1, 20 .. 30, squares'", "write 20-30\n"),
            ("query 9 --takes 1,4,9...", "'9...' is not a number"),
            ("query 9 --takes 1.5", "is a fraction"),
            ("query 9 --rule 1e9", "write the digits out"),
            ("query 9 --rule 10^9", "digits out"),
            ("query 9 --rule ⌊left/2⌋", "floor(x)"),
            ("query 9 --rule ⌈left/2⌉", "ceil(x)"),
            ("query 9 --rule 2·5", "a decimal point or a product"),
            ("query 9 --rule 50%left", "write '0.5*left'"),
            ("query 9 --opening 12.5%balls", "write '0.125*balls'"),
            ("query 9 --only-if 'take <= 50% of balls'", "50% of x as 0.5*x"),
        ]:
            self.refused(command, hint)


def random_spelling(random, formula):
    """The formula as people vary it, which often makes it doubtful or another game."""
    for plain, other in (" % ", "%"), ("*", ""), ("balls", "n"), ("(-3)", "-3"), ("2", "50"):
        formula = formula.replace(plain, other) if random.random() < 0.3 else formula
    return formula


class CommandInHeader(Case):
    def runs_again(self, options):
        """Whether a header was made. If so, its command must give the same bytes in silence."""
        if self.balltab("build -q --balls 12 -o t.h", options, status=None).returncode != 0:
            return False
        header = self.read("t.h")
        (self.folder / "t.h").unlink()
        command = re.search(r"balltab build .*", header)[0]
        done = self.call(["bash", "-c", command + " -q"], env=self.with_balltab_installed())
        self.assertEqual((done.out, done.err, self.read("t.h")), ("", "", header), options)
        return True

    def test_it_always_runs_again(self):
        random, made = Random(41), 0
        for _ in range(400):
            formulas = {
                "--rule": random_expression(random, ["take", "left", "1000"], 2),
                "--opening": random_expression(random, ["balls", "balls", "1000"], 2),
                "--only-if": random_condition(random, ["take", "balls", "left", "50", "(20+30)"], 1),
                "--takes": ",".join(random.sample("1 2 024 100 500 1-1 2-4 1000 999-1001 900-".split(), 3)),
            }
            chosen = [f"{name}={random_spelling(random, text)}" for name, text in formulas.items()]
            made += self.runs_again(chosen[: random.randint(2, 4)])
        self.assertGreater(made, 150)

    def test_it_runs_again_beside_a_share_a_remainder_or_a_list_that_falls(self):
        random, made = Random(46), []
        sides = "t left n-t 2t/2 t+0 t/4 2*t 60%t (60%t) (30+30)%t 50%n floor(t)".split()
        numbers = "0 (0) 1-1 0.0 1 1/2 0.5 1-1/2 3/2 n/2 min(1/2,3)".split()
        for _ in range(300):
            pair = [random.choice(sides), random.choice(numbers)][:: random.choice([1, -1])]
            condition = random.choice("== != < <= > >=".split()).join(pair)
            condition += TOO_LONG_TO_SPELL * (random.random() < 0.2)
            takes = random.choice([",", ", "]).join(random.choices("1 2 2 1-3 100 500 999".split(), k=3))
            made.append(self.runs_again([f"--only-if={condition}", "--takes", takes]))
        self.assertGreater(min(made.count(True), made.count(False)), 80)

    def test_it_runs_again_where_folding_or_its_length_would_bring_a_doubt(self):
        for condition in "t <= (25+25)%n", "t <= (n*(49+1))%t", "t != -(3-1)", "t <= (50 % n)", "t <= (n/2)*t":
            for rest in "", TOO_LONG_TO_SPELL:
                self.assertTrue(self.runs_again(["--only-if", condition + rest]), condition)
