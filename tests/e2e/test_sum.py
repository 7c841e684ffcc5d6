"""balltab sum, against a search of the joint game that knows nothing of Grundy values."""

import functools
from random import Random

from harness import Case
from reference import GAMES, Game, joint_game, random_games, solve

PLAIN = (
    Game("3", "3"),
    Game("left", "balls"),
    Game("0", "0"),
    Game("5", "5", takes=(2, 3, 7, 8, 9, 20)),
    Game("left", "balls", takes=(2, 3)),
    Game("left", "balls", takes=(1, 2, 3, 4)),
    Game("2", "2", takes=(1, 2, 3, 4)),
    Game("left", "4", takes=(1, 3, 4)),
    Game("take+3", "min(balls,9)", takes=(1, 3, 4)),
    Game(opening="7", takes=(2, 3, 7), limits=(9, 7, 8)),
    Game("left%5", "balls%5"),
)


class Sum(Case):
    def test_equals_a_search_of_the_joint_game(self):
        random = Random(1)
        for game in (game for game in (*GAMES, *PLAIN, *random_games(12)) if not game.misere):
            solution = solve(game, 70)
            solution.next_limit = functools.cache(solution.next_limit)
            _, search = joint_game(solution)
            # A pile of 60 or more is large enough for a short period to be used.
            for sizes in [(9, 7, 5)] * 3 + [(15, 12)] * 2 + [(70, 4), (70,)] * (1 + (game in PLAIN)):
                balls = [random.randint(most * 6 // 7 * (most > 50), most) for most in sizes]
                limits = [random.choice([None, None, random.randint(0, 22)]) for _ in balls]
                piles = tuple((n, solution.opening[n] if k is None else k) for n, k in zip(balls, limits))
                with self.subTest(game=game, piles=piles):
                    answer = self.ask(
                        "sum", game.options(self), [n if k is None else f"{n}:{k}" for n, k in zip(balls, limits)]
                    )
                    self.assertEqual(answer["winning_moves"], search(piles))
                    self.assertEqual(answer["wins"], bool(search(piles)))
                    values = [{"balls": n, "limit": k, "grundy": solution.row(n, "grundy")[k]} for n, k in piles]
                    self.assertEqual(answer["piles"], values)

    def test_misere_sums_equal_a_search_of_the_joint_game(self):
        random = Random(1)
        sets = [tuple(sorted(random.sample(range(1, 10), random.randint(1, 4)))) for _ in range(25)]
        games = [*PLAIN[:-1], *(Game(*random.choice([("left", "balls"), ("5", "5")]), takes) for takes in sets)]
        for game in games:
            solution = solve(game, 70)
            solution.next_limit = functools.cache(solution.next_limit)
            wins, search = joint_game(solution, misere=True)
            for sizes in (1, 1, 1), (3, 2, 2, 1), (9, 7, 5), (9, 7, 5), (15, 12), (70, 4):
                balls = [random.randint(most * 6 // 7 * (most > 50), most) for most in sizes]
                piles = tuple((n, solution.opening[n]) for n in balls)
                with self.subTest(game=game, balls=balls):
                    answer = self.ask("sum", "--misere", game.options(self), balls)
                    self.assertEqual((answer["wins"], answer["winning_moves"]), (wins(piles), search(piles)))
                    self.assertEqual(
                        [p["grundy"] for p in answer["piles"]], [solution.row(n, "grundy")[k] for n, k in piles]
                    )

    def test_a_refusal_gives_a_reason_that_is_true_of_the_game(self):
        for options, reason in [
            ("--only-if take<=3 --opening 3", "only --takes, not the condition, can prove"),
            ("--only-if n%t==0", "the condition reads the pile"),
            ("--rule left/2", "the limit can change from move to move, and is not proved"),
        ]:
            self.refused(f"sum --misere {options} 4 5", reason)
        self.balltab("sum --misere --takes 1-3 --opening 3 4 5")
        for command in "pattern --value grundy", "build --balls 9 -o t.h --with turns":
            self.refused(command + " --takes 1,3,4 --opening 3", "the limits provably never forbid a take")
            self.balltab(command, "--takes 1,3,4 --opening 4")

    def test_misere_words_say_which_half_of_the_rule_decides(self):
        for piles, *phrases in [
            ("1 3 5 7", "The player to move loses.", "values of normal play", "Some value is 2 or more"),
            ("1 1 1", "The player to move loses.", "Every value is 0 or 1", "when the XOR is 1"),
            ("0 0", "The player to move wins.", "no pile has a legal take"),
            ("1e18 1:7", "take 1000000000000000000 from pile 1"),
        ]:
            text = " ".join(self.balltab("sum --rule left --misere", piles).out.split())
            for phrase in phrases:
                self.assertIn(phrase, text)
        self.assertEqual(
            self.ask("sum", "--misere --takes 1,3,4 20:4 7")["wins"],
            self.ask("sum", "--misere --takes 1,3,4 20 7")["wins"],
        )

    def test_a_limit_that_play_cannot_give_gets_a_note(self):
        for options, note in (
            ("3 9:3 10:5 14:7", "more than 3"),
            ("7 9:3 14:7", "less than 7"),
            ("3 9:3 2:2", ""),
            ("2t 9:4", ""),
        ):
            done = self.balltab("sum --rule", options)
            self.assertIn(note, done.err)
            self.assertEqual("lasts for one take" in done.err, bool(note))

    def test_json_and_text(self):
        self.assertEqual(
            self.balltab("sum --rule 3 5 7 --format json").out,
            '{"piles":[{"balls":5,"limit":3,"grundy":1},{"balls":7,"limit":3,"grundy":3}],"grundy":2,'
            '"wins":true,"winning_moves":[{"pile":1,"take":2},{"pile":2,"take":2}]}\n',
        )
        text = self.balltab("sum --rule left 3 4 5").out
        self.assertIn("The player to move wins.\nWinning moves:\n  take 2 from pile 1, leaving 1\n", text)
        self.assertRegex(text, r"carries,\sis\s2\.")
        self.assertNotIn("own limit", text)
        self.assertIn("loses.\nWinning moves: none\n", self.balltab("sum --rule left 1 2 3").out)

    def test_small_values_are_added_in_binary_columns(self):
        rows = [line.split() for line in self.balltab("sum --rule left 3 4 5").out.split("\n\n")[1].splitlines()]
        self.assertEqual(["".join(row[-3:]) for row in rows[1:]], ["011", "100", "101", "010"])
        self.assertNotIn("in binary\n", self.balltab("sum --rule left 3000 4 5").out)

    def test_without_a_game_option_a_note_says_that_this_is_not_nim(self):
        self.assertIn("for nim, add --rule left", self.balltab("sum 1 3 5 7").err)
        self.assertNotIn("nim", self.balltab("sum --rule take 1 3 5 7").err)

    def test_says_that_each_pile_keeps_its_limit(self):
        self.assertIn("keeps its own limit", " ".join(self.balltab("sum 5 7").out.split()))
        self.assertIn("keeps its own limit", self.balltab("sum 5 7 --format json").err)

    def test_huge_piles(self):
        a, b = 10**18, 10**18 - 12345
        nim = self.ask("sum", "--rule left", [a, b])
        self.assertEqual((nim["grundy"], nim["winning_moves"]), (a ^ b, [{"pile": 1, "take": 12345}]))
        self.assertEqual(self.ask("sum", "--takes 1-1000000000", [a, b])["grundy"], a % (10**9 + 1) ^ b % (10**9 + 1))
        values = [0, 1, 0, 1, 2, 3, 2]
        moves = [
            {"pile": place, "take": take}
            for place, pile, other in ((1, a, b), (2, b, a))
            for take in (1, 3, 4)
            if values[(pile - take) % 7] == values[other % 7]
        ]
        self.assertEqual(self.ask("sum", "--takes 1,3,4", [a, b])["winning_moves"], moves)

    def test_a_game_whose_limits_never_bind_is_plain_however_it_is_spelled(self):
        self.write("r.csv", "take,limit\n1,4\n3,9\n4,4\n")
        expected = self.ask("sum", "--takes 1,3,4 30000 1e18")["winning_moves"]
        for game in "--takes 1,3,4", "--takes 1,3,4 --rule take+3", "--rule-file r.csv":
            self.assertEqual(self.ask("sum", game, "--opening 4 30000 1e18")["winning_moves"], expected)
        self.assertEqual(self.ask("sum", "--rule left+take --opening 2*balls 1e18 5")["grundy"], 10**18 ^ 5)

    def test_a_list_is_cut_only_past_a_billion_balls(self):
        for balls, count in (10**9 - 3, 1501), (10**9 + 1, 1000):
            answer = self.ask("sum", "--rule 3", [balls] * 1501)
            self.assertEqual((len(answer["winning_moves"]), answer.get("more", False)), (count, count == 1000))

    def test_piles_from_standard_input(self):
        expected = self.ask("sum", "5 7:2 1000")
        for text in b"5 7:2 1000", b"\xef\xbb\xbf 5\r\n\r\n7:2\t1e3\r\n", "5\n7:2\n1,000\n".encode("utf-16"):
            self.assertEqual(self.ask("sum", "-", input=text), expected)
        million = b"123456 " * 10**6
        self.assertIn("The player to move loses", self.balltab("sum --rule left/2 -", input=million).out)
        self.refused("sum --rule 3 -", "more than 1,000,000 piles", input=million + b"1")

    def test_refusals(self):
        for options, *phrases in [
            ("", "there is no pile; give one or more"),
            ("-", "there is no pile"),
            ("3 5:x", "pile 2: in BALLS:LIMIT, the limit 'x' is not a number"),
            ("3,4,5", "with spaces between piles"),
            ("3 -4", "pile 2: '-4' is negative"),
            ("--misere 3 4", "Grundy values may not tell who wins", "drop --misere"),
            ("--misere --rule left/2 3 4", "the same takes from every pile"),
            ("--misere --rule 3 --opening 5 3 4", "the same takes from every pile"),
            ("--misere --rule 3 9:2", "the limit of 9:2 changes that pile's moves"),
            ("--misere --takes squares --rule 50 999:81", "changes that pile's moves"),
            ("--misere --rule left 1e18:1e17", "changes that pile's moves"),
            ("--rule 10-take 20001", "stop at 20,000 balls in this game", "use smaller piles"),
            ("1000001", "stop at 1,000,000 balls in this game"),
            ("--rule left/100000000 1e18", "ladder has more than", "use smaller piles"),
            ("--takes squares 100000001", "no proved period", "100,000,000"),
            ("--rule left 1000000000000000001", "use at most 1,000,000,000,000,000,000"),
            ("--takes 2- --rule 5 1e18:1e18", "give a smaller limit"),
            ("--takes-file - -", "standard input cannot be both"),
        ]:
            with self.subTest(options):
                self.refused("sum " + options, *phrases)
