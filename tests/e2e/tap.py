"""Runs one module of end-to-end tests, and reports in TAP for Meson: tap.py MODULE."""

import sys
import unittest


class Tap(unittest.TestResult):
    def startTest(self, test):
        super().startTest(test)
        self.failures, self.errors, self.skipped = [], [], []

    def stopTest(self, test):
        faults = self.failures + self.errors
        for case, trace in faults:
            print(case, trace, sep="\n", file=sys.stderr)
        skip = f" # SKIP {self.skipped[0][1]}" if self.skipped and not faults else ""
        print("not ok" if faults else "ok", self.testsRun, test.id() + skip, flush=True)


suite = unittest.defaultTestLoader.loadTestsFromName(sys.argv[1])
print(f"1..{suite.countTestCases()}", flush=True)
suite.run(Tap())
sys.exit(suite.countTestCases() == 0)
