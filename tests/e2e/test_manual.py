"""Runs what the README and docs/ show, and holds the help, man page and completion to each other."""

import csv
import os
import re
import signal
import subprocess
import sys

import manual
from harness import BALLTAB, ROOT, Case
from reference import Game, solve

COMMANDS = ("build", "query", "pattern", "sum", "show", "verify", "check")


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", text)) - {"--help", "--version"}


class Examples(Case):
    def setUp(self):
        super().setUp()
        (self.folder / "scripts").mkdir()
        (self.folder / "scripts/run").symlink_to(BALLTAB)

    def shell(self, command):
        """Every program of a pipeline must succeed, or be cut off by the next. A difference exits 1."""
        script = f'exec 2>&1; {command}\necho "${{PIPESTATUS[@]}}"'
        done = self.call(["bash", "-c", script], env=self.with_balltab_installed())
        printed, statuses = re.fullmatch(r"(.*?)([\d ]+)\n", done.out, re.S).groups()
        *earlier, last = map(int, statuses.split())
        self.assertLessEqual(set(earlier), {0, 128 + signal.SIGPIPE}, command)
        self.assertEqual(last, bool(re.search(r"^\d+ differences?:", printed, re.M)), command)
        return printed

    def run_console_blocks(self, page):
        steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(manual.blocks(page, "console")), re.M)
        self.assertTrue(steps)
        for command, printed in steps:
            self.assertEqual(self.shell(command), printed, command)

    def test_readme(self):
        main_job = manual.blocks("README.md", "sh")[0].splitlines()[0]
        self.assertIn("out/balls.h: written", self.shell(main_job))
        self.run_console_blocks("README.md")

        include, body = manual.blocks("README.md", "c")[0].split("\n", 1)
        claims = " && ".join(f"{a} == {b}" for a, b in re.findall(r"(\w+) = .*/\* (\w+) \*/", body))
        self.write("use.c", f"{include}\nint main(void) {{\n{body}return !({claims});\n}}\n")
        self.call("cc use.c -o use")
        self.call("./use")

    def test_pages(self):
        for page in "commands", "games", "header", "analysis":
            self.run_console_blocks(f"docs/{page}.md")

    def test_well_known_games(self):
        rows = re.findall(r"^\| .* \| `(--.*)` \| ([\d, ]+) \|$", manual.text_of("docs/games.md"), re.M)
        self.assertGreater(len(rows), 5)
        for options, losing in rows:
            self.assertIn(f"Losing openings: {losing}\n", self.balltab("show --balls 25", options).out)
            if condition := re.match("--only-if '(.*)'", options):
                solution = solve(Game("left", "balls", misere="--misere" in options, condition=condition[1]), 25)
                self.assertEqual(losing, ", ".join(str(n) for n in range(26) if not solution.summary(n)[3]))

    def test_packed_sizes(self):
        rows = re.findall(r"^\| `(\S*take)` \| 10\^(\d) \| ([\d,]+) \|", manual.text_of("docs/performance.md"), re.M)
        self.assertEqual(len(rows), 16)
        for rule, power, size in rows:
            header = self.balltab(f"build --format header --layout packed --rule {rule} --balls 1e{power}").out
            self.assertIn(f" {size.replace(',', '')} bytes of data", header)

    def test_pattern_sizes(self):
        rows = re.findall(r"^\| `(--.*)` \| (\d+) \| (\d+) \|$", manual.text_of("docs/performance.md"), re.M)
        self.assertEqual(len(rows), 4)
        for options, size, steps in rows:
            header = self.balltab("build --format header --layout pattern", options).out
            self.assertRegex(header, f"at most {steps} steps.*\n.* {size} bytes of data")

    def test_analysis_in_pandas(self):
        def has_pandas(python):
            return subprocess.run([python, "-c", "import pandas"], capture_output=True).returncode == 0

        python = next(filter(has_pandas, filter(os.path.exists, [sys.executable, "/usr/bin/python3"])), None)
        if python is None:
            self.skipTest("needs pandas")
        self.run_console_blocks("docs/analysis.md")
        self.write("steps.txt", "\n".join(manual.blocks("docs/analysis.md", "pycon")))
        self.assertRegex(self.call([python], "-m doctest -v steps.txt").out, r"\d\d passed")

    def test_analysis_in_a_spreadsheet(self):
        self.run_console_blocks("docs/analysis.md")
        formulas = re.findall(r"^\| `(=.*)` \| (\d+) \|", manual.text_of("docs/analysis.md"), re.M)
        self.assertGreater(len(formulas), 2)
        rows = list(csv.reader(self.read("piles.csv").splitlines()))
        rows[0] += [formula for formula, _ in formulas]
        with (self.folder / "piles.csv").open("w", newline="") as file:
            csv.writer(file).writerows(rows)
        self.libreoffice("csv", "piles.csv")
        results = self.read("saved/piles.csv").splitlines()[0].split(",")[5:]
        self.assertEqual(results, [result for _, result in formulas])


class Reference(Case):
    def complete(self, line):
        script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _balltab; echo "${COMPREPLY[*]}"'
        return self.call(["bash", "-c", script, ROOT / "data/completion.bash", *line.split(" ")]).out.split()

    def test_every_option_is_in_help_completion_man_page_and_docs(self):
        known = options_in(manual.text_of("src/cli/options.c"))
        in_help = set()
        for command in COMMANDS:
            text = self.balltab(command, "--help").out
            self.assertLessEqual(max(map(len, text.splitlines())), 80)
            self.assertEqual(options_in(" ".join(self.complete(f"balltab {command} --"))), options_in(text))
            in_help |= options_in(text)
        self.assertEqual(in_help, known)
        self.assertEqual(options_in(re.sub(r"\\f.|\\", "", manual.text_of("docs/balltab.1"))), known)
        self.assertEqual(options_in(manual.text_of("docs/commands.md") + manual.text_of("docs/games.md")), known)

    def test_completes_commands_values_and_files(self):
        self.write("table.csv", "")
        self.assertEqual(self.complete("balltab q"), ["query"])
        self.assertEqual(self.complete("balltab build --layout pac"), ["packed"])
        self.assertEqual(self.complete("balltab build --shape = s"), ["summary"])
        self.assertEqual(self.complete("balltab query --format "), ["text", "json"])
        self.assertEqual(self.complete("balltab verify t"), ["table.csv"])

    def test_examples_in_help_work(self):
        self.need("libxlsxwriter")
        for command in "", *COMMANDS:
            examples = self.balltab(command, "--help").out.split("Examples:")[1]
            lines = re.findall(r"^  balltab (.*)", examples, re.M)
            self.assertTrue(lines)
            for line in lines:
                self.balltab(line, status=int("--check" in line))

    def test_man_page_is_well_formed(self):
        self.need("mandoc")
        self.assertEqual(self.call("mandoc -Tlint -Wwarning", ROOT / "docs/balltab.1").out, "")

    def test_links_lead_somewhere(self):
        for page in manual.PAGES:
            self.assertEqual(manual.broken_links(page), [], page)
