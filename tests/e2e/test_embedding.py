"""Builds the opponent of docs/header.md by each recipe there."""

import json
import os
import shutil

import manual
from harness import ROOT, Case

CROSS_FILE = """
[binaries]
c = ['avr-gcc', '-mmcu=atmega328p']
[host_machine]
system = 'none'
cpu_family = 'avr'
cpu = 'atmega328p'
endian = 'little'
"""


class Embedding(Case):
    def setUp(self):
        super().setUp()
        for name, content in manual.files("docs/header.md").items():
            self.write(name, content.replace("URL-OF-BALLTAB", (self.folder / "origin").as_uri()))

    def play(self, program):
        """21 is a Fibonacci number, so the opener loses; 18 then needs a take of 5."""
        text = self.call(program, input=b"21\nx\n3\n" + b"1\n" * 20).out
        self.assertEqual(text.count("21 balls. Take up to 20:"), 3)
        self.assertIn("I take 5.\n13 balls. Take up to 10:", text)
        self.assertTrue(text.endswith("I win.\n"))

    def build_as_subproject(self, *options):
        """With pkg-config blinded and workbooks off, it has only libcsv.

        Meson puts CFLAGS after its own flags. So -O0 saves time, and the commands still show what Meson chose.
        """
        self.need("git", "meson")
        shutil.copytree(ROOT / "src", self.folder / "origin/src")
        for name in "meson.build", "meson_options.txt":
            shutil.copy(ROOT / name, self.folder / "origin")
        for step in "init", "add .", "-c user.name=test -c user.email=test@example.invalid commit -m test":
            self.call("git -C origin", step)
        bare = {**os.environ, "PKG_CONFIG_LIBDIR": "/nonexistent", "PKG_CONFIG_LIBDIR_FOR_BUILD": "/nonexistent"}
        bare |= {"CFLAGS": "-O0", "CFLAGS_FOR_BUILD": "-O0"}
        self.call("meson setup build --force-fallback-for=balltab -Dballtab:xlsx=disabled", *options, env=bare)
        self.call("meson compile -C build")

    def test_meson_subproject(self):
        self.build_as_subproject()
        self.play("build/opponent")
        for step in json.loads(self.read("build/compile_commands.json")):
            self.assertEqual("-O3" in step["command"], "subprojects/balltab" in step["file"], step)
        done = self.call("build/subprojects/balltab/src/balltab build --balls 9 -o t.xlsx", status=2)
        self.assertIn("built without libxlsxwriter", done.err)

    def test_meson_subproject_in_a_cross_build(self):
        self.need("avr-gcc")
        self.build_as_subproject("--cross-file", self.write("avr.ini", CROSS_FILE))
        self.assertIn("nim_smallest_0x", self.call("avr-nm build/opponent").out)

    def test_cmake(self):
        self.need("cmake", "ninja")
        self.call("cmake -G Ninja -B build", env=self.with_balltab_installed())
        self.call("cmake --build build")
        self.play("build/opponent")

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
        self.call("make", ["CFLAGS=-std=c99 -Wall -Wextra -Wconversion -Werror"], env=self.with_balltab_installed())
        self.play("./opponent")

    def test_make_settles_after_the_makefile_is_edited(self):
        self.need("make")
        self.call("make", env=self.with_balltab_installed())
        for name in "opponent.c", "nim.h", "opponent":
            os.utime(self.folder / name, (1, 1))
        self.call("make", env=self.with_balltab_installed())
        self.call("make --question")
