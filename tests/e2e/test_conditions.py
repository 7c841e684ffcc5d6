"""--only-if. Its headers are also in test_header_options, test_portability and test_avr."""

import bisect
import functools
import json
import math
import re
from random import Random

from harness import Case
from reference import CONDITIONAL_GAMES, VALUES, Game, condition_function, joint_game, solve
from reference import random_conditional_games, random_number

DIVISORS = ["--only-if", "balls % take == 0 and take < balls"]


def grundy_values(holds, last, takes):
    values = []
    for balls in range(last + 1):
        reached = {values[balls - take] for take in takes(balls) if holds(balls, take)}
        values.append(min(set(range(len(reached) + 1)) - reached))
    return values


class Conditions(Case):
    def by_pile(self, *options):
        return [int(row.split(",")[1]) for row in self.balltab("build --shape piles", *options).out.split()[1:]]

    def test_every_value_equals_the_reference(self):
        for game in (*CONDITIONAL_GAMES, *random_conditional_games(200)):
            solution, options = solve(game, 48), ["--balls", 48, *game.options(self)]
            with self.subTest(game):
                self.assert_same_lines(self.balltab("build --shape summary", options).out, solution.csv("summary"))
                for value in VALUES[: 4 if game.misere else 5]:
                    grid = self.balltab("build --value", value, options).out
                    self.assert_same_lines(grid, solution.csv("grid", value))
                    if value != "take":
                        expected = [solution.row(pile, value)[limit] for pile, limit in enumerate(solution.opening)]
                        self.assertEqual(self.by_pile("--value", value, options), expected)

    def test_best_play_equals_the_reference(self):
        random = Random(1)
        for game in (*CONDITIONAL_GAMES, *random_conditional_games(200)):
            solution, balls = solve(game, 48), random.randint(10, 48)
            given = random.choice([[], [random.randint(0, balls)]])
            limit = given[0] if given else solution.opening[balls]
            with self.subTest(game=game, balls=balls, limit=limit):
                answer = self.ask("query --explain", game.options(self), balls, given)
                self.assertEqual(answer["winning_takes"], solution.winning_takes(balls, limit))
                for key, value in [("wins", "win"), ("forced", "forced"), ("turns", "turns")]:
                    self.assertEqual(answer[key], solution.row(balls, value)[limit])
                self.assertEqual(answer["grundy"], None if game.misere else solution.row(balls, "grundy")[limit])
                for rest, take in zip(reversed(range(answer["turns"])), answer["line"], strict=True):
                    best = [
                        k
                        for k in solution.legal_takes(balls, limit)
                        if solution.row(balls - k, "turns")[solution.next_limit(k, balls - k)] == rest
                    ]
                    self.assertEqual(take, best[0])
                    balls, limit = balls - take, solution.next_limit(take, balls - take)

    def test_sums_equal_a_search_of_the_joint_game(self):
        random, misere_sums = Random(1), 0
        for game in (*CONDITIONAL_GAMES, *random_conditional_games(200)):
            solution = solve(game, 48)
            solution.next_limit = functools.cache(solution.next_limit)
            balls = random.choice([[9, 7, 5], [15, 12], [48, 4]])
            limits = [None if game.misere else random.choice([None, random.randint(0, 12)]) for _ in balls]
            piles = tuple((n, solution.opening[n] if k is None else k) for n, k in zip(balls, limits))
            words = [n if k is None else f"{n}:{k}" for n, k in zip(balls, limits)]
            with self.subTest(game=game, piles=piles):
                done = self.balltab("sum --format json", game.options(self), words, status=None)
                if game.misere and done.returncode == 2:
                    self.assertIn("provably has the same takes from every pile", done.err)
                    continue
                misere_sums += game.misere
                wins, search = joint_game(solution, game.misere)
                answer = json.loads(done.out)
                self.assertEqual((answer["wins"], answer["winning_moves"]), (wins(piles), search(piles)))
        self.assertGreater(misere_sums, 5)

    def test_each_kind_of_skip_in_larger_piles(self):
        """The Grundy values depend on every move, so a skipped one shows."""
        for condition in [
            "left % take == 0",
            "balls % left == 0",
            "(balls*balls + 1) % (take - 7) == 2",
            "(3*take - 2*balls) % (9 - take) == balls % 3",
            "take*take*take <= balls or take*balls == 360",
            "is_square(left - 9) or is_square(3*take*take + 1)",
            "floor(take/7) == floor(balls/50) and not take != 2*floor(take/2)",
            "left*left < 2*balls",
            "1000000000000*take % (take + 1000) == 0 or is_prime(1000003*take + 2)",
        ]:
            values = grundy_values(condition_function(condition), 500, lambda balls: range(1, balls + 1))
            self.assertEqual(self.by_pile("--balls 500 --value grundy", ["--only-if", condition]), values, condition)

    def test_piles_of_several_blocks_equal_the_reference(self):
        for game in random_conditional_games(60, seed=2):
            solution, options = solve(game, 270), ["--balls", 270, *game.options(self)]
            with self.subTest(game):
                self.assert_same_lines(self.balltab("build --shape summary", options).out, solution.csv("summary"))
                for value in "take", "turns" if game.misere else "grundy":
                    expected = solution.csv("grid", value)
                    self.assert_same_lines(self.balltab("build --value", value, options).out, expected)
                expected = [solution.row(pile, value)[limit] for pile, limit in enumerate(solution.opening)]
                self.assertEqual(self.by_pile("--value", value, options), expected)

    def test_blocks_at_the_edge_of_64_bits(self):
        """The factor is the largest that is not refused, so a block that ran past the pile would overflow."""
        random = Random(1)
        for _ in range(20):
            a, b = (random_number(random, ["take", "balls", "left"], 1) for _ in range(2))
            form = random.choice(
                [
                    f"(K*take*{a} - {b}) % 7 < 3",
                    f"K*take*left - K*balls*{a} {random.choice('<>')} K*{b}",
                    f"floor((-K)*take*take/3) % (left - 40) == {a} % 5 or gcd(K*take, {b}) == 1",
                    f"max((-K)*left, K*(take - 99)*{a}/2.5) >= {b}",
                ]
            )

            def is_refused(factor):
                return self.balltab("query 200", ["--only-if", form.replace("K", str(factor))], status=None).returncode

            condition = form.replace("K", str(bisect.bisect(range(2**63 - 1), 0, key=is_refused) - 1))
            expected = grundy_values(condition_function(condition), 200, lambda balls: range(1, balls + 1))
            self.assertEqual(self.by_pile("--balls 200 --value grundy", ["--only-if", condition]), expected, condition)

    def test_piles_past_the_longest_column(self):
        for condition, takes in [
            ("take <= 14 and left % 7 != balls % 5", lambda balls: range(1, min(balls, 14) + 1)),
            ("left < 14 and take % 7 != balls % 5", lambda balls: range(max(1, balls - 13), balls + 1)),
        ]:
            holds = eval("lambda balls, take: " + condition.replace("left", "(balls - take)"))
            found = self.by_pile("--balls 132000 --value grundy", ["--only-if", condition])
            self.assertTrue(found == grundy_values(holds, 132000, takes), condition)

    def test_what_only_looks_like_a_divisor_or_leaves_64_bits_skips_no_take(self):
        for condition, balls in [
            ("balls % (2*take) == 0", 60),
            ("(100 % take) == balls/3", 200),
            ("take*900000000000000000 > -take*900000000000000000+4000000000000000000", 10),
        ]:
            solution = solve(Game("left", "balls", condition=condition), balls)
            for value in "take", "grundy":
                table = self.balltab("build --balls", balls, "--value", value, ["--only-if", condition]).out
                self.assert_same_lines(table, solution.csv("grid", value))

    def test_closed_forms_far_out(self):
        """In the game of proper divisors, a pile's Grundy value is the number of its factors 2."""
        expected = [0] + [(n & -n).bit_length() - 1 for n in range(1, 100001)]
        self.assertEqual(self.by_pile("--balls 100000 --value grundy", DIVISORS), expected)
        self.assertEqual(self.ask("query 1e6", ["--only-if", "take >= balls/2"])["winning_takes"], [10**6])

    def test_primes_past_32_bits(self):
        """The first two composites pass the test of Miller and Rabin for many bases (OEIS A014233)."""
        for number, is_prime in (3215031751, 0), (3825123056546413051, 0), (2**61 - 1, 1), (2**32 + 15, 1):
            self.assertEqual(self.ask("query 1", ["--only-if", f"is_prime({number})"])["wins"], is_prime)
        for number in 3037000499**2, 3037000499**2 - 1, 2**62:
            is_square = math.isqrt(number) ** 2 == number
            self.assertEqual(self.ask("query 1", ["--only-if", f"is_square({number})"])["wins"], is_square)

    def test_named_sets_and_takes_files(self):
        squares = tuple(n * n for n in range(1, 15))
        self.write("takes.txt", "".join(f"{take}\n" for take in squares))
        for condition in "take % 2 == 0", "balls % take != 1":
            expected = solve(Game("left", "balls", squares, condition=condition), 200).csv("summary")
            for takes in "--takes squares", "--takes-file takes.txt":
                table = self.balltab("build --balls 200 --shape summary", takes, ["--only-if", condition]).out
                self.assert_same_lines(table, expected)

    def test_a_condition_that_starts_late_or_never_holds(self):
        for condition in "take >= 70000", "take >= 70000 and balls >= 0":
            self.assertFalse(self.ask("query 69999", ["--only-if", condition])["wins"])
            self.assertEqual(self.ask("query 70001", ["--only-if", condition])["winning_takes"], [70000, 70001])
            self.assertTrue(self.ask("query --misere 69999", ["--only-if", condition])["wins"])
        self.assertIn("has no legal take, and loses", self.balltab("query 1e6 --only-if t=0").out)
        self.assertEqual(self.ask("sum --only-if t=0 1e6 5")["grundy"], 0)

    def test_verify_grows_its_table_in_steps(self):
        for options in ["--only-if", "is_prime(take+1)"], ["--misere", "--only-if", "take == floor(balls/3)"]:
            for shape in "summary", "piles --value turns":
                table = self.balltab("build --balls 30000 --shape", shape, options).stdout
                self.assertIn("No differences", self.balltab("verify -", options, input=table).out)

    def test_no_pattern_is_proved(self):
        for options in [
            "--takes 1,2 --only-if 'balls != 30001'",
            "--takes 1,2 --only-if 'take != 3'",
            "--rule 3 --only-if 'take > 0'",
            "--rule left/2 --only-if 'take != 30001'",
            "--takes powers-of-2 --only-if 'take != 65536'",
            "--only-if 'take != 30001'",
        ]:
            for value in "win", "grundy":
                self.assertFalse(self.ask("pattern --balls 900", "--value", value, options)["proved"], options)
            self.assertNotRegex(self.balltab("pattern", options).out, "Proved|is proved|How to play|nim")
            self.refused("query 1e18 " + options, "no proved pattern")
            self.refused("sum 1e18 " + options, "no proved period")
            self.refused("build --layout pattern -o t.h " + options, "none is proved under --only-if")
        self.assertFalse(self.ask("pattern --rule 2t --opening n-1 --only-if t>0")["proved"])
        self.assertFalse(self.ask("query --takes 1,2 --only-if 'balls != 30001' 30001")["wins"])

    def test_spellings_are_one_game(self):
        for first, *others in [
            ("take == 1 or (left % 2 != 0 and not (take >= 5))", "T=1||(N-t)%2!=0&&!t>=5"),
            ("2 < take and 2*take <= balls", "2<t and 2t<=n", "2 < take\nAND\t2 (take) <= left + take"),
            ("take < 2 or is_prime(take+1)", "take<2or is_prime( 1 + t )"),
        ]:
            header = self.balltab("build --format header --balls 9", ["--only-if", first]).out
            self.assertIn(f"--only-if '{first}'", header)
            for other in others:
                self.assertEqual(self.balltab("build --format header --balls 9", ["--only-if", other]).out, header)

    def test_a_condition_too_long_to_spell_in_full_stays_as_typed(self):
        condition = " or ".join(f"t={k}" for k in range(1, 110))
        self.balltab("build --balls 120 -o t.h", ["--only-if", condition])
        self.assertIn(f"--only-if '{condition}'", self.read("t.h"))
        self.balltab("check t.h")

    def test_check_knows_the_condition(self):
        self.balltab("build --balls 99 -o t.h", DIVISORS)
        self.balltab("check t.h")
        self.assertIn("with --only-if", self.balltab("build --balls 99 --rule left -o t.h --check", status=1).err)
        good = self.read("t.h")
        self.write("t.h", good + "\n")
        command = self.balltab("check t.h", status=1).err.splitlines()[-1]
        self.call(["sh", "-c", command], env=self.with_balltab_installed())
        self.assertEqual(self.read("t.h"), good)

    def test_a_stale_header_shows_where_each_condition_ends(self):
        old, new = (f"balls % take == 0 and take < balls and take != {take}" for take in (5, 7))
        self.balltab("build --balls 99 -o t.h --comment 'a and b'", ["--only-if", old])
        report = self.balltab("build --balls 99 -o t.h --check", ["--only-if", new], status=1).err
        self.assertIn(f"with --only-if '{old}' --comment 'a and b' and without --only-if '{new}';", report)

    def test_a_header_has_only_what_its_condition_needs(self):
        for condition, names in [
            (DIVISORS[1], {"remainder"}),
            ("is_prime(take) or gcd(take, balls) == 2", {"is_prime", "gcd"}),
            ("is_square(left)", {"is_square", "first"}),
        ]:
            text = self.balltab("build --format header --balls 99", ["--only-if", condition]).out
            helpers = re.findall(r"balltab_(remainder|gcd|is_prime|is_square|min|max|floor|ceil|first)_\(", text)
            self.assertEqual(set(helpers), names)

    def test_refusals_name_the_place_the_cause_and_the_remedy(self):
        for condition, place, phrase in [
            ("balls % take", 0, "a remainder, where a test belongs; compare it with 0"),
            ("take > 1 and 2", 13, "a number, where a test belongs"),
            ("not take", 4, "a number, where a test belongs"),
            ("1 + (take < 3) > 1", 4, "a test, where a number belongs; join"),
            ("is_prime(take) == 1", 0, "a test, where a number belongs"),
            ("1 < take < 3", 9, "cannot be chained; join two with 'and'"),
            ("take/balls > 1", 5, "not a constant"),
            ("gcd(take/2, 3) == 1", 0, "whole numbers; round"),
            ("balls % (take/2) == 0", 6, "whole numbers; round"),
            ("take & 1", 5, "expected an operator"),
            ("take < 3 or", 11, "a value is missing"),
            ("prime(take)", 0, "unknown name; a condition has"),
        ]:
            caret = f"    {condition}\n    {' ' * place}^"
            self.refused(["query", 9, "--only-if", condition], "--only-if: ", phrase, caret)
        self.refused(["query", 9, "--only-if", "!" * 60 + "t=1"], "more than 50 levels")
        self.refused(["query", 9, "--only-if", "t=1" + " " * 1000], "longer than 1,000 characters")
        self.refused("query 1e5 --only-if 't*t*t*t > n'", "--only-if 'take*take*take*take > balls' could overflow")
        self.refused("query 9 --only-if t=1 --rule 2t", "needs --opening")
        for option in "--rule 't<3'", "--rule 'gcd(t,2)'", "--rule 'left%t'", "--opening 'is_prime(n)'":
            self.refused("query 9 " + option, option.split()[0] + ": ")
        for takes in "k*k+1", "2*k+1", "divisors":
            self.refused(["query", 9, "--takes", takes], "use --only-if")
