"""Headers under every compiler and standard that the manual names, and on a simulated AVR."""

import re

from compilers import LAYOUTS, PROGRAMS, HeaderCase
from reference import BALL_GAME, GAMES, solve

C_STANDARDS = ("c99", "c11", "c17", "c2x")
CXX_STANDARDS = ("c++11", "c++14", "c++17", "c++20")

# Between them: every helper, 64-bit steps, misere play, and both lookups by take.
SAMPLES = list(zip((GAMES[9], GAMES[10], GAMES[6], GAMES[11]), ("packed", "flat", "grid", "packed")))


class Portability(HeaderCase):
    def check(self, compiler, standards, run=True):
        """Each standard, and each sample, is compiled unused, then used."""
        self.write("unused.c", '#include "t.h"\n#include "t.h"\n')
        for number, (game, layout) in enumerate(SAMPLES):
            self.build_header(game, 300, layout)
            for standard in standards:
                self.compile(f"{compiler} -std={standard}", "-c unused.c")
            command = f"{compiler} -std={standards[number % len(standards)]} -O2"
            if run:
                self.assert_same_lines(self.answers(command), solve(game, 300).answers)
            else:
                self.write("used.c", '#include "t.h"\nuint32_t f(uint32_t n) { return t_move(n, t_next_limit(t_opening_limit(n), n)) + t_wins(n, n); }\n')
                self.compile(command, "-c used.c")

    def test_gcc(self):
        self.check("gcc", C_STANDARDS)

    def test_clang(self):
        self.check("clang", C_STANDARDS)

    def test_tcc(self):
        self.check("tcc", ["c99", "c11"])

    def test_gxx(self):
        self.check("g++", CXX_STANDARDS)

    def test_clangxx(self):
        self.check("clang++", CXX_STANDARDS)

    def test_freestanding_arm(self):
        self.check("arm-none-eabi-gcc -ffreestanding -mthumb -mcpu=cortex-m0", C_STANDARDS, False)

    def test_lookups_are_constant_expressions(self):
        self.write(
            "constant.c",
            """#include "t.h"
            static_assert(t_wins(44, t_opening_limit(44)) && !t_wins(64, 63), "wins");
            static_assert(t_move(44, 43) == 4 && t_winning_take(44, 3) == 0, "take");
            static_assert(t_next_limit(4, 40) == 4 && t_is_legal(44, 4, 4), "rule");
            static_assert(!t_covers(301) && !t_wins(301, 301), "edge");
            """,
        )
        for layout in LAYOUTS:
            self.build_header(BALL_GAME, 300, layout)
            for compiler in "g++", "clang++", "avr-g++ -mmcu=atmega328p":
                self.compile(compiler + " -std=c++17", "-c constant.c")


class Avr(HeaderCase):
    def setUp(self):
        super().setUp()
        self.need("avr-gcc", "simavr")

    def simulate(self, compiler, program, *more, chip="atmega328p"):
        self.compile(compiler, f"-mmcu={chip} -o t.elf", PROGRAMS / program, *more)
        done = self.call(f"simavr -m {chip} -f 16000000 t.elf", timeout=60)
        return "".join(line + "\n" for line in re.findall(r"\[32m([\d ]+)\.", done.out + done.err))

    def test_each_layout_on_an_atmega328p(self):
        for number, (game, layout) in enumerate([(BALL_GAME, each) for each in LAYOUTS] + SAMPLES):
            compiler = ("avr-gcc -std=c99 -Os", "avr-g++ -std=c++17 -Os", "avr-gcc -std=c11 -O0")[number % 3]
            with self.subTest(game=game, layout=layout, compiler=compiler):
                self.build_header(game, 300, layout)
                answers = self.simulate(compiler, "answers.c")
                self.assert_same_lines(answers, solve(game, 300).few_answers)

    def test_tables_far_larger_than_its_ram(self):
        for balls, layout in (15000, "flat"), (70000, "packed"):
            self.build_header(BALL_GAME, balls, layout)
            self.assertEqual(self.simulate("avr-gcc -std=c99 -Os", "lowest_bit.c"), f"{balls + 1}\n")

    def test_a_table_past_64_kib_of_flash(self):
        filler = "const char filler{}[30000] __attribute__((progmem)) = {{1}};\n"
        self.write("filler.c", "".join(map(filler.format, range(3))))
        self.write("data.c", '#define T_DEFINE_DATA\n#include "t.h"\n')
        self.build_header(BALL_GAME, 70000, "packed")
        for compiler in "avr-gcc -std=c99 -Os", "avr-g++ -std=c++17 -Os":
            self.call("avr-gcc -mmcu=atmega1284p -c filler.c data.c")
            more = "-DT_SHARED_DATA -x none filler.o data.o"
            self.assertEqual(self.simulate(compiler, "lowest_bit.c", more, chip="atmega1284p"), "70001\n")
            symbols = self.call("avr-nm t.elf").out
            self.assertGreater(int(re.search(r"(\w+) . t_smallest_1", symbols)[1], 16), 0xFFFF)

    def test_a_table_that_cannot_fit_stops_the_compile(self):
        self.write("use.c", '#include "t.h"\n')
        for chip, balls, layout in ("atmega328p", 16383, "flat"), ("atmega2560", 600, "grid"), ("attiny85", 5000, "flat"):
            self.build_header(BALL_GAME, balls, layout)
            done = self.compile(f"avr-gcc -std=c99 -mmcu={chip}", "-c use.c", status=1)
            self.assertIn("too large for this AVR; use --layout packed", done.err)
