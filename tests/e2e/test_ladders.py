"""Games whose limit is a share of the pile, in normal and misere play, at any size."""

import functools
import operator
from random import Random

from compilers import UBSAN, HeaderCase, number_flag
from reference import random_ladders, solve


def half_value(balls):
    """The Grundy value under left/2 is OEIS A025480: a(2n) = n and a(2n+1) = a(n)."""
    return half_value(balls // 2) if balls % 2 else balls // 2


def half_moves(piles):
    """By the same closed form, the value v is that of the piles (2v+1) * 2^k - 1 alone."""
    total = functools.reduce(operator.xor, map(half_value, piles))
    return [
        {"pile": place + 1, "take": balls - left}
        for place, balls in enumerate(piles)
        for left in ((2 * (half_value(balls) ^ total) + 1 << k) - 1 for k in range(60))
        if 0 < balls - left <= balls // 2
    ]


class Ladders(HeaderCase):
    def test_tables_and_proofs_equal_the_reference(self):
        for game in random_ladders(60):
            with self.subTest(game):
                solution = solve(game, 120)
                self.assert_same_lines(self.balltab("build --balls 120", game.options(self)).out, solution.csv())
                answer = self.ask("pattern --balls 120", game.options(self))
                self.assertTrue(answer["proved"])
                if answer["kind"] == "ladder":
                    lost = [n for n in range(121) if not solution.row(n)[solution.next_limit(1, n)]]
                    self.assertEqual([term for term in answer["terms"] if term <= 120], lost)

    def test_pattern_headers_equal_the_reference(self):
        for number, game in enumerate(random_ladders(30)):
            balls, bits = (120, 120, 120, 3, 0)[number % 5], 8 << number % 3
            with self.subTest(game=game, balls=balls):
                self.build_header(game, balls, "pattern", f"--type uint{bits}_t")
                answers = self.answers(f"cc -std=c99 {UBSAN}" + number_flag(bits))
                self.assert_same_lines(answers, solve(game, balls).answers)

    def test_sums_equal_the_reference(self):
        random = Random(1)
        for game in (game for game in random_ladders(120) if not game.misere):
            solution = solve(game, 120)

            def value(balls, limit):
                return solution.row(balls, "grundy")[limit]

            for count in 1, 2, 2, 3:
                balls = [random.randint(0, 120) for _ in range(count - 1)] + [random.randint(90, 120)]
                given = [random.choice([None, None, random.randint(0, 9), random.randint(0, n)]) for n in balls]
                piles = [(n, solution.opening[n] if k is None else k) for n, k in zip(balls, given)]
                total = functools.reduce(operator.xor, (value(*pile) for pile in piles))
                moves = [
                    {"pile": place + 1, "take": take}
                    for place, (n, limit) in enumerate(piles)
                    for take in solution.legal_takes(n, limit)
                    if value(n - take, solution.next_limit(take, n - take)) == value(n, limit) ^ total
                ]
                words = [n if k is None else f"{n}:{k}" for n, k in zip(balls, given)]
                answer = self.ask("sum", game.options(self), words)
                self.assertEqual([pile["grundy"] for pile in answer["piles"]], [value(*pile) for pile in piles], game)
                self.assertEqual(answer["winning_moves"], moves, (game, piles))

    def test_sums_of_halves_equal_the_closed_form_at_any_size(self):
        random = Random(1)
        cases = [[10**18, 5], [10**18, 10**18 - 1], [2**59 - 1, 0]]
        cases += [[random.randint(0, 10**digits) for _ in range(3)] for digits in range(1, 19) for _ in range(3)]
        for piles in cases:
            answer = self.ask("sum --rule left/2", piles)
            self.assertEqual([pile["grundy"] for pile in answer["piles"]], list(map(half_value, piles)))
            self.assertEqual(answer["winning_moves"], half_moves(piles), piles)

    def test_misere_halves_lose_at_one_less_than_three_times_a_power_of_2(self):
        """A pile of 1 has no move and is won, so 2 loses, and each losing pile x is followed by 2x + 1."""
        terms = [3 * 2**k - 1 for k in range(59)]
        answer = self.ask("pattern --rule left/2 --misere")
        self.assertEqual((answer["kind"], answer["proved"], answer["terms"]), ("ladder", True, terms))
        for balls, takes in (terms[-1], []), (10**18, [10**18 - terms[-1]]):
            self.assertEqual(self.ask("query --rule left/2 --misere", balls)["winning_takes"], takes)

    def test_a_plain_ladder_has_no_period_and_lists_the_losses_as_far_as_it_searched(self):
        """Under left-90, only the pile 91 loses. Under 0.9left, a losing pile x is followed by 10x + 1."""
        for options, losing in [
            ("--rule 0.9left", [2, 21, 211, 2111]),
            ("--rule left-90 --balls 25", []),
            ("--rule left-20000", []),
            ("--rule left-2000000000000000000", []),
        ]:
            answer = self.ask("pattern --misere", options)
            self.assertEqual((answer["kind"], answer["losing"]), ("ladder", losing))
            self.assertFalse({"preperiod", "period"} & set(answer), options)
        expected = {"kind": "period", "proved": True, "preperiod": 92, "period": 1, "losing": [91]}
        self.assertEqual(self.ask("pattern --misere --rule left-90"), expected)

    def test_a_ladder_has_no_period_that_was_only_seen(self):
        """Each game's first openings repeat, and the pile that is named breaks that."""
        for options, searched, balls, wins in [
            ("--rule (left+1)/1000 --opening balls-3000000", 30, 3000001, False),
            ("--rule 0.9left --opening 1", 10000, 21112, True),
            ("--rule left/2 --opening min(balls,10000000)", 10000, 25165823, False),
            ("--rule left --opening min(1,balls%20000)", 10000, 20000, True),
            ("--rule left-5000000000 --opening 1", 10000, 5000000002, True),
        ]:
            with self.subTest(options):
                answer = self.ask(f"pattern --misere --balls {searched}", options)
                self.assertFalse({"preperiod", "period"} & set(answer))
                self.assertEqual(searched in answer["losing"], wins)
                self.assertEqual(self.ask("query --misere", options, balls)["wins"], wins)
        answer = self.ask("pattern --misere --rule left/2 --opening balls")
        self.assertEqual(set(answer), {"kind", "proved", "terms", "last_pile", "searched", "losing"})
        self.assertEqual(answer["losing"], [1, 2])

    def test_the_first_losses_agree_with_the_ladder(self):
        """A misere player without a move has won, so the first pile that has a move is the first to lose."""
        for command, lines in [
            ("pattern --rule left-20000", ["First losing openings: 20001\n"]),
            ("pattern --rule left/2-20000", ["First losing openings: 40002, 40005, 40011,"]),
            ("pattern --rule left-20000 --opening balls", ["First losing openings: 1, 2, 3,"]),
            ("pattern --rule left-20000 --opening balls-30000", ["First losing openings: none up to pile 10,000\n"]),
            ("pattern --rule left-2000000000000000000", ["none up to pile", "a pile of 2000000000000000001."]),
            ("show --rule left-20000", ["Losing openings: none up to pile 32\n"]),
        ]:
            for line in lines:
                self.assertIn(line, self.balltab(command, "--misere").out)
