"""Compiles generated headers under the warnings that the manual promises silence for."""

import re

from harness import ROOT, Case
from reference import GAMES

LAYOUTS = ("flat", "packed", "grid")
PROGRAMS = ROOT / "tests/write/header"
WARNINGS = (
    "-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wcast-qual -Wundef -Werror"
)
# These know few warnings. Without its last flag, the linker warns of pcc's own start-up code.
SMALL_COMPILERS = {"tcc": "-Wall -Werror", "pcc": "-Wall -Werror -Wl,-z,noexecstack"}
UBSAN = "-fsanitize=undefined -fsanitize-undefined-trap-on-error"

# Between them: every helper, 64-bit steps, misere play, both lookups by take, each layout and each type.
SAMPLES = [
    (GAMES[9], "packed", 8),
    (GAMES[10], "flat", 16),
    (GAMES[6], "grid", 8),
    (GAMES[11], "packed", 32),
    (GAMES[1], "pattern", 16),
]


def number_flag(bits):
    """What tests/write/header/widen.h needs for a header of this type."""
    return f" -DNUMBER=uint{bits}_t" * (bits < 32)


class HeaderCase(Case):
    def compile(self, compiler, *parts, **options):
        """`compiler` may carry flags. The test's folder is on the include path."""
        name = compiler.split()[0]
        self.need(name)
        flags = SMALL_COMPILERS.get(name, WARNINGS)
        flags += " -Wold-style-cast -x c++" if name.endswith("++") else ""
        done = self.call(compiler, flags, "-I.", ["-I", PROGRAMS], *parts, **options)
        if done.returncode == 0:
            self.assertEqual(done.err, "")
        return done

    def build_header(self, game, balls, layout, *more):
        self.balltab("build -q -o t.h --balls", balls, "--layout", layout, game.options(self), *more)

    def answers(self, compiler="cc -std=c99 -O1", program="answers.c"):
        self.compile(compiler, PROGRAMS / program, "-o answers")
        return self.call("./answers").out

    def simulate(self, compiler, program, *more, chip="atmega328p"):
        self.compile(compiler, f"-mmcu={chip} -o t.elf", PROGRAMS / program, *more)
        done = self.call(f"simavr -m {chip} -f 16000000 t.elf", timeout=60)
        return "".join(line + "\n" for line in re.findall(r"\[32m([\d ]+)\.", done.out + done.err))

    def assert_closed_form(self, printed, form):
        """`printed` is from large_piles.c, and `form` from CLOSED_FORMS."""
        smallest, opening, rule = form
        rows = [list(map(int, line.split())) for line in printed.splitlines()]
        self.assertEqual(len(rows), 640)
        for balls, *answers in rows:
            take = smallest(balls) if balls else 0
            limit = min(rule(take, balls - take), balls - take) if take else 0
            self.assertEqual(answers, [take, max(0, min(opening(balls), balls)), limit, take > 0], balls)
