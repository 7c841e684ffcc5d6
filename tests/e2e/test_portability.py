"""Headers under every compiler and standard that the manual names."""

import re

from compilers import LAYOUTS, SAMPLES, HeaderCase, number_flag
from reference import BALL_GAME, CONDITIONAL_GAMES, GAMES, Game, random_conditional_games, solve

C_STANDARDS = ("c99", "c11", "c17", "c2x")
CXX_STANDARDS = ("c++11", "c++14", "c++17", "c++20")


class Portability(HeaderCase):
    def check(self, compiler, standards, run=True):
        """Each standard, and each sample, is compiled unused, then used."""
        self.write("unused.c", '#include "t.h"\n#include "t.h"\n')
        for number, (game, layout, bits) in enumerate(SAMPLES):
            self.build_header(game, 255, layout, f"--type uint{bits}_t")
            for standard in standards:
                self.compile(f"{compiler} -std={standard}", "-c unused.c")
            command = f"{compiler} -std={standards[number % len(standards)]} -O2"
            if run:
                self.assert_same_lines(self.answers(command + number_flag(bits)), solve(game, 255).answers)
            else:
                self.write(
                    "used.c",
                    '#include "t.h"\nint f(uint8_t n) {'
                    ' return t_play(n, t_next_limit(t_opening_limit(n), n)) > t_wins(n, n); }\n',
                )
                self.compile(command, "-c used.c")

    def test_gcc(self):
        self.check("gcc", C_STANDARDS)

    def test_clang(self):
        self.check("clang", C_STANDARDS)

    def test_tcc(self):
        self.check("tcc", ["c99", "c11"])

    def test_pcc(self):
        """It calls itself GCC 4.3, and lacks what came later."""
        self.check("pcc", ["c99"])
        cases = [(game, layout) for game in (*GAMES, *CONDITIONAL_GAMES) for layout in LAYOUTS]
        cases += [(GAMES[number], "pattern") for number in (0, 2, 3, 5)]
        for number, (game, layout) in enumerate(cases):
            bits, flags = 8 << number // 3 % 3, ("", "-O", "-DT_EXPORT", "-DT_DEFINE_DATA")[number % 4]
            with self.subTest(game=game, layout=layout):
                self.build_header(game, 60, layout, f"--type uint{bits}_t")
                answers = self.answers(f"pcc -std=c99 {flags}" + number_flag(bits))
                self.assert_same_lines(answers, solve(game, 60).answers)

    def test_each_extension_is_used_from_the_version_of_gcc_that_brought_it(self):
        self.need("gcc")
        self.build_header(CONDITIONAL_GAMES[0], 30, "flat")
        for name in "stdbool.h", "stdint.h":
            self.write(name, "")
        brought = {"__attribute__": (4, 0), "#pragma": (4, 6), "-Wshadow": (4, 6), "-Wtautological-compare": (6, 0)}
        for version in (3, 4), (4, 0), (4, 5), (4, 6), (5, 1), (6, 0):
            macros = "-D__GNUC__={} -D__GNUC_MINOR__={}".format(*version)
            text = self.call("gcc -E -P -undef -nostdinc -I. -DT_EXPORT -x c t.h", macros).out
            for extension, first in brought.items():
                self.assertEqual(extension in text, version >= first, (extension, version))
            self.assertEqual(text.count("diagnostic push"), text.count("diagnostic pop"))

    def test_gxx(self):
        self.check("g++", CXX_STANDARDS)

    def test_clangxx(self):
        self.check("clang++", CXX_STANDARDS)

    def test_freestanding_arm(self):
        self.check("arm-none-eabi-gcc -ffreestanding -mthumb -mcpu=cortex-m0", C_STANDARDS, False)

    def test_conditions_are_silent_and_can_be_constant_expressions(self):
        source = ""
        for number, game in enumerate([*CONDITIONAL_GAMES, *random_conditional_games(60, seed=3)]):
            self.balltab(f"build -q --balls 30 -o t{number}.h --type uint{8 << number % 3}_t", game.options(self))
            legal = int(bool(solve(game, 30).legal_takes(12, 6)[-1:] == [6]))
            source += f"""#include "t{number}.h"
                bool f{number}(uint8_t n, uint8_t k) {{ return t{number}_take_wins(n, n, k); }}
                #if defined(__cplusplus) && __cplusplus >= 201402L
                static_assert(t{number}_is_legal(12, 6, 6) == {("false", "true")[legal]}, "legal");
                #endif
                """
        self.write("all.c", source + "\n")
        chips = "avr-gcc -mmcu=atmega2560", "arm-none-eabi-gcc"
        for compiler in "gcc", "clang", "tcc", "pcc", "g++", "clang++", *chips:
            for standard in ("c++11", "c++17") if compiler.endswith("++") else ("c99",):
                self.compile(compiler, f"-std={standard} -O2 -ffreestanding -c all.c")

    def test_every_kind_of_game_compiles_with_and_without_the_export_macro(self):
        games = [*GAMES, *CONDITIONAL_GAMES, *random_conditional_games(20, seed=50)]
        kinds = [(game, f"--layout {layout}") for game in games for layout in LAYOUTS]
        kinds += [(GAMES[number], "--layout pattern") for number in (0, 1, 2, 3, 5)]
        kinds += [(game, "--with grundy --with turns") for game in (GAMES[5], *CONDITIONAL_GAMES[:2])]
        source = ""
        for number, (game, options) in enumerate(kinds):
            bits = 8 << (number + number // 3) % 3
            balls = 255 if number % 4 == 0 else 30  # With 255 and 8 bits, every pile is covered.
            self.balltab(f"build -q --balls {balls} -o t{number}.h --type uint{bits}_t", options, game.options(self))
            solution = solve(game, 30)
            source += f"""#ifdef EXPORT
                #define T{number}_EXPORT
                #endif
                #include "t{number}.h"
                #if !defined(EXPORT) && defined(__cplusplus) && __cplusplus >= 201402L
                static_assert(t{number}_wins(12, 6) == {("false", "true")[solution.row(12)[6]]}, "wins");
                static_assert((t{number}_play(12, 6) != 0) == {str(bool(solution.legal_takes(12, 6))).lower()}, "");
                #endif
                """
        self.write("all.c", source + "\n")
        for compiler in "gcc", "clang", "g++", "clang++":
            for standard in CXX_STANDARDS if compiler.endswith("++") else ("c99", "c17"):
                for macro in "", "-DEXPORT":
                    self.compile(compiler, f"-std={standard} -c all.c", macro)

    def test_an_exported_condition_answers_as_the_reference_does(self):
        for game in CONDITIONAL_GAMES:
            self.build_header(game, 60, "flat")
            self.assert_same_lines(self.answers("g++ -std=c++14 -DT_EXPORT"), solve(game, 60).answers)

    def test_globals_with_the_names_of_arguments_get_no_warning_but_the_programs_own_do(self):
        start = 'int balls, limit, take, left, pile, value, count, at;\n#include "t.h"\n#include "t.h"\n'
        self.write("quiet.c", start)
        self.write("own.c", start + "int twice(int balls) { return 2 * balls; }\n")
        for game, layout, bits in *SAMPLES, (CONDITIONAL_GAMES[1], "flat", 32), (Game("3", "3"), "pattern", 32):
            self.build_header(game, 255, layout, f"--type uint{bits}_t")
            for compiler in "gcc", "clang", "g++", "clang++", "avr-gcc -mmcu=atmega328p":
                self.compile(compiler, "-c quiet.c")
                errors = re.findall(r"(?m)^(\S+?):.* error: ", self.compile(compiler, "-c own.c", status=1).err)
                self.assertEqual(errors, ["own.c"], compiler)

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
        for layout in *LAYOUTS, "pattern":
            self.build_header(BALL_GAME, 300, layout)
            for compiler in "g++", "clang++", "avr-g++ -mmcu=atmega328p":
                self.compile(compiler + " -std=c++17", "-c constant.c")

    def test_constant_expressions_under_the_macros_of_msvc(self):
        self.write("constant.c", '#include "t.h"\nstatic_assert(t_play(44, 43) == 4, "play");\n')
        for layout in "flat", "pattern":
            self.build_header(BALL_GAME, 300, layout)
            self.compile(
                "g++ -std=c++17",
                "-E -D_MSVC_LANG=201703L -U__cplusplus -D__cplusplus=199711L -w constant.c -o constant.ii",
            )
            self.call("g++ -std=c++17 -c constant.ii")

    def test_no_warning_at_a_call_or_alone_under_every_warning_of_clang(self):
        self.need("clang")
        self.write(
            "use.c", '#include "t.h"\nint main(void) { return t_wins(9, t_opening_limit(9)) && t_play(9, 8) > 1; }\n'
        )
        for game, layout, bits in SAMPLES:
            self.build_header(game, 255, layout, f"--type uint{bits}_t")
            for compiler in "clang", "clang -x c++ -std=c++17":
                self.assertNotRegex(
                    self.call(compiler, "-Weverything -fsyntax-only use.c").err, r"(?m)^use.c:\d+:\d+: warning"
                )
            self.compile("clang", "-fsyntax-only -x c t.h")
