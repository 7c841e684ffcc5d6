"""balltab pattern, and the huge piles that a pattern gives to query."""

import csv
import re

from harness import Case, memory_cap
from reference import GAMES, Game, solve


def period(preperiod, length, **more):
    return {"kind": "period", "proved": True, "preperiod": preperiod, "period": length, **more}


class Pattern(Case):
    def words(self, options):
        return " ".join(self.balltab("pattern", options).out.split())

    def test_periods(self):
        self.write("rules.csv", "take,limit\n1,2\n2,4\n3,3\n4,1\n")
        for options, expected in [
            ("--takes 1,3,4", period(0, 7, losing=[0, 2])),  # Baekjoon 9660
            ("--takes 2,3,7 --value grundy", period(0, 5, grundy=[0, 0, 1, 1, 2])),  # CGSuite
            ("--takes 2,4,7 --value grundy", period(8, 3, grundy=[0, 0, 1, 1, 2, 2, 0, 3, 1, 0, 2])),
            ("--rule 3 --misere", period(0, 4, losing=[1])),
            ("--rule 1000000000000", period(0, 10**12 + 1, losing=[0])),
            ("--rule take/2", period(2, 1, losing=[0, 1])),
            ("--rule-file rules.csv --opening 4", period(0, 5, losing=[0])),
            ("--takes powers-of-2", period(0, 3, losing=[0])),
            ("--takes powers-of-4 --misere", period(0, 5, losing=[1, 3])),
            ("--takes powers-of-999999999", period(0, 2, losing=[0])),
            ("--takes powers-of-1000000000", period(0, 2, losing=[0], proved=False)),
            ("--takes 1,4 --balls 2024", period(0, 5, losing=[0, 2], losing_count=809)),  # AIME 2024 I, problem 3
            ("--rule 1000000000000 --misere --balls 1e9", period(0, 10**12 + 1, losing=[1], losing_count=1)),
            ("--takes powers-of-2 --value grundy", period(0, 3, grundy=[0, 1, 2], proved=False)),
        ]:
            with self.subTest(options):
                self.assertEqual(self.ask("pattern", options), expected)

    def test_who_wins_and_grundy_values_have_periods_of_their_own(self):
        for value, expected in ("win", (12, 17)), ("grundy", (18, 34)):
            answer = self.ask("pattern", "--takes 4,6,11,14 --value", value)
            self.assertEqual((answer["preperiod"], answer["period"]), expected)

    def test_a_rule_that_never_forbids_a_take_is_as_good_as_no_limit(self):
        """The takes 1, 3 and 4 lose at 0 and 2 modulo 7, and the powers of 2 at the multiples of 3."""
        for options, period, losing, takes in [
            ("--takes 1,3,4 --rule 'min(left,4)'", 7, [0, 2], [1]),
            ("--takes 1,3,4 --rule left*left --opening n", 7, [0, 2], [1]),
            ("--takes 1,3,4 --rule 'min(left+take,9)' --opening n", 7, [0, 2], [1]),
            ("--takes powers-of-2 --rule 'max(left,1)'", 3, [0], [4**k for k in range(30)]),
        ]:
            expected = {"kind": "period", "proved": True, "preperiod": 0, "period": period, "losing": losing}
            self.assertEqual(self.ask("pattern", options), expected)
            answer = self.ask("query 1e18", options)
            self.assertEqual(answer["winning_takes"], takes)

    def test_an_opening_that_keeps_changing_is_not_proved(self):
        answer = self.ask("pattern", "--takes 1,3,4 --opening balls%3")
        self.assertEqual((answer["kind"], answer["proved"], answer["period"]), ("period", False, 21))

    def test_base_ladder_and_none(self):
        fibonacci = [1, 2]
        while sum(fibonacci[-2:]) <= 10**18:
            fibonacci.append(sum(fibonacci[-2:]))
        losing = [0] + [n for n in fibonacci if n <= 10000]
        self.assertEqual(
            self.ask("pattern", "--rule 2t"),
            {
                "kind": "base",
                "proved": True,
                "terms": fibonacci,
                "last_pile": 10**18,
                "searched": 10000,
                "losing": losing,
            },
        )
        self.assertEqual(
            self.ask("pattern", "--rule left/2 --balls 7"),
            {
                "kind": "ladder",
                "proved": True,
                "terms": [2**k - 1 for k in range(60)],
                "last_pile": 10**18,
                "searched": 7,
                "losing": [0, 1, 3, 7],
                "losing_count": 3,
            },
        )
        self.assertEqual(
            self.ask("pattern", "--takes squares --balls 35"),
            {
                "kind": "none",
                "proved": False,
                "searched": 35,
                "losing": [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34],
                "losing_count": 10,
            },
        )

    def test_terms_that_are_cut_short_say_how_far_they_go(self):
        answer = self.ask("pattern", "--rule ceil(1.05*take)")
        self.assertEqual(answer["terms"][:4], [1, 2, 3, 5])
        self.assertTrue(answer["terms"][-1] <= answer["last_pile"] < min(2 * answer["terms"][-1], 10**18))
        self.assertIn(f"For piles up to {answer['last_pile']:,}, the opener", self.words("--rule ceil(1.05*take)"))

    def test_losing_count_equals_the_reference(self):
        for game in (*GAMES, Game("left", "balls", takes=(2, 4, 7)), Game("3", "balls%3"), Game("take/2")):
            for balls in 0, 3, 299:
                expected = sum(not solve(game, 300).summary(pile)[3] for pile in range(1, balls + 1))
                answer = self.ask("pattern", "--balls", balls, game.options(self))
                self.assertEqual(answer["losing_count"], expected, game)
        self.assertNotIn("losing_count", self.ask("pattern", "--takes 1,4 --balls 99 --value grundy"))

    def test_no_period_is_offered_before_every_listed_take_has_come_into_play(self):
        for options in "--takes 20000-", "--takes powers-of-2,30000", "--takes 300 --misere --balls 500":
            self.assertEqual(self.ask("pattern", options)["kind"], "none", options)
            self.assertNotRegex(self.words(options), "Proved|spreadsheet")

    def test_a_take_that_is_never_legal_withholds_no_period(self):
        for options in [
            "--takes 1,2,30000 --only-if 'take < 100'",
            "--takes 1,2,30000- --only-if 'not take > 2 and left >= 0'",
            "--takes 1,2,30000,40000 --only-if 'take < 3 or take % 2 == 1 or is_prime(take)'",
            "--takes 1,2,30000 --only-if 'take < 3 or gcd(take, 6) == 1 and balls % take == 0'",
            "--takes 1,2,30000 --rule 'min(left,100)'",
        ]:
            self.assertEqual(self.ask("pattern", options)["period"], 3, options)
            self.assertNotIn("played no part", self.balltab("pattern", options).out)
        for options, take in [
            ("--takes 1,2,30000,40000 --only-if 'take != 30000'", "40,000"),
            ("--takes 1,2,30000- --only-if 'take < 3 or take > 77777'", "77,778"),
            ("--takes 1,2,30000 --only-if 'take < 3 or balls > 1000000'", "30,000"),
        ]:
            self.assertIn(f"too small for the take {take},", self.balltab("pattern", options).out)

    def test_a_search_past_the_end_of_a_takes_file_says_so(self):
        self.write("takes.txt", "1\n4\n9\n16\n")
        self.assertIn("The takes file ends at 16", self.words("--takes-file takes.txt"))
        self.assertIn("The takes file ends at 16", self.balltab("pattern --takes-file takes.txt --format json").err)
        self.assertNotIn("takes file", self.words("--takes-file takes.txt --balls 15") + self.words("--takes 1,4,9,16"))

    def test_words(self):
        for options, *phrases in [
            ("--takes 1,3,4", "the pile leaves a remainder of 0 or 2 when divided by 7. Proved for every pile."),
            ("--takes 20-40", "a remainder of 0 to 19 when divided by 60. Proved"),
            ("--takes 1,4 --balls 2024", "The opener loses 809 of the piles from 1 to 2,024."),
            ("", "is 0 or a power of 2", "100 = 64 + 32 + 4, so from 100 take 4", "twice the one before"),
            ("--rule 3t", "up to 10^18, each term is the one before plus the one 4 places back"),
            ("--rule 8t", "1 to 9, 11, 13, 15, 17, 20", "plus the smallest term that is at least an eighth of it"),
            ("--rule left/2", "one less than a power of 2. Proved"),
            ("--rule 3 --misere --opening n/2", "leave the opponent one more than a multiple of 4"),
            ("--takes 1,powers-of-2", "From pile 0 to pile 10,000, the", "multiple of 3. This is seen, not proved"),
            ("--takes squares", "No pattern was found in the piles up to 10,000.", "0, 2, 5, 7, 10, 12"),
            ("--takes 1,8,31,38,39", "repeats every 11,757 piles", "lists them with --format json"),
            ("--takes 1,2,30000 --balls 20000", "must repeat", "20,000 are too few"),
            ("--rule left --value grundy", "This game is nim, where the Grundy value is the pile itself."),
            ("--rule 3 --value grundy", "The Grundy value is the remainder when the pile is divided by 4."),
        ]:
            with self.subTest(options):
                text = self.words(options)
                for phrase in phrases:
                    self.assertIn(phrase, text)
        self.assertNotIn("one by one", self.words("--rule left/2 --misere"))
        self.assertNotIn("spreadsheet", self.words("--takes 1,powers-of-2"))

    def test_formulas_are_right_in_an_english_and_a_german_libreoffice(self):
        takes = (1, 3, 4), (2, 4, 7), (1, 2), (4, 6, 11, 14), (5, 6, 7, 8), (3, 4, 5, 13)
        cases = [(Game("left", "balls", each), value) for each in takes for value in ("win", "grundy")]
        cases += [(Game("min(2*take,5)"), "win"), (Game("0", "balls", misere=True), "win")]
        formulas, expected = [], []
        for game, value in cases:
            text = self.balltab("pattern --value", value, game.options(self)).out
            formulas.append(re.search(r"^  (=.*)", text, re.M)[1])
            cells = [solve(game, 90).row(pile, value)[limit] for pile, limit in enumerate(solve(game, 90).opening)]
            expected.append([str(cell if value == "grundy" else 1 - cell) for cell in cells])
        formulas.append("=1/2")  # it shows that the locale is in force
        for locale, separator, half in ("en-US", ",", "0.5"), ("de-DE", ";", "0,5"):
            typed = [f"=1*({formula[1:]})".replace(",", separator) for formula in formulas]
            with (self.folder / "f.csv").open("w", newline="") as file:
                csv.writer(file).writerows([n, *(f.replace("A1", f"A{n + 1}") for f in typed)] for n in range(91))
            self.libreoffice("csv", "f.csv", locale=locale)
            columns = list(map(list, zip(*csv.reader(self.read("saved/f.csv").splitlines()))))
            self.assertEqual(columns[1:], [*expected, [half] * 91], locale)

    def test_a_formula_says_how_far_it_goes_and_chooses_among_at_most_29_values(self):
        for take, function in (14, "CHOOSE"), (15, "MID"):  # the period is twice the take
            text = " ".join(self.balltab("pattern --value grundy --takes", take).out.split())
            self.assertRegex(text, rf"a pile of up to 10\^12 in A1, this is its value: =(VALUE\()?{function}\(")

    def test_refusals(self):
        self.refused("pattern --value grundy", "needs a plain game")
        self.refused("pattern --rule 3 --misere --value grundy", "do not describe misere play")
        self.refused("pattern --value turns", "use 'win' or 'grundy'")


