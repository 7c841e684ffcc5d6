"""The measurements of scripts/bench: measure.py BUILD_FOLDER [SECTION]...

A figure is the best of several runs, taken in turn with those of its yardstick. The exit status
is 1 if a target is missed.
"""

import filecmp
import json
import math
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

RUNS = 10
RULES = ("take", "2*take", "1.5*take", "take+1", "100000*take", "3", "left/2")

HUGE_GAMES = [f"--rule {rule}" for rule in ("take", "2*take", "1000*take", "3", "left/2", "100000*take")]
HUGE_GAMES += ["--takes 1,3,4", "--takes 1,2,999"]
HALVES = "left/2", "floor(left/2)"

# A name, a size at which the sieve takes a tenth of a second or more, the target, and the runs.
TAKE_SETS = (
    ("squares", 40_000_000, 0.6, 3),
    ("primes", 1_000_000, 0.05, 1),
    ("cubes", 20_000_000, 2, 5),
    ("triangular", 20_000_000, 2, 5),
    ("fibonacci", 30_000_000, 2, 5),
    ("powers-of-2", 30_000_000, 2, 5),
    ("powers-of-3", 30_000_000, 2, 5),
    ("powers-of-10", 50_000_000, 2, 5),
    ("powers-of-1000", 100_000_000, 2, 5),
    ("primes-1", 10_000_000, 2, 5),
)

# A game, and the target for its time.
EXPLAINED_GAMES = (
    ("--rule 2*take", 25),
    ("--rule take", None),
    ("--rule 1000*take", None),
    ("--rule left/2", None),
    ("--takes squares", None),
    ("--takes primes", 25),
)

REASONED_GAMES = [(f"--rule {rule}", 10**18) for rule in ("take", "2*take", "1000*take", "left/2")]
REASONED_GAMES += [("--takes 1,3,4", 10**18), ("--takes squares", 10**7)]

# A command, a condition as tests/bench/condition_loop.c spells it, and the balls.
TUNED_CONDITIONS = (
    ("query", "gcd(t, n) == 1", 8_000),
    ("query", "is_prime(t) && t <= n / 2", 40_000),
    ("query", "n % (t * t) == 0", 20_000),
    ("sum", "gcd(t, n) == 1", 5_000),
    ("sum", "is_prime(t) && t <= n / 2", 20_000),
    ("sum", "n % (t * t) == 0", 12_000),
    ("sum", "t % 2 == n % 2", 15_000),
    ("sum", "is_prime(n - t)", 15_000),
)

# These were chosen after the tuning, and have no target.
FURTHER_CONDITIONS = (
    ("sum", "t == 1 || (is_prime(t) && n % t != 0)", 20_000),
    ("sum", "t % 3 != n % 3 && 2 * t <= n && !is_prime(n - t)", 20_000),
    ("sum", "(t * t > n && gcd(t, n) > 1) || is_prime(n + t)", 5_000),
)
Command = Sequence[object]


