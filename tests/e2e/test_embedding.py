"""Builds the opponent of docs/header.md by each recipe there."""

import json
import os
import re
import time

from harness import BALLTAB, Case
from projects import AVR_CROSS_FILE, commit_all, copy_project, write_recipes


class Embedding(Case):
    def setUp(self):
        super().setUp()
        write_recipes(self, self.folder / "origin", "HEAD")

    def play(self, program):
        """Under the manual's rule file the multiples of 5 lose, so the reply to 3 from 21 is 3."""
        text = self.call(program, input=b"21\nx\n3\n" + b"1\n" * 20).out
        self.assertEqual(text.count("21 balls. Take up to 4:"), 3)
        self.assertIn("I take 3.\n15 balls. Take up to 3:", text)
        self.assertTrue(text.endswith("I win.\n"))

    def check_rebuilds(self, build, header):
        """An edit of the rule file runs balltab once, whether or not the header changes, and silently."""
        log, settings = self.folder / "runs", {**os.environ, "PATH": self.counted_path}
        for edit in "# a remark\n", "5,5\n":
            log.write_text("")
            time.sleep(0.05)  # file times are coarser than the clock
            self.write("rules.csv", self.read("rules.csv") + edit)
            for _ in range(3):
                done = self.call(build, env=settings)
                self.assertNotIn("balltab:", done.out + done.err)
                self.assertEqual(log.read_text(), "build\n")
        self.assertIn("5 after 5", " ".join(self.read(header).replace("*", "").split()))

    def with_counted_balltab(self):
        self.write("bin/balltab", f'#!/bin/sh\necho $1 >>"{self.folder}/runs"\nexec "{BALLTAB}" "$@"\n').chmod(0o755)
        self.counted_path = f"{self.folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
        return {**os.environ, "PATH": self.counted_path}

    def build_as_subproject(self, *options):
        """With pkg-config blinded and workbooks off, it has only libcsv.

        Meson puts CFLAGS after its own flags. So -O0 saves time, and the commands still show what Meson chose.
        """
        self.need("git", "meson")
        copy_project(self.folder / "origin")
        write_recipes(self, self.folder / "origin", commit_all(self, self.folder / "origin"))
        bare = {**os.environ, "PKG_CONFIG_LIBDIR": "/nonexistent", "PKG_CONFIG_LIBDIR_FOR_BUILD": "/nonexistent"}
        bare |= {"CFLAGS": "-O0", "CFLAGS_FOR_BUILD": "-O0"}
        self.call("meson setup build --force-fallback-for=balltab -Dballtab:xlsx=disabled", *options, env=bare)
        self.call("meson compile -C build")
        for step in json.loads(self.read("build/compile_commands.json")):
            if "subprojects/balltab/" in step["file"]:
                self.assertEqual(re.findall(r"-std=\w+", step["command"]), ["-std=c11"], step)

    def test_meson_subproject(self):
        """The parent's unity build and standard must not reach balltab, which must add nothing to its install."""
        self.build_as_subproject("-Dunity=on -Dc_std=c99")
        self.assertEqual(json.loads(self.call("meson introspect --installed build").out), {})
        self.play("build/opponent")
        for step in json.loads(self.read("build/compile_commands.json")):
            self.assertEqual("-O3" in step["command"], "subprojects/" in step["file"], step)
        done = self.call("build/subprojects/balltab/src/balltab build --balls 9 -o t.xlsx", status=2)
        self.assertIn("built without libxlsxwriter", done.err)

    def test_meson_subproject_in_a_cross_build(self):
        self.need("avr-gcc")
        self.build_as_subproject("--cross-file", self.write("avr.ini", AVR_CROSS_FILE))
        self.assertIn("nim_smallest_0x", self.call("avr-nm build/opponent").out)

    def test_meson_with_an_installed_balltab(self):
        self.need("meson")
        settings = self.with_counted_balltab()
        self.call("meson setup build", env=settings)
        self.call("ninja -C build", env=settings)
        self.check_rebuilds("ninja -C build", "build/nim.h")

    def test_cmake(self):
        self.need("cmake", "ninja", "make")
        rules = self.read("rules.csv")
        for generator, folder in ("Ninja", "ninja"), ("Unix Makefiles", "make"):
            self.write("rules.csv", rules)
            self.call(["cmake", "-G", generator, "-B", folder], env=self.with_counted_balltab())
            self.call("cmake --build", folder)
            self.play(f"{folder}/opponent")
            self.check_rebuilds(f"cmake --build {folder}", f"{folder}/nim.h")

    def test_difficulty_levels_and_several_piles(self):
        self.write(
            "use.c",
            """#include "levels.c"
            #include "heaps.c"
            int main(void) {
                uint8_t piles[] = {2, 4, 5};
                const bool has_moved = move_in(piles, 3); /* the values are 0, 2 and 3 */
                return !(choose(20, 19, 100) == 2 && choose(20, 19, 0) == 1 && choose(1, 1, 0) == 1 &&
                         has_moved && piles[0] == 1 && piles[1] == 4 && piles[2] == 5);
            }""",
        )
        self.balltab("build -q --rule 2t --balls 100 -o nim.h")
        self.balltab("build -q --takes 1,3,4 --layout pattern --type uint8_t --with grundy -o heap.h")
        self.call("cc -std=c99 -Wall -Wextra -Wconversion -Werror use.c -o use")
        self.call("./use")

    def test_make(self):
        self.need("make")
        self.call("make", ["CFLAGS=-std=c99 -Wall -Wextra -Wconversion -Werror"], env=self.with_counted_balltab())
        self.play("./opponent")
        self.check_rebuilds("make", "nim.h")

    def test_make_settles_after_the_makefile_is_edited(self):
        self.need("make")
        self.call("make", env=self.with_balltab_installed())
        for name in "opponent.c", "nim.h", "opponent":
            os.utime(self.folder / name, (1, 1))
        self.call("make", env=self.with_balltab_installed())
        self.call("make --question")
