"""Holds the game of a takes file or a rule file to the reference, or expects the file to be refused."""

from harness import Case
from reference import Game, solve

BALLS = 20
RULES = f"build --opening 4 --rule-file - --balls {BALLS}"


def lines(*parts):
    return "".join(f"{part}\n" for part in parts)


class TakesFileCase(Case):
    def build(self, content, **options):
        self.write("t.txt", content)
        return self.balltab("build -q --shape long --takes-file t.txt --balls", BALLS, **options)

    def assert_game(self, done, takes, content):
        table = solve(Game("left", "balls", tuple(takes)), BALLS).csv("long")
        self.assertEqual((done.out, done.err), (table, ""), content)

    def assert_reads(self, content, takes):
        self.assert_game(self.build(content), takes, content)

    def assert_refused(self, content, *phrases):
        with self.subTest(content):
            self.write("t.txt", content)
            self.refused("query 9 --takes-file t.txt", *phrases)

    def assert_rules(self, content):
        """The file gives the take 1 with the limit 4, and the take 3 with the limit 2."""
        done = self.balltab(RULES, input=content.encode())
        table = solve(Game(opening="4", takes=(1, 3), limits=(4, 2)), BALLS).csv()
        self.assertEqual((done.out, done.err), (table, ""), content)

    def assert_rules_refused(self, content, *phrases):
        with self.subTest(content):
            self.refused(RULES, *phrases, input=content.encode())
