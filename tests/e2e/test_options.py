"""The command line of build: what it accepts, and how it refuses the rest."""

from harness import Case
from reference import BALL_GAME, solve


class Options(Case):
    def test_refusals_name_cause_and_remedy_and_keep_old_files(self):
        self.balltab("build --balls 5 -o old.csv -o old.h")
        for options, *phrases in [
            ("--balls -5", "--balls '-5' is negative", "from 0 up"),
            ("--balls abc", "--balls 'abc' is not a number", "like 1000"),
            ("--balls 1e99", "too large", "at most 1,000,000,000"),
            ("", "--balls is missing", "--balls 100"),
            ("--balls", "--balls needs a value"),
            ("--balls 9 --balls 8", "given twice", "keep one"),
            ("--balls 9 --frobnicate", "unknown option '--frobnicate'", "--help"),
            ("--bals 9", "did you mean --balls?"),
            ("--tape x", "did you mean --type?"),
            ("--out x", "did you mean --output?"),
            ("--balls 9 --misere=yes", "takes no value"),
            ("--balls 9 --explain", "does not apply to build"),
            ("9", "unexpected argument '9'", "--balls N"),
            ("--balls 9 -o t.txt", "t.txt has no known suffix", "--format"),
            ("--balls 9 --format tsv", "contradicts the suffix of old.csv"),
            ("--balls 9 --shape round", "'grid', 'long', 'summary' or 'piles'"),
            ("--balls 9 --columns 10", "at most 9"),
            ("--balls 9 --columns 0", "no cells"),
            ("--balls 9 --delimiter '|'", "',' or ';'"),
            ("--balls 9 -o old.csv/t.csv", "Not a directory", "another path"),
            ("--balls 9 -o new/t.csv -o /proc/t.csv", "cannot write /proc/t.csv", "another path"),
            ("--balls 9 -o ./old.csv", "are the same file"),
            ("--balls 9 -o new/t.csv -o new/../new/t.csv", "are the same file"),
            ("--balls 9 -o - -o -", "are the same file"),
            (f"--balls 9 -o new/{'n' * 300}.csv", "File name too long"),
            ("--balls 46341", "past the limit of 2,147,483,648", "--shape summary"),
        ]:
            with self.subTest(options):
                self.refused("build -o old.csv -o old.h " + options, *phrases)

    def test_full_disk_keeps_old_files(self):
        self.balltab("build --balls 5 -o old.csv")
        command = "build --balls 9 --format csv -o old.csv -o /dev/full"
        self.refused(command, "No space left on device", "free some space")

    def test_an_option_must_apply_to_some_output(self):
        for options in (
            "-o t.h --shape long",
            "-o t.h --value turns",
            "-o t.h --columns 3",
            "-o t.csv --shape summary --value win",
            "-o t.csv --shape summary --columns 3",
            "-o t.tsv --delimiter ';'",
            "-o t.csv --prefix p",
            "--layout flat",
        ):
            with self.subTest(options):
                self.refused("build --balls 9 " + options, "applies to none of the outputs")
        self.balltab("build --balls 9 -o t.csv -o t.h --shape long --columns 3 --prefix p")
        self.assertEqual(self.read("t.csv"), solve(BALL_GAME, 9).csv("long", columns=3))

    def test_spellings_of_counts_and_options(self):
        for options in ("--balls 1_000", "--balls 1,000", "--balls=1e3", "--balls 1000 -o-"):
            lines = self.balltab("build --shape summary", options).out.splitlines()
            self.assertEqual(lines[-1], "1000,8,999,1,8")

    def test_a_number_of_any_length_is_read_as_a_number(self):
        for number in "9" * 100, "9" * 5000, "1" + ",000" * 30, "1" + "_000" * 300, "9" * 100 + ".0":
            self.write("takes.txt", f'take\n"{number}"\n')
            for command in "query ", "query 5 ", "sum ", "sum 5:", "build --balls ":
                self.refused(command + number, "is too large")
            self.refused("sum -", "is too large", input=number.encode())
            self.refused("query 5 --takes-file takes.txt", "is too large")
        for number in "0" * 200 + "44", "44." + "0" * 200, "0." + "0" * 2000 + "44e2002":
            self.assertEqual(self.balltab("sum", number).out, self.balltab("sum 44").out)
        self.refused("query 44." + "0" * 100 + "1", "is a fraction")

    def test_suffix_or_format_picks_the_format(self):
        self.balltab("build --balls 4 -o a.CSV -o b.Tsv -o c.HPP")
        self.balltab("build --balls 4 -o d.txt --format tsv")
        self.balltab("build --balls 4 -o e.csv --delimiter ';'")
        for name, delimiter in ("a.CSV", ","), ("b.Tsv", "\t"), ("d.txt", "\t"), ("e.csv", ";"):
            self.assertEqual(self.read(name), solve(BALL_GAME, 4).csv(delimiter=delimiter))
        self.assertIn("c_wins", self.read("c.HPP"))
        self.assertIn("balltab_wins", self.balltab("build --balls 4 --format header").out)

    def test_warning_at_spreadsheet_limits(self):
        for options, warning in [
            ("--balls 16384 --columns 16383", ""),
            ("--balls 16384", "16,385 columns, and spreadsheets will cut it"),
            ("--balls 1048574 --shape summary", ""),
            ("--balls 1048575 --shape summary", "1,048,577 rows, and spreadsheets will cut it"),
            ("--balls 1024 --shape long", "1,049,601 rows"),
        ]:
            with self.subTest(options):
                done = self.balltab("build -q --format csv -o /dev/null", options)
                self.assertIn(warning, done.err)
                self.assertEqual(bool(done.err), bool(warning))

    def test_commands(self):
        self.refused("", "a command is missing")
        self.refused("biuld", "did you mean build?")
        self.refused("--balls 5", "start with build")
        self.assertRegex(self.balltab("--version").out, r"^balltab \d+\.\d+\.\d+\n$")
