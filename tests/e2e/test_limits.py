"""Just past each limit, the refusal comes at once and in little memory."""

import subprocess

from harness import Case, memory_cap


class Limits(Case):
    def past(self, command, *phrases, megabytes=4, **options):
        self.refused(command, *phrases, timeout=20, **memory_cap(megabytes), **options)

    def within(self, command):
        """The limit lets it through, if the first thing to fail is an output that cannot exist."""
        self.past(command + " -o /dev/null/t", "Not a directory")

    def test_balls(self):
        for command in "build -o t.h --balls", "pattern --balls", "show --balls", "verify - --balls":
            self.past(command + " 1000000001", "use at most 1,000,000,000")
        self.within("build --balls 1e9 --format header")

    def test_balls_for_the_analysis(self):
        for game, most in [
            ("", 10**6),
            ("--rule 3", 10**6),
            ("--rule 10-take", 20000),
            ("--rule left/2", 20000),
            ("--takes 1-9 --rule take --opening 3", 20000),
        ]:
            for value in "forced", "turns", "grundy":
                command = f"build {game} --value {value} --format csv --columns 2 --balls"
                self.past(f"{command} {most + 1}", f"stops at {most:,} balls in this game")
                self.within(f"{command} {most}")
        self.past("show --rule 10-take --balls 20001 --value turns", "stops at 20,000 balls")
        self.past(
            "build --rule left/2 --balls 20001 --columns 2 --value turns", "--shape piles, which goes to 1,000,000"
        )
        self.within("build --rule left/2 --balls 1e6 --shape piles --value turns --format csv")
        for game, most in ("", 10**6), ("--takes squares", 10**6), ("--rule 10-take", 20000):
            self.past(f"query {game} {most + 1} --explain --format json", f"stops at {most:,} balls in this game; drop")

    def test_memory_that_runs_out_in_the_analysis(self):
        self.past("query 1e6 --explain", "out of memory; free some, or ask for fewer balls", megabytes=30)

    def test_rows_that_will_need_gigabytes_are_announced(self):
        """The cap ends the run long before the rows are complete."""
        self.past("sum --rule 0.99t 1e6", "warning: this may need about", "GB of memory", megabytes=300)
        self.assertEqual(self.balltab("sum --rule 0.99t 50000").err, "")

    def test_csv_cells(self):
        for form in "csv", "tsv":
            for options, balls in (
                ("", 46340),
                ("--shape long --columns 4", 2**29 - 1),
                ("--shape summary", 2**29 - 1),
            ):
                self.past(f"build --format {form} {options} --balls {balls + 1}", "2,147,483,648; use fewer")
                self.within(f"build --format {form} {options} --balls {balls}")

    def test_header_data(self):
        for layout, balls in ("flat", 2**22 - 1), ("grid", 11575):
            command = f"build --format header --layout {layout} --balls"
            self.past(f"{command} {balls + 1}", "16 MiB; use --layout packed")
            self.within(f"{command} {balls}")

    def test_packed_header_data(self):
        """Here the smallest winning take is the pile itself, so nothing can be shared."""
        command = "build --rule left -o t.h --balls 4194304"
        self.past(command, "16,777,220 bytes", "16 MiB; use fewer --balls", megabytes=100)

    def test_workbook(self):
        self.need("libxlsxwriter")
        self.past("build -o t.xlsx --balls 5000", "25,000,000; use fewer")
        self.past("build -o t.xlsx --balls 1048575 --columns 1", "rows for 1,048,574 balls")
        self.past("build -o t.xlsx --balls 16384", "columns for 16,383 limits")
        self.within("build --format xlsx --balls 4999")
        self.within("build --format xlsx --balls 1048574 --columns 23")

    def test_picture(self):
        self.past("build -o t.svg --balls 4097", "stops at 4,096 balls; use fewer")
        self.within("build --format svg --balls 4096")

    def test_expression(self):
        for option in "--rule", "--opening":
            self.past(f"query 9 {option} {'1+' * 500}1", "longer than 1,000 characters")
            self.past(f"query 9 {option} {'(' * 51}1{')' * 51}", "more than 50 levels deep")

    def test_csv_field(self):
        for command, start in ("query 9 --opening 1 --rule-file -", "take,limit"), ("verify -", "balls,1"):
            table = f"{start},note\n1,1,".encode() + b"x" * 65536
            self.balltab(command, input=table)
            self.past(command, "input:2: a field is longer than 64 KiB", input=table + b"x")
            self.past(command, "input:2: a field is longer", input=f'{start}\n1,"'.encode() + b"1,1\n" * 10**7)

    def test_rule_rows(self):
        command = "query 9 --opening 1 --rule-file -"
        rules = b"take,limit\n" + b"".join(b"%d,%d\n" % (n, n % 7) for n in range(1, 10**6 + 1))
        self.balltab(command, input=rules, **memory_cap(100))
        self.past(command, ":1000002: more than 1,000,000 rows", input=rules + b"1,1\n", megabytes=100)

    def test_remarks_count_as_rows_and_comments_do_not(self):
        command, rules = "query 9 --opening 1 --rule-file -", b"take,limit,note\n1,1\n\n"
        self.assertEqual(self.balltab(command, input=rules + b",,remark\n" * (10**6 - 1), **memory_cap(100)).err, "")
        many = rules + b",,remark\n" * (3 * 10**6)
        self.past(command, ":1000003: more than 1,000,000 rows", "remark with '#'", input=many, megabytes=100)
        self.balltab(command, input=many.replace(b",,remark", b"#remark"), **memory_cap(4))

    def test_tables_are_streamed(self):
        table = self.balltab("build --balls 3000").stdout
        self.assertIn("9,003,000 cells", self.balltab("verify -", input=table, **memory_cap(4)).out)

    def test_tables_between_spaces_are_streamed(self):
        """Each row is lined up, and has a word too many."""
        table = b"balls  win  note\n" + b"    3    1  an odd\n" * 10**6
        self.assertIn("1,000,000 cells", self.balltab("verify -", input=table, **memory_cap(4)).out)
        shifted = table + b"3 1 1 odd one\n"
        self.past("verify -", "input:1000002: the spaces leave the columns unclear", input=shifted)

    def test_tables_between_tabs_are_streamed(self):
        """Every other row would get the advice about tabs if it had a fault."""
        table = b"balls\tnote\twin\n" + b"3\t\t1\n3\todd\t1\n" * 500_000
        self.assertIn("1,000,000 cells", self.balltab("verify -", input=table, **memory_cap(4)).out)
        self.past("verify -", "input:1000002: ", "leave one tab between cells", input=table + b"3\t\tx\n")

    def test_endless_input_without_labels(self):
        with subprocess.Popen(["yes"], stdout=subprocess.PIPE) as endless:
            self.past("verify -", "no row of labels", stdin=endless.stdout)
            endless.kill()
