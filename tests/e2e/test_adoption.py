"""A header's life in another project: licence tools, unity builds, libraries, the browser, small chips."""

import ctypes
import re

import manual
from compilers import PROGRAMS, HeaderCase
from harness import ROOT
from reference import BALL_GAME, solve

# REUSE-IgnoreStart
NOTICE = [
    "--comment",
    "SPDX-FileCopyrightText: 2026 Example Ltd",
    "--comment",
    "",
    "--comment",
    "SPDX-License-Identifier: MIT",
]
# REUSE-IgnoreEnd
USE = '#include "t.h"\nint main(void) { return t_play(44, 43) != 4; }\n'
DEFINE = '#define T_DEFINE_DATA\n#include "t.h"\n'


class Adoption(HeaderCase):
    def test_a_notice_passes_reuse_lint(self):
        self.need("reuse")
        self.write("LICENSES/MIT.txt", "The licence's text.\n")
        notices = "Copyright 2026 Example Inc", "Copyright(c) 2026 Example", "Copyright (C) 2026 \u00c9", "Copyright"
        self.balltab("build --balls 9 -o t.h", NOTICE, *(["--comment", notice] for notice in notices))
        self.assertNotRegex(re.search("balltab build.*", self.read("t.h"))[0], r"Copyright[ (]|SPDX-[\w-]*:")
        self.call("reuse lint")
        self.assertNotIn("-o t.h", self.call("reuse spdx").out)
        self.balltab("check t.h")

    def test_the_manuals_notice_passes_reuse_lint(self):
        self.need("reuse")
        self.write("LICENSES/MIT.txt", "The licence's text.\n")
        self.balltab(re.search(r"^\$ balltab (.*SPDX.*)", manual.text_of("docs/header.md"), re.M)[1])
        self.call("reuse lint")

    def test_commands_are_plain_sh(self):
        """A header's own command, and the one that check prints."""
        self.need("dash")
        texts = NOTICE[5], "it's ''", "*/ /* ??/ ???", "$HOME `x` \\ \"", "-50%\n\t\\n'", "--x", "\u00e9\u202e", "a\n"
        for text, name in zip(texts, ["t.h", "it's.h", "-a b.h", "\u00e9.h"] * 2):
            with self.subTest(text):
                self.balltab("build --balls 9", [f"--comment={text}", f"--output={name}"])
                original = self.read(name)
                self.write(name, original + "\n")
                commands = [self.balltab("check --", [name], status=1).err.split("\n", 1)[1]]
                commands.append(re.search("balltab build.*", original)[0])
                for command in commands:
                    self.write(name, "")
                    self.call(["dash", "-c", command], env=self.with_balltab_installed())
                    self.assertEqual(self.read(name), original)
                self.balltab("check --", [name])

    def test_export_from_a_dll(self):
        self.need("clang", "lld-link")
        self.build_header(BALL_GAME, 100, "flat")
        for language in "c", "c++":
            self.compile("clang --target=x86_64-pc-windows-msvc -ffreestanding", "-DT_EXPORT -c -x", language, "t.h")
            self.call("lld-link /dll /noentry /nodefaultlib t.o /out:t.dll")
            self.assertIn(b"t_play\0", (self.folder / "t.dll").read_bytes())

    def test_a_precompiled_header_silences_no_warning_of_the_program(self):
        self.need("clang")
        self.write("m.c", "static int unused(void) { return 0; }\n")
        for options in "--balls 9", "--rule 3 --layout pattern":
            self.balltab("build -o t.h", options)
            self.compile("clang", "-x c-header t.h -o t.pch")
            self.assertIn("unused function 'unused'", self.call("clang -Wall -include-pch t.pch -c m.c").err)

    def test_arrays_and_packed_lookups_say_what_they_are(self):
        text = self.balltab("build --format header --layout pattern --takes 1,3,4 --with grundy").out
        self.assertIn("/* The smallest winning take of the piles 0 to 6; 0 if none. Larger piles repeat", text)
        self.assertIn("/* The Grundy value of the piles 0 to 6. Larger piles repeat", text)
        for options in "--rule 2t", "--takes 1,3,4 --with turns", "--takes primes", "--takes 1 --with grundy":
            text = self.balltab("build --format header --balls 5000", options).out
            lookups = re.findall(r"(.*)\n\w+ \w+ balltab_(?:smallest|allowed|grundy|turns)_\(", text)
            self.assertTrue(lookups and all(above.endswith("*/") for above in lookups), lookups)

    def test_the_manual_names_what_other_tools_need(self):
        text = " ".join(manual.text_of("docs/header.md").split())
        for fact in "`meaning` is unchanged", "Keep the default `--type`", "generate_export_header", "--max-configs=1":
            self.assertIn(fact, text)

    def test_an_empty_comment_is_an_empty_line_and_the_header_does_not_contradict_a_notice(self):
        self.balltab("build --balls 9 -o t.h", NOTICE)
        self.assertEqual(self.read("t.h").splitlines()[:3], [f"/* {NOTICE[1]} */", "", f"/* {NOTICE[5]} */"])
        self.assertNotIn("without restriction", self.read("t.h"))

    def test_the_data_can_be_defined_after_an_earlier_include(self):
        self.build_header(BALL_GAME, 100, "packed")
        self.write(
            "unity.c", '#include "t.h"\n' + DEFINE + '#include "t.h"\nuint32_t f(void) { return t_play(9, 8); }\n'
        )
        for compiler in "gcc -std=c99", "clang", "tcc", "g++ -std=c++17":
            for first_include in "-DT_SHARED_DATA", "":
                self.compile(compiler, first_include, "-c unity.c")
                self.call("cc -DT_SHARED_DATA -I.", PROGRAMS / "answers.c", "unity.o -o m")
                self.assert_same_lines(self.call("./m").out, solve(BALL_GAME, 100).answers)

    def test_cmake_unity_builds_and_precompiled_headers(self):
        self.need("cmake", "ninja")
        self.build_header(BALL_GAME, 100, "flat")
        self.write("use.c", USE)
        self.write("data.c", DEFINE)
        self.write(
            "CMakeLists.txt",
            """cmake_minimum_required(VERSION 3.18)
            project(m C)
            add_compile_definitions(T_SHARED_DATA)
            add_executable(unity use.c data.c)
            set_target_properties(unity PROPERTIES UNITY_BUILD ON)
            add_executable(precompiled use.c data.c)
            target_precompile_headers(precompiled PRIVATE t.h)
            """,
        )
        for step in "cmake -G Ninja -B build", "cmake --build build", "build/unity", "build/precompiled":
            self.call(step)

    def test_an_export_that_comes_too_late_gets_a_warning(self):
        self.need("clang")
        self.write("late.c", '#include "t.h"\n#define T_EXPORT\n#include "t.h"\n')
        self.write("twice.c", '#define T_EXPORT\n#include "t.h"\n#include "t.h"\n')
        for options in "--balls 9", "--rule 3 --layout pattern":
            self.balltab("build -o t.h", options)
            for compiler in "gcc", "clang":
                self.assertIn("T_EXPORT comes too late", self.call(compiler, "-c late.c").err)
                self.compile(compiler, "-c twice.c")

    def test_export_under_hidden_visibility(self):
        self.build_header(BALL_GAME, 100, "flat")
        self.write("t.c", '#define T_EXPORT\n#include "t.h"\n')
        for compiler in "gcc", "clang++":
            self.compile(compiler, f"-fvisibility=hidden -shared -fPIC t.c -o {compiler}.so")
            self.assertEqual(ctypes.CDLL(str(self.folder / f"{compiler}.so")).t_play(44, 43), 4)

    def test_the_manuals_browser_recipe(self):
        self.need("clang", "wasm-ld", "node")
        self.write("play.mjs", manual.files("docs/header.md")["play.mjs"])
        # Node cannot fetch a file by a relative address, so this stands in for the web server.
        self.write(
            "page.mjs",
            """import { readFile } from "node:fs/promises";
            const headers = { "Content-Type": "application/wasm" };
            globalThis.fetch = async (name) => new Response(await readFile(name), { headers });
            await import("./play.mjs");
            """,
        )
        self.call(["bash", "-ec", *manual.blocks("docs/header.md", "sh")], env=self.with_balltab_installed())
        self.assertEqual(self.call("node page.mjs").out.split(), ["3", str(2971215073 - 2**32), "2971215073"])

    def test_nim_needs_no_data_and_no_loop_over_the_takes(self):
        self.balltab("build --rule left --layout pattern --with grundy -o t.h")
        self.assertIn(" 0 bytes of data", self.read("t.h"))
        self.write(
            "m.c",
            """#include "t.h"
            static_assert(t_grundy(4294967295u) == 4294967295u, "the value is the pile");
            constexpr uint32_t take(uint32_t a, uint32_t b, size_t wanted) {
                const uint32_t piles[] = {a, b};
                size_t pile = 9;
                const uint32_t taken = t_sum_move(piles, 2, &pile);
                return pile == wanted ? taken : 0;
            }
            static_assert(take(5, 4000000005u, 1) == 4000000000u, "within the compiler's budget of steps");
            """,
        )
        self.compile("g++ -std=c++17", "-c m.c")

    def test_packed_code_has_no_leftovers(self):
        for options in [
            "--takes 1-3 --balls 255 --type uint8_t --with grundy",
            "--takes 1 --balls 255",
            "--takes 1,3,4 --balls 9999 --with turns",
            "--takes 400 --balls 300",
            "--takes primes --balls 999",
            "--rule 2t --balls 5000",
        ]:
            text = self.balltab("build --format header --layout packed", options).out
            self.assertNotRegex(text, r"\* 1\b|at = (value|key);|\b1 bytes|= \{(\s+0(x00)?,)+\s+\}", options)

    def test_a_narrow_type_truncates_as_the_manual_warns(self):
        self.build_header(BALL_GAME, 100, "flat", "--type uint8_t")
        self.write("m.c", '#include "t.h"\nint main(void) { int n = 300; return !t_covers(n); }\n')
        self.call("cc m.c -o m")
        self.call("./m")
        self.assertIn("`p_covers(300)`", manual.text_of("docs/header.md"))

    def test_sdcc_needs_its_large_model_or_a_narrow_type_for_the_pattern_layout(self):
        self.need("sdcc")
        calls = "t_play(n, n) + t_take_wins(n, k, k) + t_next_limit(n, k) + t_opening_limit(n)"
        self.write("m.c", f'#include "t.h"\nvolatile uint16_t n, k;\nint main(void) {{ return {calls}; }}\n')
        for bits, model, status in (32, "small", 1), (32, "large", 0), (16, "small", 0):
            self.balltab(f"build --layout pattern --type uint{bits}_t -o t.h")
            self.call(f"sdcc --std-c99 --model-{model} m.c", status=status)

    def test_the_clashes_with_programs_for_format_1_that_the_manual_names(self):
        old = (ROOT / "data/golden/format1/flat.h").read_text()
        prefix = re.search(r"--prefix (\w+)", old)[1]
        for name in "a", "a_take":
            self.write(
                f"old/{name}.h", old.replace(f"{prefix}_", f"{name}_").replace(f"{prefix.upper()}_", f"{name.upper()}_")
            )
            self.balltab(f"build --balls 9 -o new/{name}.h")
        self.write("both.c", '#include "a.h"\n#include "a_take.h"\n')
        self.write("own.c", '#define A_EXPORT extern\n#include "a.h"\n')
        self.write("main.c", '#include "own.c"\nint main(void) { return 0; }\n')
        for sources in "-c both.c", "own.c main.c":
            self.call("cc -Iold", sources)
            self.call("cc -Inew", sources, status=1)
