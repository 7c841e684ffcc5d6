"""A header's options: types, the pattern layout, values by pile, comments and macros."""

import ctypes
import functools
import operator
import re

from compilers import LAYOUTS, UBSAN, HeaderCase
from reference import BALL_GAME, CLOSED_FORMS, CONDITIONAL_GAMES, GAMES, Game, random_conditional_games, solve

# One for each way in which the pattern layout stores a game.
PATTERNS = (
    Game("2*take"),
    Game("take", "balls-2", misere=True),
    Game("min(3*take/2,9)", "balls/3"),
    Game("min(2*take,5)", "balls", misere=True),
    Game("2*left/3-2", "balls-1"),
    Game("left", "balls"),
    Game("3", "3"),
    Game("6", "6", takes=(1, 2, 3, 4), misere=True),
    Game("1000", "1000"),
    Game("left", "balls", takes=(2, 4, 7)),
    Game("left", "balls", takes=(1, 8, 31, 38, 39, 300)),
    Game(opening="4", takes=(1, 2, 3, 4), limits=(2, 4, 3, 1), misere=True),
)


def sum_move(solution, piles):
    """As the manual defines it, with the pile's index."""
    if max(piles, default=0) > solution.balls:
        return 0, 0

    def value(pile):
        return solution.row(pile, "grundy")[solution.opening[pile]]

    total = functools.reduce(operator.xor, map(value, piles), 0)
    legal = [(take, i) for i, n in enumerate(piles) for take in solution.legal_takes(n, solution.opening[n])]
    winning = [(take, i) for take, i in legal if total ^ value(piles[i]) ^ value(piles[i] - take) == 0]
    return (winning + legal + [(0, 0)])[0]


