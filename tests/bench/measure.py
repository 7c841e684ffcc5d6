"""The measurements of scripts/bench: measure.py BUILD_FOLDER [SECTION]...

A figure is the best of several runs, taken in turn with those of its yardstick. The exit status
is 1 if a target is missed.
"""

import filecmp
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

RUNS = 10
RULES = ("take", "2*take", "1.5*take", "take+1", "100000*take", "3", "left/2")

Command = Sequence[object]


@dataclass
class Cost:
    seconds: float
    megabytes: float


class Bench:
    def __init__(self, build: Path, folder: Path) -> None:
        self.balltab = build / "src/balltab"
        self.tools = build / "tests/bench"
        self.folder = folder
        self.missed = False

    def output(self, command: Command) -> str:
        words = [str(word) for word in command]
        return subprocess.run(words, cwd=self.folder, check=True, stdout=subprocess.PIPE, text=True).stdout

    def cost(self, command: Command) -> Cost:
        for old in self.folder.glob("out.*"):
            old.unlink()
        start = time.perf_counter()
        self.output(["time", "--format=%M", "--output=peak", *command])
        seconds = time.perf_counter() - start
        return Cost(seconds, int((self.folder / "peak").read_text()) * 1024 / 1e6)

    def best(self, *commands: Command, runs: int = RUNS) -> list[Cost]:
        rounds = [[self.cost(command) for command in commands] for _ in range(runs)]
        return [
            Cost(min(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))
            for costs in zip(*rounds)
        ]

    def report(self, name: str, value: float, unit: str, most: float | None = None) -> None:
        missed = most is not None and value > most
        target = "" if most is None else f"at most {most:g}" + "  MISSED" * missed
        print(f"  {name:<52}{value:8.2f} {unit:<3}{target}".rstrip(), flush=True)
        self.missed |= missed

    def solve(self) -> None:
        """query at 10^8 balls, against allocating and setting 400 MB"""
        for rule in RULES:
            query = [self.balltab, "query", "--rule", rule]
            memory, large, small = self.best([self.tools / "set_memory"], [*query, 10**8], [*query, 10**7])
            self.report(f"{rule}: time ({large.seconds:.2f} s)", large.seconds / memory.seconds, "x", 3)
            self.report(f"{rule}: against 10^7 balls", large.seconds / small.seconds, "x", 12)
            self.report(f"{rule}: memory", large.megabytes, "MB", 500)

    def csv(self) -> None:
        """a 10,000 x 10,000 grid, against writing as many ready-made bytes"""
        build = [self.balltab, "build", "-q", "--balls", 10000, "-o"]
        self.output([*build, "ours.csv"])
        size = (self.folder / "ours.csv").stat().st_size
        raw, ours = self.best([self.tools / "write_bytes", "out.csv", size], [*build, "out.csv"])
        (textbook,) = self.best([self.tools / "textbook", "out.csv"], runs=1)
        assert filecmp.cmp(self.folder / "ours.csv", self.folder / "out.csv", shallow=False)
        self.report(f"balltab: time ({ours.seconds:.2f} s)", ours.seconds / raw.seconds, "x", 1.5)
        self.report("balltab: memory", ours.megabytes, "MB", 20)
        self.report(f"textbook: time ({textbook.seconds:.2f} s)", textbook.seconds / raw.seconds, "x")
        self.report("textbook: memory", textbook.megabytes, "MB")

    def grundy(self) -> None:
        """Grundy values for 20,000 balls"""
        for rule in "take", "left":
            options = ["--rule", rule, "--balls", 20000, "--value", "grundy", "--columns", 100]
            (cost,) = self.best([self.balltab, "build", "-q", *options, "-o", "out.csv"], runs=1)
            self.report(f"{rule}: memory ({cost.seconds:.2f} s)", cost.megabytes, "MB", 500)

    def header(self) -> None:
        """writing a packed header for 10^6 balls, against gcc -c on the flat one"""
        (self.folder / "use.c").write_text('#include "t.h"\nbool f(uint32_t n) { return t_wins(n, n); }\n')
        for rule in "take", "2*take", "3*take", "10*take":
            build = [self.balltab, "build", "-q", "--rule", rule, "--balls", 10**6]
            self.output([*build, "--layout", "flat", "-o", "t.h"])
            gcc, ours = self.best(["gcc", "-c", "use.c"], [*build, "-o", "out.h"], runs=3)
            self.report(f"{rule} ({ours.seconds:.2f} s)", ours.seconds / gcc.seconds, "x", 0.25)

    def packer(self) -> None:
        """the packer alone, on ten times the entries"""
        for bits in 0, 1, 8, 32:
            name = f"random {bits}-bit entries" if bits else "2*take"
            commands = [[self.tools / "time_packer", 10**power, bits] for power in (5, 6, 7)]
            rounds = [[float(self.output(command)) for command in commands] for _ in range(RUNS)]
            small, medium, large = map(min, zip(*rounds))
            self.report(f"{name}: 10^6 ({medium:.3f} s) against 10^5", medium / small, "x", 15)
            self.report(f"{name}: 10^7 ({large:.3f} s) against 10^6", large / medium, "x", 15)

    def lookup(self) -> None:
        """one lookup for 2*take at 1,000 balls, against a plain 2D array"""
        best: dict[str, float] = {}
        for _ in range(RUNS):
            for name, nanoseconds in map(str.split, self.output([self.tools / "time_lookups"]).splitlines()):
                best[name] = min(float(nanoseconds), best.get(name, float("inf")))
        for name, fastest in best.items():
            self.report(f"{name} ({fastest:.2f} ns)", fastest / best["array"], "x")


def main(build: str, *names: str) -> int:
    with tempfile.TemporaryDirectory(dir=build) as folder:
        bench = Bench(Path(build), Path(folder))
        methods = (bench.solve, bench.csv, bench.grundy, bench.header, bench.packer, bench.lookup)
        sections: dict[str, Callable[[], None]] = {method.__name__: method for method in methods}
        if not set(names) <= set(sections):
            sys.exit(f"the sections are {', '.join(sections)}")
        for name in names or sections:
            print(f"{name}: {sections[name].__doc__}", flush=True)
            sections[name]()
        return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
