"""balltab pattern, and the huge piles that a pattern gives to query."""

import csv
import json
import re

from harness import Case, memory_cap
from reference import Game, solve


def period(preperiod, length, **more):
    return {"kind": "period", "proved": True, "preperiod": preperiod, "period": length, **more}


class Pattern(Case):
    def ask(self, *options):
        return json.loads(self.balltab("pattern --format json", *options).out)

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
            ("--takes powers-of-2", period(0, 3, losing=[0], proved=False)),
            ("--takes powers-of-2 --value grundy", period(0, 3, grundy=[0, 1, 2], proved=False)),
        ]:
            with self.subTest(options):
                self.assertEqual(self.ask(options), expected)

    def test_who_wins_and_grundy_values_have_periods_of_their_own(self):
        for value, expected in ("win", (12, 17)), ("grundy", (18, 34)):
            answer = self.ask("--takes 4,6,11,14 --value", value)
            self.assertEqual((answer["preperiod"], answer["period"]), expected)

    def test_an_opening_that_keeps_changing_is_not_proved(self):
        answer = self.ask("--takes 1,3,4 --opening balls%3")
        self.assertEqual((answer["kind"], answer["proved"], answer["period"]), ("period", False, 21))

    def test_base_ladder_and_none(self):
        fibonacci = [1, 2]
        while sum(fibonacci[-2:]) <= 10**18:
            fibonacci.append(sum(fibonacci[-2:]))
        losing = [0] + [n for n in fibonacci if n <= 10000]
        self.assertEqual(
            self.ask("--rule 2t"), {"kind": "base", "proved": True, "terms": fibonacci, "searched": 10000, "losing": losing}
        )
        self.assertEqual(
            self.ask("--rule left/2 --balls 7"),
            {"kind": "ladder", "proved": True, "terms": [2**k - 1 for k in range(60)], "searched": 7, "losing": [0, 1, 3, 7]},
        )
        self.assertEqual(
            self.ask("--takes squares --balls 35"),
            {"kind": "none", "proved": False, "searched": 35, "losing": [0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 34]},
        )

    def test_words(self):
        for options, *phrases in [
            ("--takes 1,3,4", "The opener loses when the pile is 0 or 2 mod 7. Proved for every pile."),
            ("", "is 0 or a power of 2. Proved", "100 = 64 + 32 + 4, so from 100 take 4", "twice the one before"),
            ("--rule 3t", "the one before plus the one 4 places back, as checked to 10^18"),
            ("--rule left/2", "one less than a power of 2. Proved", "the next is 2x + 1."),
            ("--rule 3 --misere", "when the pile is 1 mod 4. Proved"),
            ("--takes powers-of-2", "a multiple of 3. This is seen, not proved: it holds up to 10,000."),
            ("--takes squares", "No pattern was found", "0, 2, 5, 7, 10, 12"),
            ("--takes 1,8,31,38,39", "repeats every 11,757 piles"),
            ("--takes 1,2,30000 --balls 20000", "must have a period", "20,000 are too few"),
            ("--rule left --value grundy", "This game is nim, where the value is the pile itself."),
            ("--rule 3 --value grundy", "The Grundy value is the pile mod 4."),
        ]:
            with self.subTest(options):
                text = self.words(options)
                for phrase in phrases:
                    self.assertIn(phrase, text)

    def test_formulas_are_right_in_libreoffice(self):
        cases = [(takes, value) for takes in ((1, 3, 4), (2, 4, 7), (1, 2), (4, 6, 11, 14)) for value in ("win", "grundy")]
        formulas, expected = [], []
        for takes, value in cases:
            text = self.balltab("pattern --takes", ",".join(map(str, takes)), "--value", value).out
            formulas.append(re.search(r"^  (=.*)", text, re.M)[1])
            cells = [solve(Game("left", "balls", takes), 90).row(pile, value)[pile] for pile in range(91)]
            expected.append([str(cell if value == "grundy" else 1 - cell) for cell in cells])
        with (self.folder / "f.csv").open("w", newline="") as file:
            csv.writer(file).writerows([n, *(f.replace("A1", f"A{n + 1}") for f in formulas)] for n in range(91))
        self.libreoffice("csv", "f.csv")
        self.assertEqual(list(map(list, zip(*csv.reader(self.read("saved/f.csv").splitlines()))))[1:], expected)

    def test_refusals(self):
        self.refused("pattern --value grundy", "needs a plain game")
        self.refused("pattern --rule 3 --misere --value grundy", "do not describe misere play")
        self.refused("pattern --value turns", "use 'win' or 'grundy'")


