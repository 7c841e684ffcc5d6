"""Other games and values, through the command line, against the reference and published results."""

import json
import re

from harness import ROOT, Case
from reference import GAMES, VALUES, Game, random_games, solve


class Tables(Case):
    def test_every_value_in_every_shape(self):
        for game in (*GAMES, *random_games(10)):
            solution = solve(game, 40)
            command = ["build", "--balls", 40, *game.options(self)]
            self.assert_same_lines(
                self.balltab(command, "--shape summary").out, solution.csv("summary")
            )
            for value in VALUES[: 4 if game.misere else 5]:
                with self.subTest(game=game, value=value):
                    grid = self.balltab(command, "--value", value).out
                    self.assert_same_lines(grid, solution.csv("grid", value))
                    long = self.balltab(command, "--value", value, "--shape long --columns 7").out
                    self.assert_same_lines(long, solution.csv("long", value, 7))

    def test_example_rule_files(self):
        for name, game in [
            ("give-and-take", Game(opening="4", takes=(1, 2, 3, 4), limits=(2, 4, 3, 1))),
            ("squares", Game(opening="4", takes=(1, 4, 9, 16, 25), limits=(4, 9, 16, 25, 1))),
        ]:
            rules = (ROOT / f"data/rules/{name}.csv").read_bytes()
            done = self.balltab("build --balls 40 --opening 4 --rule-file -", input=rules)
            self.assert_same_lines(done.out, solve(game, 40).csv())

    def test_bad_games_name_the_place_and_the_cause(self):
        self.write("twice.csv", "take,limit\n1,2\n1,3\n")
        self.write("column.csv", "take,max\n1,2\n")
        self.write("fraction.csv", "take,limit\n1,2.5\n")
        self.write("quote.csv", 'take,limit\n1,"2\n2,3\n')
        self.write("good.csv", "take,limit\n1,2\n")
        for options, *phrases in [
            ("--rule '2*'", "--rule: a value is missing", "    2*\n      ^"),
            ("--rule 1,5t", "decimals with a point", "    1,5t\n     ^"),
            ("--rule t/0", "division by zero", "    t/0\n      ^"),
            ("--rule left/take", "not a constant", "    left/take\n         ^"),
            ("--rule '2*balls'", "unknown name", "    2*balls\n      ^"),
            ("--opening take", "--opening: unknown name", "balls (or n)"),
            ("--rule 't*t*t*t*t*t*t*t*t*t'", "could overflow 64 bits at 100 balls"),
            ("--takes 0", "--takes: a take of 0", "    0\n    ^"),
            ("--takes 5-2", "runs backwards", "    5-2\n    ^"),
            ("--misere", "--misere needs --opening", "--opening balls/2"),
            ("--takes 1 --misere --value grundy", "do not describe misere play"),
            ("--rule-file twice.csv", "twice.csv:3: take 1 has the limit 3 here, but 2 on line 2"),
            ("--rule-file column.csv", "column.csv:1: the column 'limit' is missing"),
            ("--rule-file fraction.csv", "fraction.csv:2: column 'limit': '2.5' is a fraction"),
            ("--rule-file quote.csv", "quote.csv:2: a quote opens and never closes"),
            ("--rule-file absent.csv", "absent.csv: No such file"),
            ("--rule-file .", "Is a directory"),
            ("--rule-file /dev/zero", "/dev/zero:1: a NUL byte"),
            ("--rule-file good.csv", "--rule-file needs --opening"),
            ("--rule-file good.csv --opening 1 --takes 1", "drop --rule and --takes"),
        ]:
            with self.subTest(options):
                self.refused("build --balls 100 -o t.csv " + options, *phrases)


class Published(Case):
    """Each case of data/published.json becomes a test of its own, below."""

    def check(self, case):
        game = ["--rule", case["rule"], "--opening", case["opening"]]
        game += ["--takes", ",".join(map(str, case["takes"]))] if "takes" in case else []
        game += ["--misere"] if case.get("misere") else []
        game += ["--only-if", case["condition"]] if "condition" in case else []
        if case["asks"] == "sum":
            moves = self.ask("sum", game, case["sum"])["winning_moves"]
            found = [move for move in case["expected"] if move in moves]
        elif case["asks"] == "losing_openings":
            first, last = case["piles"]
            summary = self.balltab("build --shape summary --balls", last, game).stdout
            ends = [match.start() for match in re.finditer(rb",0,0\n", summary)]
            rows = [summary[summary.rfind(b"\n", 0, end) + 1 : end] for end in ends]
            found = [pile for row in rows if (pile := int(row.split(b",")[0])) >= first]
        else:
            first, last = case.get("piles", (0, 0))
            positions = case.get("positions") or [[pile] for pile in range(first, last + 1)]
            found = [self.answer_at(game, position, case["asks"]) for position in positions]
        self.assertEqual(found, case["expected"], case["source"])

    def answer_at(self, game, position, key):
        explain = "--explain" if key == "grundy" else ""
        answer = self.ask("query", explain, game, position)
        answer["smallest_winning_take"] = min(answer["winning_takes"], default=0)
        return answer[key]


for number, published in enumerate(json.loads((ROOT / "data/published.json").read_text())):
    source = re.sub(r"\W+", "_", published["source"].split(" (")[0])
    setattr(Published, f"test_{number:02}_{source}", lambda self, case=published: self.check(case))