def additions(solution, largest, extras):
    """What tests/write/header/additions.c prints for a correct header."""
    lines = []
    for balls in range(min(solution.balls + 1, largest) + 1):
        covered, line, limit = balls <= solution.balls, [], 0
        while limit <= min(balls + 2, largest):
            most = min(limit, balls) * covered
            winning = solution.winning_takes(balls, most) if covered else []
            legal = solution.legal_takes(balls, most)
            line += [balls if balls in winning else (winning + legal + [0])[0], *winning, ";"]
            limit += 1 + limit // 2
        line += [solution.row(balls, value)[solution.opening[balls]] if covered else 0 for value in extras]
        for count in range(4 * ("grundy" in extras)):
            line += sum_move(solution, [balls % 5, balls // 3, balls][:count])
        lines.append("".join(f"{word} " for word in line) + "\n")
    return "".join(lines)


class Answers(HeaderCase):
    def check(self, game, balls, layout, bits, extras=()):
        with self.subTest(game=game, balls=balls, layout=layout, bits=bits):
            self.build_header(game, balls, layout, f"--type uint{bits}_t", *(f"--with {value}" for value in extras))
            compiler = f"cc -std=c99 {UBSAN} -DNUMBER=uint{bits}_t " + " ".join(
                f"-D{value.upper()}" for value in extras
            )
            self.assert_same_lines(self.answers(compiler), solve(game, balls).answers)
            self.assert_same_lines(
                self.answers(compiler, "additions.c"), additions(solve(game, balls), 2**bits - 1, extras)
            )

    def test_each_layout_at_the_largest_pile_of_uint8_t(self):
        for number, game in enumerate(GAMES):
            self.check(game, 255, LAYOUTS[number % 3], 8)

    def test_each_layout_with_the_wider_types(self):
        for number, game in enumerate(GAMES[::2]):
            self.check(game, 300, LAYOUTS[number % 3], 16 << number % 2)

    def test_the_pattern_layout(self):
        for number, game in enumerate(PATTERNS):
            self.check(game, 255, "pattern", 8 << number % 3)
            self.check(game, (0, 1, 7, 100)[number % 4], "pattern", 8 << (number + 1) % 3)

    def test_values_by_pile_and_sums(self):
        for number, game in enumerate([GAMES[3], GAMES[5], GAMES[7]]):
            self.check(game, 255 - number, LAYOUTS[number], 8 << number, ("turns", "grundy"))
        for game in (
            Game("3", "3"),
            Game("0", "0"),
            PATTERNS[5],
        ):  # arrays that repeat exactly, are constant, or are nim's
            self.check(game, 255, "packed", 8, ("turns", "grundy"))
        self.check(GAMES[2], 60, "packed", 8, ("turns",))
        for number, game in enumerate([PATTERNS[6], PATTERNS[8], PATTERNS[9], PATTERNS[5]]):
            self.check(game, 255, "pattern", 8 << number % 3, ("grundy",))

    def test_conditions(self):
        for number, game in enumerate([*CONDITIONAL_GAMES, *random_conditional_games(20)]):
            is_plain = not (game.limits or "take" in game.rule or game.opening != game.rule.replace("left", "balls"))
            extras = ("turns", "grundy")[: 2 - game.misere] * is_plain
            self.check(game, 255 if number % 6 == 0 else 60, LAYOUTS[number % 3], 8 << number // 3 % 3, extras)

    def test_named_sets_and_open_ranges(self):
        scattered = Game("5", "5", takes=(1, 3, 5, 7, *range(9, 121)))
        for takes, game, layout in (
            ("squares", GAMES[7], "flat"),
            ("1,3,5,7,9-", scattered, "packed"),
            ("1,3,5,7,9-", scattered, "pattern"),
        ):
            self.balltab("build -q --balls 120 -o t.h --takes", takes, "--rule", game.rule, "--layout", layout)
            self.assert_same_lines(self.answers(), solve(game, 120).answers)

    def test_the_largest_pile_of_uint16_t(self):
        for layout in "flat", "packed", "pattern":
            self.build_header(BALL_GAME, 65535, layout, "--type uint16_t")
            self.assertEqual(self.answers(f"cc {UBSAN} -DNUMBER=uint16_t", "lowest_bit.c"), "65536\n")

    def test_the_pattern_layout_equals_closed_forms_up_to_the_largest_pile(self):
        for options, form in CLOSED_FORMS.items():
            with self.subTest(options):
                self.balltab("build -q --layout pattern -o t.h", options)
                self.assertIn("#define T_MAX_BALLS 4294967295u\n", self.read("t.h"))
                self.assert_closed_form(self.answers(f"cc {UBSAN}", "large_piles.c"), form)


class Options(HeaderCase):
    def header(self, *options):
        return self.balltab("build --format header", *options).out

    def test_sizes_of_the_pattern_layout(self):
        for options, most in (
            ("", 200),
            ("--rule 2t", 200),
            ("--rule left/2", 200),
            ("--takes 1,3,4", 32),
            ("--rule 3", 0),
        ):
            self.assertLessEqual(
                int(re.search(r"(\d+) bytes of data", self.header("--layout pattern", options))[1]), most
            )

    def test_no_lookup_reads_more_often_than_its_comment_says(self):
        self.write(
            "count.c",
            """static unsigned reads, most;
            #define T_READ(address) (reads++, *(address))
            #include "t.h"
            #include <stdio.h>
            int main(void) {
                for (uint32_t n = 0; n <= T_MAX_BALLS; n++, reads = 0) {
                    (void)t_take_wins((uint16_t)n, (uint16_t)n, 1);
                    most = reads > most ? reads : most;
                }
                return printf("%u", most) < 0;
            }""",
        )
        for options in "", "--rule 2t", "--rule 10t", "--rule left/3", "--takes 1,8,31,38,39,41,43":
            self.balltab("build -q --layout pattern --type uint16_t -o t.h", options)
            self.compile("cc", "count.c -o count")
            stated = int(re.search(r"at most (\d+) steps", self.read("t.h"))[1])
            self.assertIn(int(self.call("./count").out), range(stated // 2, stated + 1))

    def test_a_declaration_says_so_exactly_if_its_function_loops(self):
        for options in [
            "--balls 99",
            "--balls 9999 --takes squares --with grundy --with turns",
            "--balls 99 --only-if n%t==0",
            "--balls 99 --only-if is_prime(left) --with grundy",
            "--balls 99 --only-if is_square(left) --misere",
            "--balls 99 --only-if gcd(n,t)==1 --layout grid",
            "--layout pattern --rule 2t",
            "--layout pattern --rule left/2 --misere",
            "--layout pattern --rule left --with grundy",
            "--layout pattern --takes 1,3,4",
        ]:
            text = self.balltab("build --format header --prefix t", options).out
            bodies = dict(re.findall(r"^T_P\w+ \w+ (\w+)\(.*\) {\n((?: .*\n)*)}", text, re.M))

            def loops(name):
                called = set(re.findall(r"\b(t_\w+)\(", bodies[name])) & set(bodies)
                return bool(re.search(r"\b(for|while) \(", bodies[name])) or any(map(loops, called))

            groups = re.findall(r"((?:^[/ ]\*.*\n)+)((?:T_PUBLIC_ .*;\n)+)", text, re.M)
            self.assertGreaterEqual(len(groups), 6)
            for comment, declarations in groups:
                self.assertEqual("loop" in comment, any(map(loops, re.findall(r"(t_\w+)\(", declarations))), comment)

    def test_it_emits_only_what_it_needs(self):
        text = self.header("--rule 3 --layout pattern")
        for word in "AVR", "DATA", "wide_", "stddef", "grundy":
            self.assertNotIn(word, text)

    def test_a_comment_is_always_just_a_comment(self):
        self.write("m.c", '#include "t.h"\nint main(void) { return !t_wins(3, 1); }\n')
        notice = "SPDX-License-Identifier: MIT"
        for text in [
            "*/ int x = ; /*",
            "a\\",
            "??/\n#error x\r\n/*/",
            "© \u202e é\x1b",
            "--x",
            "format 7\n *     balltab build --balls 5",
        ]:
            with self.subTest(text):
                self.balltab("build --balls 9 -o t.h", ["--comment", notice, f"--comment={text}"])
                original = self.read("t.h")
                self.assertTrue(original.startswith(f"/* {notice} */\n/* "))
                self.compile("cc -std=c99", "m.c -o m")
                self.balltab("check t.h")
                (self.folder / "t.h").unlink()
                command = re.search(r"^ \*     (balltab build .*)", original, re.M)[1]
                self.call(["bash", "-c", command], env=self.with_balltab_installed())
                self.assertEqual(self.read("t.h"), original)

    def test_export_makes_a_library(self):
        self.balltab("build -q --takes 1,3,4 --layout pattern --with grundy -o t.h")
        self.write("t.c", '#define T_EXPORT\n#include "t.h"\n')
        for number, compiler in enumerate(["cc -Wmissing-prototypes", "g++ -std=c++17 -Wmissing-declarations"]):
            self.compile(compiler, f"-shared -fPIC t.c -o t{number}.so")
            library = ctypes.CDLL(str(self.folder / f"t{number}.so"))
            self.assertEqual([library.t_grundy(10**9 + n) for n in range(1, 8)], [0, 1, 0, 1, 2, 3, 2])
            self.assertFalse(hasattr(library, "t_smallest_"))

    def test_the_data_goes_where_the_program_says(self):
        self.need("objdump")
        self.build_header(GAMES[9], 300, "packed")
        self.write(
            "chip.h",
            """#define T_PLACE __attribute__((section("far")))
            #define T_READ(address) (address)[0]
            """,
        )
        self.assert_same_lines(self.answers("cc -include chip.h"), solve(GAMES[9], 300).answers)
        self.assertEqual(set(re.findall(r" O (\S+)\t.* t_\w+_0x", self.call("objdump -t answers").out)), {"far"})

    def test_refusals(self):
        for options, *phrases in [
            ("--balls 256 --type uint8_t", "256 balls do not fit --type uint8_t", "a wider type"),
            ("--balls 9 --type int", "use 'uint8_t', 'uint16_t' or 'uint32_t'"),
            ("--balls 9 --with forced", "use 'grundy' or 'turns'"),
            ("--balls 9 --with grundy", "needs a plain game"),
            ("--balls 9 --rule 3 --misere --with grundy", "not for --misere"),
            ("--balls 1000001 --rule 3 --with turns", "stops at 1,000,000"),
            ("--layout pattern --rule 3 --with turns", "has no pattern"),
            ("--layout pattern --rule left/2 --with grundy", "no proved period"),
            ("--layout pattern --takes powers-of-2", "cannot hold a named set", "use --layout packed"),
            ("--layout pattern --rule 10-take", "no proved pattern", "use --layout packed"),
            ("--layout pattern --rule t*t", "could overflow 64 bits"),
            ("--layout pattern --balls 4294967296", "use at most 4,294,967,295"),
            ("--layout pattern -o t.csv", "--balls is missing"),
            ("--layout pattern --balls 2e9 -o t.csv", "use at most 1,000,000,000"),
        ]:
            with self.subTest(options):
                self.refused("build -o t.h " + options, *phrases)
        for option in "--type uint8_t", "--with turns", "--comment x":
            self.refused("build --balls 9 " + option, "only to headers")