class HugePiles(Case):
    def ask(self, *options):
        return json.loads(self.balltab("query --format json", *options, **memory_cap(100)).out)

    def test_baekjoon_9660(self):
        for balls in range(10**12 - 7, 10**12 + 1):
            self.assertEqual(self.ask("--takes 1,3,4", balls)["wins"], balls % 7 not in (0, 2))

    def test_numbers_stay_exact(self):
        balls = 2**59 + 2**40 + 1
        expected = {"balls": balls, "limit": balls - 1, "wins": True, "winning_takes": [1, 2**40 + 1]}
        self.assertEqual(self.ask(balls), expected)
        self.assertEqual(self.ask("--rule 3 2147483647")["winning_takes"], [3])
        self.assertEqual(self.ask("--rule 0.99*left", 10**18 - 1)["limit"], (10**18 - 1) * 99 // 100)

    def test_a_large_factor_gives_the_base_worked_out_in_python(self):
        terms, addend = [1], 0
        while terms[-1] <= 10**18:
            while 1000 * terms[addend] < terms[-1]:
                addend += 1
            terms.append(terms[-1] + terms[addend])
        self.assertFalse(self.ask("--rule 1000t", terms[-2])["wins"])
        self.assertEqual(self.ask("--rule 1000t", terms[-2] + terms[5000])["winning_takes"][0], terms[5000])
        self.assertEqual(self.ask("--rule 100000t 1e18")["limit"], 10**18 - 1)

    def test_a_pattern_is_used_below_a_billion_too(self):
        self.assertEqual(self.ask("--takes 1,2,999 1e9")["wins"], 10**9 % 1000 % 3 != 0)

    def test_a_list_is_cut_only_past_a_billion_balls(self):
        answer = self.ask("--rule 3 1e18 1e18")
        self.assertEqual((answer["winning_takes"], answer["more"]), (list(range(4, 4001, 4)), True))
        self.assertNotIn("more", self.ask("--rule 3 1e18 4003"))
        self.assertEqual(len(self.ask("--rule 3 1e9 8000")["winning_takes"]), 2000)
        self.assertTrue(self.balltab("query --rule 3 1e18 1e18").out.endswith(" and more\n"))

    def test_each_refusal_has_its_own_reason(self):
        for options, *phrases in [
            ("--takes squares 1e12", "no proved pattern", "1,000,000,000"),
            ("--takes powers-of-2 1e12", "no proved pattern"),
            ("--rule take*take 1e18", "more than 10,000,000 terms", "the piles up to 25,022,795,"),
            ("1000000000000000001", "too large; use at most 1,000,000,000,000,000,000"),
            ("--takes 1,3,999999999 1e12", "has a period, but it was not proved within 100,000,000 piles"),
            ("--takes squares --rule 10 1e12 100", "only for limits up to 10"),
            ("--rule 'max(1000000*take,2)/1000000' 1e18", "could overflow 64 bits past"),
            ("--opening balls*balls 1e18", "--opening balls*balls could overflow"),
            ("--rule 3 1e6 --explain", "stops at 20,000", "sum gives the Grundy value"),
        ]:
            with self.subTest(options):
                self.refused("query " + options, *phrases)
