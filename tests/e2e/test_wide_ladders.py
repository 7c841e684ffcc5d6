"""Rules of `left` that rise by 0 or 1, however they are spelled."""

import functools
import operator
from random import Random

from compilers import UBSAN, HeaderCase, number_flag
from large_games import Climb
from reference import Game, random_rises, solve

TWINS = {
    "floor(left/2)": "left/2",
    "(left-left%2)/2": "left/2",
    "ceil(left/2)": "(left+1)/2",
    "floor(left/2)+left%2": "(left+1)/2",
    "floor(left/3)+1": "left/3+1",
    "left-floor(left/3)": "(2*left+2)/3",
    "floor(0.99*left)": "0.99*left",
    "ceil(floor(left/7)/1000)": "(left+6993)/7000",
    "max(0,left-5000000)": "left-5000000",
    "max(left,3)": "left",
}


def plain(rule, misere=False):
    return Game(rule, rule.replace("left", "balls"), misere=misere)


def is_gentle(climb):
    return all(climb.limit(pile + 1) - climb.limit(pile) in (0, 1) for pile in range(3000))


class WideLadders(HeaderCase):
    def proved_games(self, count):
        for game in random_rises(count):
            answer = self.ask("pattern --balls 200", game.options(self))
            if answer["proved"] and "left" in game.rule and is_gentle(Climb(game.rule)):
                yield game, answer

    def test_the_kinds_of_the_manual(self):
        for kind, rules in [
            ("ladder", "floor(left/2) ceil(left/2) floor(left/3)+1 left-floor(left/3) max(1,left/2) max(1,left-1)"),
            ("period", "min(left,10) min(left/2,10) min(2*left,10) min(left/2,1000000000)"),
            (None, "left%7 max(1,20-left) 2*floor(left/4) floor(left/2)+floor(left/3) floor(3*left/2)-5"),
            (None, "min(left/2,max(0,1000000000000-left)) left/2+max(0,left-1000000000000) left/2+floor(left/5000)"),
        ]:
            for rule in rules.split():
                answer = self.ask("pattern", ["--rule", rule])
                self.assertEqual(answer["kind"] if answer["proved"] else None, kind, rule)

    def test_only_what_rises_gently_is_a_ladder_and_nearly_all_of_that_is(self):
        gentle = proved = 0
        for game in random_rises(300):
            answer = self.ask("pattern --balls 50", game.options(self))
            is_affine = not any(word in game.rule for word in ("floor", "ceil", "min", "max", "%"))
            is_proved = answer["proved"] and not is_affine
            if is_gentle(Climb(game.rule)):
                gentle, proved = gentle + (not is_affine), proved + is_proved
            elif is_proved:  # floor and ceil of a whole number leave an affine rule, and that may be steep
                self.assertNotRegex(self.balltab("query 5", game.options(self)).out, "floor|ceil|min|max|%", game)
        self.assertGreater(gentle, 150)
        self.assertGreater(proved, 0.95 * gentle)

    def test_proofs_equal_the_reference(self):
        for game, answer in self.proved_games(120):
            with self.subTest(game):
                solution = solve(game, 200)
                losing = [n for n in range(201) if not solution.summary(n)[3]]
                self.assertEqual(answer["losing_count"], len(set(losing) - {0}))
                if answer["kind"] == "ladder":
                    self.assertEqual(answer["losing"], losing)
                    self.assertFalse({"preperiod", "period"} & set(answer))
                    continue
                start, period = answer["preperiod"], answer["period"]
                folded = [n if n < start else start + (n - start) % period for n in range(201)]
                self.assertEqual([n for n in range(201) if folded[n] in answer["losing"]], losing)
                if 0 < start <= 200 - period:
                    self.assertNotEqual(start - 1 in losing, start - 1 + period in losing)

    def test_terms_and_answers_equal_exact_integers_at_any_size(self):
        random = Random(1)
        for game, answer in self.proved_games(70):
            with self.subTest(game):
                climb = Climb(game.rule)
                stops = climb.limit(10**18) == climb.limit(10**9)
                terms = climb.terms(game.misere, most=60 if stops else 700)
                if answer["kind"] == "ladder" and not stops:
                    self.assertEqual(answer["terms"][:700], terms)
                for balls in 10**18, random.randint(10**5, 10**18), max(terms[-1], 30000) + 1:
                    if stops:
                        term = balls - 1 - (balls - 1 - terms[-1]) % (climb.limit(balls) + 1)
                    elif len(terms) < 700 or balls <= terms[-1] + 1:
                        term = max(term for term in terms if term < balls)
                    else:
                        continue
                    takes = self.ask("query", game.options(self), balls, balls - term)["winning_takes"]
                    self.assertEqual(takes, [balls - term])

    def test_sums_equal_the_reference_and_the_recurrence(self):
        random = Random(1)
        for game, _ in self.proved_games(90):
            if game != plain(game.rule):
                continue
            with self.subTest(game):
                solution, climb = solve(game, 200), Climb(game.rule)
                values = [solution.row(n, "grundy")[solution.opening[n]] for n in range(201)]
                self.assertEqual(list(map(climb.value, range(201))), values)
                most = climb.limit(10**18)
                if most == climb.limit(10**9):
                    self.assertTrue(self.ask("pattern --value grundy", game.options(self))["proved"])

                def value(n):
                    return climb.value(n if n < 2000 or most != climb.limit(n) or most > 1000 else
                                       2000 + (n - 2000) % (most + 1))

                small = [random.randint(0, 200) for _ in range(3)]
                for piles in small, [10**18, random.randint(10**9, 10**18), small[0]]:
                    answer = self.ask("sum", game.options(self), piles)
                    self.assertEqual([pile["grundy"] for pile in answer["piles"]], list(map(value, piles)))
                    total = functools.reduce(operator.xor, map(value, piles))
                    self.assertEqual(bool(answer["winning_moves"]), total != 0)
                    for move in answer["winning_moves"]:
                        balls, take = piles[move["pile"] - 1], move["take"]
                        self.assertLessEqual(take, climb.limit(balls))
                        self.assertEqual(value(balls - take), value(balls) ^ total)

    def test_a_limit_of_its_own_in_a_sum_under_a_limit_that_stops_rising(self):
        game = plain("min(left/2,10)")
        solution = solve(game, 200)
        for limit in range(14):
            for balls in range(10**18 - 11, 10**18, 3):
                alike = 180 + (balls - 180) % 11
                answer = self.ask("sum", game.options(self), f"{balls}:{limit} 6")
                self.assertEqual(answer["piles"][0]["grundy"], solution.row(alike, "grundy")[limit])
                wanted = solution.row(6, "grundy")[3]
                takes = [k for k in range(1, limit + 1) if solution.row(alike - k, "grundy")[10] == wanted]
                self.assertEqual([move["take"] for move in answer["winning_moves"] if move["pile"] == 1], takes)

    def test_a_rule_gives_what_its_affine_twin_does(self):
        for rule, twin in TWINS.items():
            questions = ["pattern", "query 1e18", "query 123456789012345 1e17", "sum 1e18 987654321987 5"]
            for question in questions + [question + " --misere" for question in questions[:3]]:
                self.assertEqual(self.ask(question, "--rule", [rule]), self.ask(question, "--rule", [twin]), rule)

    def test_pattern_headers_equal_the_reference(self):
        for number, (game, _) in enumerate(self.proved_games(36)):
            bits = 8 << number % 3
            with self.subTest(game):
                self.build_header(game, 120, "pattern", f"--type uint{bits}_t")
                answers = self.answers(f"cc -std=c99 {UBSAN}" + number_flag(bits))
                self.assert_same_lines(answers, solve(game, 120).answers)

    def check_around_terms(self, run):
        """`run` compiles and runs a program beside the header."""
        rules = "floor(left/2) ceil(left/2) left-floor(left/3) max(1,left/2) max(1,left-1) floor(0.99*left)".split()
        rules += "min(left,10) min(left/2,10) min(left/2,100000000) max(left/3,left/2-70000)".split()
        for game in (plain(rule, misere) for rule in rules for misere in (False, True)):
            with self.subTest(game):
                climb, last = Climb(game.rule), 2**32 - 1
                terms = climb.terms(game.misere, last, most=80)
                piles = sorted({min(max(term + step, 0), last) for term in terms for step in (-1, 0, 1)} | {last})
                self.write("piles.h", f"static const uint32_t piles[] = {{{', '.join(f'{n}u' for n in piles)}}};\n")
                self.balltab("build -q --layout pattern -o t.h", game.options(self))
                expected = ""
                for balls in piles:
                    take = balls - max((term for term in terms if term < balls), default=balls)
                    take = (take - 1) % (climb.limit(last) + 1) + 1 if take and len(terms) == 80 else take
                    limit = climb.limit(balls - take) if take else 0
                    expected += f"{balls} {take} {climb.limit(balls)} {limit} {int(take > 0)}\n"
                self.assert_same_lines(run("-DLISTED_PILES"), expected)

    def test_pattern_headers_around_each_term_under_ubsan(self):
        self.check_around_terms(lambda flag: self.answers(f"cc -std=c99 {UBSAN} {flag}", "large_piles.c"))

    def test_pattern_headers_around_each_term_where_int_has_16_bits(self):
        self.need("avr-gcc", "simavr")
        self.check_around_terms(lambda flag: self.simulate(f"avr-gcc -std=c99 -Os {flag}", "large_piles.c"))