class HugePiles(Case):
    def capped_query(self, *options):
        return self.ask("query", *options, **memory_cap(100))

    def test_baekjoon_9660(self):
        for balls in range(10**12 - 7, 10**12 + 1):
            self.assertEqual(self.capped_query("--takes 1,3,4", balls)["wins"], balls % 7 not in (0, 2))

    def test_powers(self):
        self.assertEqual(self.capped_query("--takes powers-of-2 1e18")["winning_takes"], [4**n for n in range(30)])
        self.assertEqual(self.capped_query("--takes powers-of-10 --misere 1e18")["winning_takes"], [])

    def test_numbers_stay_exact(self):
        balls = 2**59 + 2**40 + 1
        expected = {"balls": balls, "limit": balls - 1, "wins": True, "winning_takes": [1, 2**40 + 1]}
        self.assertEqual(self.capped_query(balls), expected)
        self.assertEqual(self.capped_query("--rule 3 2147483647")["winning_takes"], [3])
        self.assertEqual(self.capped_query("--rule 0.99*left", 10**18 - 1)["limit"], (10**18 - 1) * 99 // 100)

    def test_a_large_factor_gives_the_base_worked_out_in_python(self):
        terms, addend = [1], 0
        while terms[-1] <= 10**18:
            while 1000 * terms[addend] < terms[-1]:
                addend += 1
            terms.append(terms[-1] + terms[addend])
        self.assertFalse(self.capped_query("--rule 1000t", terms[-2])["wins"])
        self.assertEqual(self.capped_query("--rule 1000t", terms[-2] + terms[5000])["winning_takes"][0], terms[5000])
        self.assertEqual(self.capped_query("--rule 100000t 1e18")["limit"], 10**18 - 1)

    def test_a_pattern_is_used_below_a_billion_too(self):
        self.assertEqual(self.capped_query("--takes 1,2,999 1e9")["wins"], 10**9 % 1000 % 3 != 0)

    def test_a_list_is_cut_only_past_a_billion_balls(self):
        answer = self.capped_query("--rule 3 1e18 1e18")
        self.assertEqual((answer["winning_takes"], answer["more"]), (list(range(4, 4001, 4)), True))
        self.assertNotIn("more", self.capped_query("--rule 3 1e18 4003"))
        self.assertEqual(len(self.capped_query("--rule 3 1e9 8000")["winning_takes"]), 2000)
        self.assertTrue(self.balltab("query --rule 3 1e18 1e18").out.split("\n\n")[0].endswith(" and more"))

    def test_each_refusal_has_its_own_reason(self):
        for options, *phrases in [
            ("--takes squares 1e12", "no proved pattern", "1,000,000,000"),
            ("--takes powers-of-2,30000 1e12", "no proved pattern"),
            ("--rule take*take 1e18", "more than 10,000,000 terms", "the piles up to 25,022,795,"),
            ("1000000000000000001", "too large; use at most 1,000,000,000,000,000,000"),
            ("--takes 1,3,999999999 1e12", "has a period, but it was not proved within 100,000,000 piles"),
            ("--takes squares --rule 10 1e12 100", "only for limits up to 10"),
            ("--rule 'max(1000000*take,2)/1000000' 1e18", "could overflow 64 bits past"),
            ("--opening balls*balls 1e18", "--opening 'balls*balls' could overflow"),
            ("--rule 3 1000001 --explain --format json", "stops at 1,000,000", "sum gives the Grundy value"),
        ]:
            with self.subTest(options):
                self.refused("query " + options, *phrases)
