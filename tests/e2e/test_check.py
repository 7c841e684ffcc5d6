"""build --check, files that do not change, and the committed outputs in data/."""

import os
import re

from harness import FORMATS, ROOT, Case

BUILD = "build --balls 300 -o t.csv -o t.tsv -o t.h"


class Check(Case):
    def check(self, status):
        before = self.snapshot()
        done = self.balltab(BUILD, "--check", status=status)
        self.assertEqual(self.snapshot(), before)
        return done.err

    def test_fresh_files_pass_with_either_line_end(self):
        self.balltab(BUILD)
        self.assertIn("t.h is up to date", self.check(0))
        for name in "t.csv", "t.tsv", "t.h":
            self.write(name, self.read(name).replace("\n", "\r\n"))
        self.check(0)
        self.assertEqual(self.balltab(BUILD, "--check -q").err, "")

    def test_crlf_at_every_place_in_a_read(self):
        command = "build --balls 400 --shape long -o t.csv"
        self.balltab(command)
        text = self.read("t.csv")
        for count in range(8):
            self.write("t.csv", text.replace("\n", "\r\n").replace("\r\n", "\n", count))
            self.balltab(command, "--check")

    def test_any_change_fails(self):
        self.balltab(BUILD)
        good = self.read("t.h")
        for bad in good.replace(" 256,", " 257,"), good[:-1], good + "\n", "", good.replace("\n", "\r"):
            self.write("t.h", bad)
            report = self.check(1)
            self.assertIn("t.h is stale", report)
            self.assertIn("t.csv is up to date", report)

    def test_missing_files_are_each_named(self):
        report = self.balltab(BUILD, "-o new/u.h --check -q", status=1).err
        self.assertEqual(re.findall(r"(\S+) is missing", report), ["t.csv", "t.tsv", "t.h", "new/u.h"])
        self.assertEqual(self.snapshot(), {})

    def test_refusals(self):
        self.refused("build --balls 9 --check", "name them with -o")
        self.refused("build --balls 9 --check -o t.h -o t.svg", "leave out t.svg")
        self.refused("build --balls 9 --check --format csv -o /dev/zero", "device or pipe")

    def test_an_identical_build_touches_nothing(self):
        command = ["build", "--balls", 50, *(f"-ot.{suffix}" for suffix in FORMATS)]
        self.balltab(command)
        for path in self.folder.iterdir():
            os.utime(path, (1, 1))
        elsewhere = {**os.environ, "TZ": "Asia/Tokyo", "LC_ALL": "de_DE.UTF-8"}
        report = self.balltab(command, env=elsewhere).err
        self.assertEqual(report.count(": unchanged\n"), len(FORMATS))
        self.assertEqual([path.stat().st_mtime for path in self.folder.iterdir()], [1] * len(FORMATS))


class Committed(Case):
    def test_examples_are_fresh(self):
        examples = ROOT / "data/examples"
        self.balltab("build --balls 16 -o balls.csv --check", cwd=examples)
        self.balltab("build --balls 16 -o balls.h")
        self.assertEqual(self.read("balls.h"), (examples / "balls.h").read_text())
        self.balltab("build --balls 100 --rule 2t --shape summary -o fibonacci.csv --check", cwd=examples)
        self.balltab("build --balls 40 --rule 2t -o fibonacci.svg")
        self.assertEqual(self.read("fibonacci.svg"), (examples / "fibonacci.svg").read_text())
