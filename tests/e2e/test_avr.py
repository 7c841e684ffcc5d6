"""Headers on AVR: right under simavr, or else stopped by an #error."""

import re

import manual
from compilers import LAYOUTS, PROGRAMS, SAMPLES, HeaderCase, number_flag
from reference import BALL_GAME, CLOSED_FORMS, CONDITIONAL_GAMES, random_conditional_games, solve


class Avr(HeaderCase):
    def setUp(self):
        super().setUp()
        self.need("avr-gcc", "simavr")

    def test_each_layout_on_an_atmega328p(self):
        for number, (game, layout, bits) in enumerate([(BALL_GAME, each, 32) for each in LAYOUTS] + SAMPLES):
            compiler = ("avr-gcc -std=c99 -Os", "avr-g++ -std=c++17 -Os", "avr-gcc -std=c11 -O0")[number % 3]
            with self.subTest(game=game, layout=layout, compiler=compiler):
                balls = 255 if bits == 8 else 300
                self.build_header(game, balls, layout, f"--type uint{bits}_t")
                answers = self.simulate(compiler + number_flag(bits), "answers.c")
                self.assert_same_lines(answers, solve(game, balls).few_answers)

    def test_conditions_on_an_atmega328p(self):
        for number, game in enumerate([*CONDITIONAL_GAMES, *random_conditional_games(14, seed=2)]):
            compiler = ("avr-gcc -std=c99 -Os", "avr-g++ -std=c++17 -O2")[number % 2]
            bits, balls = 8 << number % 3, 200 if number % 5 == 0 else 50
            with self.subTest(game=game, bits=bits, compiler=compiler):
                self.build_header(game, balls, LAYOUTS[number // 3 % 3], f"--type uint{bits}_t")
                answers = self.simulate(compiler + number_flag(bits), "answers.c")
                self.assert_same_lines(answers, solve(game, balls).few_answers)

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
        for chip, balls, layout in (
            ("atmega328p", 16383, "flat"),
            ("atmega2560", 600, "grid"),
            ("attiny85", 5000, "flat"),
        ):
            self.build_header(BALL_GAME, balls, layout)
            done = self.compile(f"avr-gcc -std=c99 -mmcu={chip}", "-c use.c", status=1)
            self.assertRegex(done.err, "too large for (this|any) AVR; use --layout packed or fewer --balls")
        self.balltab("build -q --rule 2t --balls 1e6 -o t.h")
        self.assertIn(
            "AVR; use fewer --balls", self.compile("avr-gcc -std=c99 -mmcu=attiny85", "-c use.c", status=1).err
        )

    def test_the_pattern_layout_up_to_the_largest_pile(self):
        for options, form in CLOSED_FORMS.items():
            with self.subTest(options):
                self.balltab("build -q --layout pattern -o t.h", options)
                self.assert_closed_form(self.simulate("avr-gcc -std=c99 -Os", "large_piles.c"), form)

    def test_a_pgmspace_h_that_leaves_out_io_h_as_in_avr_libc_2_3(self):
        self.write(
            "libc/avr/pgmspace.h",
            """#define PROGMEM __attribute__((__progmem__))
            #define pgm_read_byte(address) (*(const __flash uint8_t *)(uint16_t)(address))
            """,
        )
        self.build_header(BALL_GAME, 100, "flat")
        self.assertEqual(self.simulate("avr-gcc -std=gnu99 -Os -isystem libc", "lowest_bit.c"), "101\n")

    def test_clang(self):
        self.need("clang")
        self.write("lookup.c", '#include "t.h"\nuint16_t lookup(uint16_t n) { return t_winning_take(n, n); }\n')
        self.write(
            "main.c",
            (PROGRAMS / "lowest_bit.c")
            .read_text()
            .replace("t_winning_take(balls, balls)", "lookup((uint16_t)balls)")
            .replace("int main", "uint16_t lookup(uint16_t n);\nint main"),
        )
        clang = "clang --target=avr -Os -isystem /usr/lib/avr/include -c lookup.c -mmcu="
        for balls, layout in (100, "flat"), (1000, "packed"), (1000, "pattern"):
            self.build_header(BALL_GAME, balls, layout, "--type uint16_t")
            self.call(clang + "atmega328p")
            self.assertEqual(
                self.simulate("avr-gcc -std=c99 -Os", self.folder / "main.c", "lookup.o"), f"{balls + 1}\n"
            )
        for chip in "atmega2560", "attiny10":
            self.assertIn("use avr-gcc", self.call(clang + chip, status=1).err)

    def test_clang_reads_terms_of_32_bits(self):
        self.need("clang")
        self.write("lookup.c", '#define T_EXPORT\n#include "t.h"\n')
        names = {"winning_take": 2, "opening_limit": 1, "next_limit": 2}
        declared = "".join(f"uint32_t t_{name}({', '.join(['uint32_t'] * count)});" for name, count in names.items())
        declared += "_Bool t_take_wins(uint32_t, uint32_t, uint32_t);"
        self.write("declared/t.h", f"#include <stdint.h>\n#define T_MAX_BALLS 4294967295u\n{declared}\n")
        for options in "--rule 2*take", "--rule left/2":
            self.balltab("build -q --layout pattern -o t.h", options)
            self.call("clang --target=avr -Os -isystem /usr/lib/avr/include -mmcu=atmega328p -c lookup.c")
            printed = self.simulate("avr-gcc -std=c99 -Os -iquote declared", "large_piles.c", "lookup.o")
            self.assert_closed_form(printed, CLOSED_FORMS[options])

    def test_reduced_cores_read_plain_constants(self):
        """simavr has no such core. On these, an address in flash is already mapped, and needs no offset."""
        self.write("use.c", '#include "t.h"\nuint8_t f(uint8_t n) { return t_move(n, n); }\n')
        self.build_header(BALL_GAME, 100, "flat", "--type uint8_t")
        self.compile("avr-gcc -std=c99 -Os -mmcu=attiny10", "-S use.c")
        self.assertRegex(self.read("use.s"), r"\.rodata\n.*t_smallest")
        self.assertNotRegex(self.read("use.s"), "progmem|lpm|-64|0x40")

    def test_the_manuals_macros_for_other_chips(self):
        self.write(
            "chip.h",
            manual.files("docs/header.md")["chip.h"]
            .replace("<pgmspace.h>", "<avr/pgmspace.h>")
            .replace("NIM_", "T_")
            .replace("nim.h", "t.h"),
        )
        self.build_header(BALL_GAME, 70000, "packed")
        self.assertEqual(self.simulate("avr-gcc -std=c99 -Os -include chip.h", "lowest_bit.c"), "70001\n")

    def test_uint8_t_shrinks_the_code_of_a_turn(self):
        self.write(
            "turn.c",
            '#include "t.h"\nuint8_t turn(uint8_t n, uint8_t k) {'
            ' return t_is_legal(n, t_opening_limit(n), k) ? t_move(n - k, t_next_limit(k, n - k)) : 0; }\n',
        )
        sizes = []
        for bits in 8, 32:
            self.balltab(f"build -q --rule 2t --balls 100 --type uint{bits}_t -o t.h")
            self.call("avr-gcc -std=c99 -Os -mmcu=attiny13 -c turn.c")
            sizes.append(int(self.call("avr-size turn.o").out.split()[6]) - 101)
        self.assertLessEqual(sizes[0], 0.7 * sizes[1], sizes)

    def test_one_macro_without_the_other_stops_the_compile(self):
        self.write("use.c", '#include "t.h"\n')
        self.build_header(BALL_GAME, 100, "flat")
        self.assertIn("define both", self.compile("avr-gcc -mmcu=atmega328p -DT_PLACE=", "-c use.c", status=1).err)
