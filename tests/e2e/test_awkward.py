"""Awkward file names, comments and conditions go to every format, and each result is read back."""

import re
import zipfile
from random import Random
from xml.etree import ElementTree

from compilers import HeaderCase
from harness import FORMATS
from reference import Game, random_condition, solve

PIECES = r"""&G &[Picture] && &P &"Arial" &amp; < ]]> <!-- ' '' " $HOME $(x) `x` \ \n %s % ! * */ /* ??/ ; # = -
    _x0041_ Copyright( SPDX-Note: @rules@ pfx_ Games""".split()
PIECES += [" ", "\t", "\n", "\r", "\x01", "\x7f", "J\u00f6rg", "\u202e", "\u7403", "\U0001f3b1", "\udcff"]
BALLS = 12


def awkward_text(random, most):
    return "".join(random.choices(PIECES, k=random.randint(1, most)))


def awkward_name(random, suffix):
    return awkward_text(random, 5).replace("/", "") + "." + suffix


def awkward_condition(random):
    """Returns it as Python reads it, and as it is typed. One that is long stays as it was typed."""
    if random.random() < 0.3:
        tests = [f"take != {random.randint(3, 400)}" for _ in range(110)]
        return " and ".join(tests), "&&".join(test.replace("take != ", "t!=") for test in tests)
    condition = random_condition(random, ["take", "balls", "left"])
    return condition, condition.replace(" and ", "\n&&\t").replace(" or ", "||")


class Awkward(HeaderCase):
    def command_of_workbook(self, name, solution, misere):
        with zipfile.ZipFile(self.folder / name) as book:
            table, _, about = (ElementTree.fromstring(book.read(f"xl/worksheets/sheet{n}.xml")) for n in (1, 2, 3))
        rows = [[int(value.text) for value in row.iterfind(".//{*}v")] for row in table.iterfind(".//{*}row")]
        self.assertEqual(rows[1:], solution.table()[1:])

        footer = table.findtext(".//{*}oddFooter")
        self.assertLessEqual(len(footer), 255)
        self.assertLessEqual(set(re.findall("&(.?)", footer.removeprefix("&L"), re.S)), {"&", "8"}, footer)
        self.assertEqual(bool(re.search(r"--misere$|moves\slast\sloses", footer)), misere, footer)
        command = [text.text for text in about.iterfind(".//{*}t")][-1]
        unescaped = command + footer.replace("_x005F_", "")  # That is how a workbook escapes an underscore.
        self.assertNotRegex(unescaped, "_x[0-9A-F]{4}_", "a spreadsheet would decode this")
        return command

    def read_back(self, name, options, solution, misere):
        """Checks the file's answers, and returns the command that it carries, if any."""
        if name.endswith("sv"):
            self.assertEqual(self.read(name), solution.csv(delimiter="," if name.endswith("csv") else "\t"))
            self.balltab("verify", options, ["--", name])
        elif name.endswith("svg"):
            return ElementTree.fromstring(self.read(name)).findtext("{*}desc")
        elif name.endswith("xlsx"):
            return self.command_of_workbook(name, solution, misere)
        else:
            self.balltab("check --", [name])
            self.write("t.h", self.read(name))
            self.assert_same_lines(self.answers("cc -std=c99"), solution.answers)
            return re.search(r"^ \*     (balltab build .*)", self.read(name), re.M)[1]

    def test_every_format_is_right_and_its_command_makes_it_again(self):
        self.need("dash")
        random, takes = Random(1), tuple(range(1, 60, 2))
        for _ in range(40):
            condition, typed = awkward_condition(random)
            game = Game("left", "4", takes, tuple(take + 2 for take in takes), random.random() < 0.5, condition)
            source = awkward_name(random, "txt")
            self.write(source, "take,limit\n" + "".join(f"{take},{take + 2}\n" for take in takes))
            options = [f"--rule-file={source}", "--opening=4", f"--only-if={typed}"] + ["--misere"] * game.misere
            names = [awkward_name(random, suffix) for suffix in FORMATS]
            comments = [f"--comment={awkward_text(random, 8)}" for _ in range(2)]
            with self.subTest(options=options, names=names, comments=comments):
                self.balltab("build --prefix t --balls", BALLS, options, comments, [f"--output={n}" for n in names])
                for name in names:
                    written = (self.folder / name).read_bytes()
                    command = self.read_back(name, options, solve(game, BALLS), game.misere)
                    for shell in ("dash", "bash") * bool(command):
                        (self.folder / name).unlink()
                        self.call([shell, "-c", command], env=self.with_balltab_installed())
                        self.assertEqual((self.folder / name).read_bytes(), written, command)
