"""Holds the game of a takes file to the reference, or expects the file to be refused."""

from harness import Case
from reference import Game, solve

BALLS = 20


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
