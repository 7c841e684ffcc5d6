"""balltab show, and what only a terminal gets: colour and progress."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios
import threading
import time
from random import Random

from harness import BALLTAB, Case, words
from reference import GAMES, VALUES, solve

MARKS = {"win": {"L": 0, ".": 1}, "take": {".": 0, "W": 1}, "forced": {"L": -1, ".": 0, "W": 1}}
COLOUR = re.compile(r"\x1b\[[\d;]*m")


class Terminal(Case):
    def on_terminal(self, command, columns=80, until=None, **settings):
        """What the command prints on a terminal, up to its end or to the pattern `until`."""
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **settings}
        with subprocess.Popen(words([BALLTAB], command), stdout=theirs, stderr=theirs, env=environment) as process:
            os.close(theirs)
            text = ""
            while not (until and re.search(until, text)) and select.select([ours], [], [], 60)[0]:
                try:
                    text += os.read(ours, 65536).decode()
                except OSError:
                    break
            process.terminate()
        return text.replace("\r\n", "\n")

    def test_show_equals_the_reference(self):
        for game in GAMES:
            solution = solve(game, 40)
            for value in VALUES[: 4 if game.misere else 5]:
                with self.subTest(game=game, value=value):
                    command = words("show --shape grid --balls 40 --value", value, game.options(self))
                    text = self.balltab(command, env={**os.environ, "COLUMNS": "200"}).out
                    rules, grid, legend = text.split("\n\n")
                    rows = [line.split() for line in grid.splitlines()[2:]]
                    rows = [[int(MARKS.get(value, {}).get(c, c)) for c in row] for row in rows]
                    self.assertEqual(rows, solution.table("grid", value)[1:])
                    self.assertIn("Two players in turn take ", rules)
                    losing = [str(n) for n in range(41) if not solution.summary(n)[3]]
                    self.assertIn(f"Losing openings: {', '.join(losing) or 'none up to pile 40'}\n", legend)

    def test_show_fits_the_terminal(self):
        for columns in 20, 50, 80, 133:
            for options in "", "--balls 120 --value turns", "--rule 16 --balls 999 --value grundy":
                text = COLOUR.sub("", self.on_terminal("show " + options, columns))
                self.assertLessEqual(max(map(len, text.splitlines())), columns)
                self.assertEqual("Only" in text, "turns" in options or (not options and columns < 80))

    def test_colour_only_on_a_terminal_that_wants_it(self):
        plain = self.balltab("show").out
        coloured = self.on_terminal("show")
        self.assertNotEqual(coloured, plain)
        self.assertEqual(COLOUR.sub("", coloured), plain)
        self.assertEqual(self.on_terminal("show", NO_COLOR="1"), plain)
        self.assertEqual(self.on_terminal("show", TERM="dumb"), plain)

    def test_no_workbook_on_a_terminal(self):
        self.assertIn("is not text", self.on_terminal("build --balls 9 --format xlsx"))

    def errors_of_slow_work(self, ours, theirs, until, seconds):
        """The test itself slows the work down, by reading a table of 400 MB only a little at a time."""
        command = words([BALLTAB], "build --balls 1e6 --columns 200")
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=theirs) as process:
            text, end = "", time.monotonic() + seconds
            while not re.search(until, text) and time.monotonic() < end:
                self.assertTrue(process.stdout.read(100_000))
                if select.select([ours], [], [], 0.05)[0]:
                    text += os.read(ours, 65536).decode()
            process.terminate()
        os.close(ours)
        os.close(theirs)
        return text

    def test_progress_and_the_time_left_on_a_terminal(self):
        text = self.errors_of_slow_work(*pty.openpty(), "writing.*left", 60)
        self.assertRegex(text, r"\rwriting +\d+%, about \d+ \w+ left")

    def first_warning(self, command, piles=b""):
        """The work would take many minutes on any machine, and is stopped once it has said so."""
        with self.write("piles", piles).open() as stdin:
            with subprocess.Popen(
                words([BALLTAB], command), stdin=stdin, stderr=subprocess.PIPE, cwd=self.folder
            ) as process:
                lines = (line.decode() for line in process.stderr)
                timer = threading.Timer(60, process.kill)
                timer.start()
                warning = next((line for line in lines if "warning" in line), "")
                timer.cancel()
                process.kill()
        return warning

    def test_a_long_search_for_a_period_warns(self):
        self.write("takes.txt", "".join(f"{take}\n" for take in Random(1).sample(range(1, 100_000), 8000)))
        self.assertRegex(
            self.first_warning("pattern --value grundy --takes-file takes.txt"), "searching will .* unless"
        )

    def test_time_spent_before_the_solve_enters_no_estimate(self):
        """The takes arrive late, which stands for any long set-up."""
        script = '(sleep 2.5; echo 1; echo 4) | "$0" query --takes-file - 1e7'
        self.assertEqual(self.call(["sh", "-c", script, BALLTAB]).err, "")

    def test_a_long_sum_warns(self):
        self.assertIn("summing will take", self.first_warning("sum --rule left/2 -", b"900000:400000 " * 10**6))

    def test_one_warning_of_long_work_off_a_terminal(self):
        text = self.errors_of_slow_work(*os.pipe(), "%", 3.5)
        self.assertRegex(text, r"\Aballtab: warning: writing will take about \d+ \w+ more; .*\n\Z")
