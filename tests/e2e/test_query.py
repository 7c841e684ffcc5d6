"""balltab query."""

import json

from harness import Case
from reference import GAMES, VALUES, solve


class Query(Case):
    def test_json_equals_the_reference(self):
        for game in GAMES:
            solution = solve(game, 40)
            for balls, *given in (0,), (1, 0), (17, 3), (39,), (40, 2**40):
                with self.subTest(game=game, balls=balls):
                    limit = given[0] if given else solution.opening[balls]
                    cell = {value: solution.row(balls, value)[min(limit, balls)] for value in VALUES}.get
                    done = self.balltab("query --explain --format json", game.options(self), balls, given)
                    answer = json.loads(done.out)
                    self.assertEqual(len(answer.pop("line")), cell("turns"))
                    expected = {
                        "balls": balls,
                        "limit": limit,
                        "wins": bool(cell("win")),
                        "winning_takes": solution.winning_takes(balls, limit),
                        "forced": cell("forced"),
                        "grundy": None if game.misere else cell("grundy"),
                        "turns": cell("turns"),
                    }
                    self.assertEqual(answer, expected)

    def test_json_is_one_line_with_its_keys_in_order(self):
        start = '{"balls":6,"limit":5,"wins":true,"winning_takes":[2]'
        self.assertEqual(self.balltab("query 6 --format json").out, start + "}\n")
        self.assertEqual(
            self.balltab("query 6 --format json --explain").out,
            start + ',"forced":0,"grundy":3,"turns":5,"line":[2,1,1,1,1]}\n',
        )

    def test_verdict_in_words(self):
        for position, words in [
            ("--rule 2t 17", "17 balls, taking at most 16: the opener wins.\nWinning takes: 1, 4\n"),
            ("8 7", "8 balls, taking at most 7: the player to move loses.\nWinning takes: none\n"),
            ("--rule 3 --misere 1 0", "1 ball, taking at most 0: the player to move has no legal take, and wins."),
        ]:
            self.assertIn(words, self.balltab("query", position).out)

    def test_explanation_in_words(self):
        text = self.balltab("query 3 1 --explain").out
        self.assertIn("You win however either side plays. Such a position is called complete.", text)
        self.assertIn("\n\nGrundy value: 1,", text)
        self.assertIn("       1       2       1  you\n", text)
        self.assertIn("       2  opponent       1       1       1\n       3  you            1       1       0\n", text)
        self.assertIn("The opponent cannot move, so you win.", text)
        text = self.balltab("query 1 --rule 1 --misere --explain").out
        self.assertIn("You lose however either side plays.", text)
        self.assertIn("You moved last, so you lose.", text)

    def test_long_explanations_are_shortened_but_keep_the_winning_takes(self):
        text = self.balltab("query 1000 --explain").out
        self.assertLess(text.count("\n"), 65)
        for take in 8, 40, 104, 232, 488:
            self.assertIn(f"{take:8}{1000 - take:8}{take:8}  you\n", text)

    def test_every_winning_take_is_listed_however_many(self):
        text = self.balltab("query --rule 0 --opening n 5000").out
        listed = text.split("Winning takes:")[1].split("\n\n")[0].split(",")
        self.assertEqual([int(take) for take in listed], list(range(1, 5001)))
        self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_a_question_that_was_probably_not_meant_gets_its_answer_and_a_note(self):
        for question, note in [
            ("--rule 3 5 7", "never gives more than 3; for two piles, use sum"),
            ("--takes 1,3,4 5 7", "for two piles"),
            ("--rule 3 5 3", ""),
            ("--rule 2t 5 8", ""),
            ("--rule 3 --opening 7 9 7", ""),
            ("--takes=2 9 4", ""),
        ]:
            done = self.balltab("query --format json", question)
            self.assertEqual(json.loads(done.out)["limit"], int(question[-1]))
            self.assertIn(note, done.err)
            self.assertEqual(bool(done.err), bool(note), question)
        self.refused("query --takes 1 3 4 10", "a list of takes has commas")

    def test_refusals(self):
        self.refused("query", "BALLS is missing")
        self.refused("query -5", "BALLS '-5' is negative")
        self.refused("query 5 x", "LIMIT 'x' is not a number")
        self.refused("query 5 4 3", "unexpected argument '3'")
        self.refused("query 5 --format csv", "'text' or 'json'")
        self.refused("query --balls 5", "--balls does not apply to query", "BALLS [LIMIT]")