def primes_to(last: int) -> list[int]:
    is_prime = bytearray([0, 0]) + bytearray([1]) * (last - 1)
    for n in range(2, math.isqrt(last) + 1):
        is_prime[n * n :: n] = bytes(len(range(n * n, last + 1, n)))
    return [n for n in range(last + 1) if is_prime[n]]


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
        done = subprocess.run(words, cwd=self.folder, capture_output=True, text=True)
        if done.returncode != 0:
            sys.exit(f"{' '.join(words)} failed:\n{done.stderr}")
        return done.stdout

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
            Cost(min(cost.seconds for cost in costs), max(cost.megabytes for cost in costs)) for costs in zip(*rounds)
        ]

    def report(self, name: str, value: float, unit: str, most: float | None = None) -> None:
        missed = most is not None and value > most
        target = "" if most is None else f"at most {most:.3g}" + "  MISSED" * missed
        print(f"  {name:<84}{value:9.3f} {unit:<3}{target}".rstrip(), flush=True)
        self.missed |= missed

    def solve(self) -> None:
        """the table for 10^8 balls, against allocating and setting 400 MB"""
        for rule in RULES:
            solve = [self.tools / "solve_table", rule]
            memory, large, small = self.best([self.tools / "set_memory"], [*solve, 10**8], [*solve, 10**7])
            self.report(
                f"{rule}: time ({large.seconds:.2f} s against {memory.seconds:.2f} s)",
                large.seconds / memory.seconds,
                "x",
                3,
            )
            self.report(f"{rule}: against 10^7 balls", large.seconds / small.seconds, "x", 12)
            self.report(f"{rule}: memory", large.megabytes, "MB", 500)

    def compare(self, name: str, ours: Cost, yardstick: Cost, most: float | None) -> None:
        figures = f"{ours.seconds:.3f} s against {yardstick.seconds:.3f} s, {ours.megabytes:.0f} MB"
        self.report(f"{name} ({figures})", ours.seconds / yardstick.seconds, "x", most)

    def takes(self) -> None:
        """query under a take set, against the sieve"""
        (self.folder / "takes.txt").write_text("".join(f"{prime - 1}\n" for prime in primes_to(10_000_001)))
        for name, balls, most, runs in TAKE_SETS:
            # The extra take changes no set of powers, but keeps query from answering by their pattern.
            listed = "1," * name.startswith("powers") + name
            takes = ["--takes-file", "takes.txt"] if name == "primes-1" else ["--takes", listed]
            commands = [self.tools / "sieve", name, balls], [self.balltab, "query", *takes, balls, "--format=json"]
            sieve, ours = self.best(*commands, runs=runs)
            assert (self.output(commands[0]) == "wins\n") == json.loads(self.output(commands[1]))["wins"]
            self.compare(f"{name} at {balls:,}", ours, sieve, most)
        small, large = self.best(*([self.balltab, "query", "--takes", "primes", n] for n in (10**6, 10**7)))
        self.compare("primes at 10^7 against 10^6", large, small, 15)

    def runs(self) -> None:
        """a summary of 10^7 piles under long runs of takes, against the default game's"""
        summary = [
            self.balltab,
            "build",
            "--shape",
            "summary",
            "--balls",
            10**7,
            "-q",
            "-o",
            "/dev/null",
            "--format=csv",
        ]
        for game in "--takes 1-100000", "--takes 2-100000", "--takes 2- --rule left/2":
            default, ours = self.best(summary, [*summary, *game.split()], runs=3)
            self.compare(game, ours, default, 3)

    def conditions(self) -> None:
        """--only-if at 10^6 balls, against trial division and against 10^5"""
        divisors = "balls % take == 0 and take < balls"
        query = [self.balltab, "query", "--format=json", "--only-if"]
        commands = [self.tools / "divisor_loop", 10**6], [*query, divisors, 10**6]
        loop, ours = self.best(*commands, runs=5)
        assert int(self.output(commands[0])) == json.loads(self.output(commands[1]))["winning_takes"][0]
        self.compare("proper divisors, against the loop", ours, loop, 1.5)
        for name, command in (
            ("proper divisors", [*query, divisors]),
            ("their Grundy values", [self.balltab, "sum", "--only-if", divisors]),
            ("one or half", [*query, "take == 1 or take == floor(balls/2)"]),
            ("is_prime(take+1)", [*query, "is_prime(take+1)"]),
            ("at least half", [*query, "take >= balls/2"]),
        ):
            small, large = self.best([*command, 10**5], [*command, 10**6], runs=5)
            self.compare(name, large, small, 40)

    def against_loop(self, command: str, condition: str, balls: int, most: float | None) -> float:
        value = "wins" if command == "query" else "grundy"
        loop = [self.tools / "condition_loop", value, condition, balls]
        ours = [self.balltab, command, "--format=json", "--only-if", condition, balls]
        answer = json.loads(self.output(ours))
        assert int(self.output(loop)) == (answer if command == "query" else answer["piles"][0])[value]
        loop_cost, our_cost = self.best(loop, ours, runs=5)
        self.compare(f"{command} {condition} at {balls:,}", our_cost, loop_cost, most)
        return our_cost.seconds / loop_cost.seconds

    def loops(self) -> None:
        """conditions that cannot skip, against two loops in C"""
        ratios = [self.against_loop(*case, 3) for case in TUNED_CONDITIONS]
        self.report("their geometric mean", statistics.geometric_mean(ratios), "x", 1.5)
        for case in FURTHER_CONDITIONS:
            self.against_loop(*case, None)

    def patterns(self) -> None:
        """query at 10^18 balls, against allocating and setting 400 MB"""
        for game in HUGE_GAMES:
            memory, ours = self.best([self.tools / "set_memory"], [self.balltab, "query", *game.split(), 10**18])
            has_target = "100000" not in game
            self.compare(game, ours, memory, 0.1 if has_target else None)
            self.report(f"{game}: memory", ours.megabytes, "MB", 50 if has_target else None)
        for command in "query", "sum":
            affine, rounded = self.best(*([self.balltab, command, "--rule", rule, 10**18] for rule in HALVES))
            self.compare(f"{command} under floor(left/2), against left/2", rounded, affine, 2)
            self.report(f"{command} under floor(left/2): memory", rounded.megabytes / affine.megabytes, "x", 2)
        seek = [self.balltab, "pattern", "--takes"]
        small, large = self.best([*seek, "1,2,300000"], [*seek, "1,2,3000000"])
        self.compare("the period of 1,2,3000000 against 1,2,300000", large, small, 15)

    def csv(self) -> None:
        """a 10,000 x 10,000 grid, against writing as many ready-made bytes"""
        build = [self.balltab, "build", "-q", "--balls", 10000, "-o"]
        self.output([*build, "ours.csv"])
        size = (self.folder / "ours.csv").stat().st_size
        raw, ours = self.best([self.tools / "write_bytes", "out.csv", size], [*build, "out.csv"])
        (textbook,) = self.best([self.tools / "textbook", "out.csv"], runs=1)
        assert filecmp.cmp(self.folder / "ours.csv", self.folder / "out.csv", shallow=False)
        self.report(
            f"balltab: time ({ours.seconds:.3f} s against {raw.seconds:.3f} s)", ours.seconds / raw.seconds, "x", 2.5
        )
        self.report("balltab: memory", ours.megabytes, "MB", 20)
        self.report(f"textbook: time ({textbook.seconds:.2f} s)", textbook.seconds / raw.seconds, "x")
        self.report("textbook: memory", textbook.megabytes, "MB")

    def verify(self) -> None:
        """a table of a million rows that is lined up between spaces, against the same with commas"""
        self.output([self.balltab, "build", "-q", "--shape", "long", "--balls", 1000, "-o", "commas.csv"])
        rows = [line.split(",") for line in (self.folder / "commas.csv").read_text().splitlines()]
        lines = (f"{balls:>5}  {limit:>5}  {win:>3}\n" for balls, limit, win in rows)
        (self.folder / "spaces.txt").write_text("".join(lines))
        commas, spaces = self.best([self.balltab, "verify", "commas.csv"], [self.balltab, "verify", "spaces.txt"])
        self.compare("between spaces", spaces, commas, 3)
        self.report("between spaces: memory", spaces.megabytes, "MB", 20)

    def reading(self) -> None:
        """a takes file that is lined up with tabs, against commas; a wide table with remarks, against a tenth of it"""
        for name, gap in ("commas.csv", ","), ("tabs.txt", "\t\t"):
            rows = (f"jab{gap}{take}{gap}11\n" for take in range(1, 10**6 + 1))
            (self.folder / name).write_text(f"name{gap}take{gap}cost\n" + "".join(rows))
        query = [self.balltab, "query", 9, "--takes-file"]
        commas, tabs = self.best([*query, "commas.csv"], [*query, "tabs.txt"])
        self.compare("a million takes between tabs", tabs, commas, 3)
        for count in 5_000, 50_000:
            labels = ["name", "balls", *(f"limit_{limit}" for limit in range(1, count + 1))]
            row = " ".join("1".ljust(len(label)) for label in labels)
            (self.folder / f"{count}.txt").write_text(f"{' '.join(labels)}\n{row}\n\n" + "Unfinished\n" * count)
        small, large = self.best([self.balltab, "verify", "5000.txt"], [self.balltab, "verify", "50000.txt"])
        self.compare("50,000 limits and remarks between spaces", large, small, 15)

    def grundy(self) -> None:
        """Grundy values by pile"""
        by_pile = [self.balltab, "build", "-q", "--shape", "piles", "--value", "grundy", "-o", "out.csv"]
        squares = [*by_pile, "--takes", "squares", "--balls", 4 * 10**6]
        loop, ours = self.best([self.tools / "grundy_loop", "squares", 4 * 10**6], squares, runs=3)
        self.compare("squares to 4,000,000, against the loop", ours, loop, 1)
        small, large = self.best(*([self.balltab, "sum", "--takes", "primes", n] for n in (10**6, 10**7)))
        self.compare("primes to 10^7 against 10^6", large, small, 25)

    def explain(self) -> None:
        """query --explain at 10^6 balls, against 10^5"""
        for game, most in EXPLAINED_GAMES:
            explain = [self.balltab, "query", "--explain", *game.split()]
            small, large = self.best([*explain, 10**5], [*explain, 10**6], runs=3)
            self.compare(game, large, small, most)
            self.report(f"{game}: memory", large.megabytes, "MB", most and 300)
        explain = [self.balltab, "query", "--explain", "--rule", "take-1"]
        small, large = self.best([*explain, 10**4], [*explain, 10**5], runs=3)
        self.compare("--rule take-1, at 10^5 against 10^4", large, small, None)

    def reasons(self) -> None:
        """query --explain past the analysis, against the same query without it"""
        for game, balls in REASONED_GAMES:
            query = [self.balltab, "query", *game.split(), balls]
            plain, explained = self.best(query, [*query, "--explain"])
            self.compare(game, explained, plain, max(2, 1 + 0.1 / plain.seconds))
            self.report(f"{game}: memory", explained.megabytes / plain.megabytes, "x", 2)

    def header(self) -> None:
        """writing a packed header for 10^6 balls, against gcc -c on the flat one"""
        (self.folder / "use.c").write_text('#include "t.h"\nbool f(uint32_t n) { return t_wins(n, n); }\n')
        for rule in "take", "2*take", "3*take", "10*take":
            build = [self.balltab, "build", "-q", "--rule", rule, "--balls", 10**6]
            self.output([*build, "--layout", "flat", "-o", "t.h"])
            gcc, ours = self.best(["gcc", "-c", "use.c"], [*build, "-o", "out.h"], runs=3)
            self.compare(rule, ours, gcc, 0.25)
        for game in "--rule take", "--rule 2*take", "--rule left/2", "--takes 1,3,4":
            memory, ours = self.best(
                [self.tools / "set_memory"],
                [self.balltab, "build", "-q", "--layout=pattern", *game.split(), "-o", "out.h"],
                runs=3,
            )
            self.compare(f"pattern, {game}, against setting 400 MB", ours, memory, 0.1)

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
        methods = [bench.solve, bench.takes, bench.runs, bench.conditions, bench.loops, bench.grundy]
        methods += [bench.explain, bench.reasons, bench.patterns, bench.csv, bench.verify, bench.reading]
        methods += [bench.header, bench.packer, bench.lookup]
        sections: dict[str, Callable[[], None]] = {method.__name__: method for method in methods}
        if not set(names) <= set(sections):
            sys.exit(f"the sections are {', '.join(sections)}")
        for name in names or sections:
            print(f"{name}: {sections[name].__doc__}", flush=True)
            sections[name]()
        return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
