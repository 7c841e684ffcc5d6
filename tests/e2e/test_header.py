"""What a header answers for other games, and how it behaves in someone else's project."""

import difflib
import re

from compilers import LAYOUTS, PROGRAMS, UBSAN, HeaderCase, number_flag
from reference import BALL_GAME, GAMES, random_games, solve


class Answers(HeaderCase):
    def check(self, game, balls, layout, bits=32):
        with self.subTest(game=game, balls=balls, layout=layout):
            self.build_header(game, balls, layout, f"--type uint{bits}_t")
            answers = self.answers(f"cc -std=c99 {UBSAN}" + number_flag(bits))
            self.assert_same_lines(answers, solve(game, balls).answers)

    def test_each_kind_of_game_in_each_layout(self):
        for game in GAMES:
            for layout in LAYOUTS:
                self.check(game, 120, layout)

    def test_tables_smaller_than_their_takes(self):
        for number, game in enumerate(GAMES):
            self.check(game, number % 2, LAYOUTS[number % 3])

    def test_random_games(self):
        for number, game in enumerate(random_games(30)):
            self.check(game, 30, LAYOUTS[number % 3], 8 << number // 3 % 3)

    def test_a_million_piles(self):
        self.balltab("build --balls 1e6 -o t.h")
        self.compile("cc -O1", PROGRAMS / "lowest_bit.c", "-o check")
        self.assertEqual(self.call("./check").out, "1000001\n")


class Manners(HeaderCase):
    def header(self, *options):
        return self.balltab("build --format header", *options).out

    def test_default_layout(self):
        self.assertIn("--layout flat", self.header("--balls 2000"))
        self.assertIn("--layout packed", self.header("--balls 2001"))

    def test_banner_states_the_true_data_size(self):
        self.need("nm")
        self.write("data.c", '#define T_DEFINE_DATA\n#include "t.h"\nchar stated[T_DATA_BYTES_];\n')
        for game in BALL_GAME, GAMES[9]:
            for layout in LAYOUTS:
                self.build_header(game, 700, layout)
                self.compile("cc", "-c data.c")
                symbols = re.findall(r" (\w+) \w (t_\w+_0x|stated)", self.call("nm -S data.o").out)
                stated, *sizes = [int(size, 16) for size, _ in symbols]
                self.assertEqual(stated, sum(sizes))
                self.assertIn(f" {stated} bytes of data, format 2.", self.read("t.h"))

    def test_one_more_ball_changes_few_lines(self):
        before, after = (self.header("--balls", balls).splitlines() for balls in (1000, 1001))
        changed = [line for line in difflib.ndiff(before, after) if line[0] in "+-"]
        self.assertLessEqual(len(changed), 16)

    def test_two_prefixes_in_one_file(self):
        self.balltab("build --balls 50 -o a.h")
        self.balltab("build --balls 5000 --rule 2t -o b.h")
        self.write(
            "m.c", '#include "a.h"\n#include "b.h"\nint main(void) { return !(a_wins(3, 2) && !b_wins(3, 2)); }\n'
        )
        self.compile("cc", "m.c -o m")
        self.call("./m")

    def test_two_tables_under_one_prefix_do_not_compile(self):
        self.balltab("build --balls 50 --prefix p -o a.h")
        self.write("m.c", '#include "a.h"\n#include "b.h"\n')
        for options in "--balls 51 --prefix p", "--balls 50 --prefix p --opening n", "--balls 50 --prefix P":
            self.balltab("build -o b.h", options)
            self.assertIn("two different tables", self.compile("cc", "-c m.c", status=1).err)

    def test_two_tables_under_one_prefix_stay_apart_across_files(self):
        self.balltab("build --balls 50 --prefix p -o a.h")
        self.balltab("build --balls 50 --prefix p --rule 2t -o b.h")
        self.write("a.c", '#include "a.h"\nbool b(void);\nint main(void) { return !p_wins(3, 2) || b(); }\n')
        self.write("b.c", '#include "b.h"\nbool b(void) { return p_wins(3, 2); }\n')
        self.compile("g++ -std=c++17", "a.c b.c -o m")
        self.call("./m")
        self.write("data.c", '#define P_DEFINE_DATA\n#include "a.h"\n')
        done = self.compile("cc -DP_SHARED_DATA", "a.c b.c data.c -o m", status=1)
        self.assertIn("p_smallest_0x", done.err)

    def test_one_copy_of_the_data_for_c_and_cxx(self):
        self.need("nm")
        self.build_header(BALL_GAME, 100, "grid")
        self.write("data.c", '#define T_DEFINE_DATA\n#include "t.h"\n')
        for definer, user in ("cc", "g++"), ("g++", "cc"), ("tcc", "cc"):
            self.compile(definer, "-DT_SHARED_DATA -c data.c")
            self.compile(user, "-DT_SHARED_DATA -o user.o -c", PROGRAMS / "answers.c")
            self.assertEqual(re.findall(r"(\w) t_\w+_0x", self.call("nm user.o").out), ["U", "U"])
            self.call("g++ data.o user.o -o m")
            self.assert_same_lines(self.call("./m").out, solve(BALL_GAME, 100).answers)

    def test_file_names_become_safe_prefixes(self):
        for name, prefix in [
            ("36-x.h", "balltab_36_x"),
            ("_My  game__2.v1.h", "My_game_2_v1"),
            ("règles.h", "r_gles"),
            (".h", "balltab"),
            ("int.h", "int"),
        ]:
            self.balltab("build --balls 9 -o", [name])
            self.write("m.c", f'#include "{name}"\nint main(void) {{ return !{prefix}_wins(3, 1); }}\n')
            self.compile("clang++ -Wreserved-identifier", "-fsyntax-only m.c")

    def test_bad_prefixes_are_refused(self):
        for prefix in "9lives", "a-b", "_a", "a_", "a__b", "é", "a*/b":
            self.refused(["build", "--balls", 9, "-o", "t.h", "--prefix", prefix], "start with a letter")

    def test_clang_format_leaves_it_alone(self):
        self.need("clang-format")
        for layout in LAYOUTS:
            self.build_header(GAMES[10], 100 if layout == "grid" else 300, layout)
            self.assertEqual(self.call("clang-format --style=Google t.h").out, self.read("t.h"))

    def test_its_command_makes_it_again_whatever_the_names(self):
        self.write("m.c", '#include "copy.h"\n')
        for stem in "a b", "it's $(touch x)", "a\n#error x\\", "??=*", "\u202e*", "--x":
            self.write(f"in/{stem}*", "take,limit\n1,2\n2,1\n")
            self.balltab("build --balls 9 --opening 2", ["--rule-file", f"in/{stem}*", "-o", f"in/{stem}.h"])
            original = self.read(f"in/{stem}.h")
            self.assertTrue(original.isascii())
            self.write("copy.h", original)
            self.compile("cc -std=c99", "-c m.c")
            self.balltab(["check", f"in/{stem}.h"])
            (self.folder / f"in/{stem}.h").unlink()
            command = re.search(r"balltab build .*", original)[0]
            self.call(["bash", "-c", command], cwd=self.folder / "in", env=self.with_balltab_installed())
            self.assertEqual(self.read(f"in/{stem}.h"), original)

    def test_its_command_is_canonical(self):
        self.balltab("build --balls 1e2 --rule '1.5 T' -o deep/t.h -o other.csv --shape long")
        self.balltab("build --balls 100 --rule '3/2*take' --opening n-1 --layout flat -o t.h")
        self.assertEqual(self.read("deep/t.h"), self.read("t.h"))
        for game in random_games(30):
            header = self.header("--balls 20", game.options(self))
            self.assertEqual(self.balltab(re.search(r"balltab (build .*)", header)[1]).out, header)
