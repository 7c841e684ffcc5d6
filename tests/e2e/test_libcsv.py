"""Where libcsv comes from: the system, a user's own folder, or the wrap, which here fetches a local stand-in."""

import os
import re
import shutil
from pathlib import Path

import manual
from harness import BALLTAB, ROOT, Case
from projects import AVR_CROSS_FILE, commit_all, copy_project, write_recipes

SYSTEM_HEADER = Path("/usr/include/csv.h")

# The stand-in passes each call on to the system's library. All arguments are pointers or integers, and so one
# signature serves. Like the real source, it draws warnings.
FORWARDER = """#include <dlfcn.h>
typedef long call(long, long, long, long, long, long);
#define FORWARD(name) long name(long a, long b, long c, long d, long e, long f) { \\
    int unused; return ((call *)dlsym(dlopen("libcsv.so.3", RTLD_NOW), #name))(a, b, c, d, e, f); }
"""

# This compiler tells the scripts and Meson that the system has no csv.h and no xlsxwriter.h. It does not optimise,
# to save time.
COMPILER = """
case "$*" in
*/own/include*) ;;
*"-include csv.h"* | *"-include xlsxwriter.h"*) exit 1 ;;
*) for word; do case $word in */testfile.c) ! grep -q '<csv.h>' "$word" || exit 1 ;; esac; done ;;
esac
exec gcc "$@" -O0"""

SETUP = "meson setup b project -Dtests=disabled -Dxlsx=disabled"
TAKES = {"input": b"take\n1\n3\n"}


class Libcsv(Case):
    def setUp(self):
        super().setUp()
        self.need("meson", "ninja", "gcc", "git")
        if not SYSTEM_HEADER.exists():
            self.skipTest("needs the system's libcsv, to make the stand-in")
        header = SYSTEM_HEADER.read_text()
        self.write("upstream/csv.h", header + "int csv_without_a_prototype();\n")
        names = set(re.findall(r"\b(csv_\w+)\(", header))
        self.write("upstream/libcsv.c", FORWARDER + "".join(f"FORWARD({name})\n" for name in sorted(names)))

        copy_project(self.folder / "project")
        shutil.copy(ROOT / ".gitignore", self.folder / "project")
        shutil.rmtree(self.folder / "project/subprojects/libcsv", ignore_errors=True)
        wrap = self.read("project/subprojects/libcsv.wrap")
        pin = re.search(r"^revision = ([0-9a-f]{40})$", wrap, re.M)[1]
        self.write("project/subprojects/libcsv.wrap", wrap.replace(pin, commit_all(self, self.folder / "upstream")))
        self.commit = commit_all(self, self.folder / "project")

        self.settings = {name: value for name, value in os.environ.items() if name != "CC"}
        self.settings.update(
            PATH=f"{self.folder / 'bin'}:{os.environ['PATH']}",
            GIT_CONFIG_COUNT="1",
            GIT_CONFIG_KEY_0=f"url.{(self.folder / 'upstream').as_uri()}.insteadOf",
            GIT_CONFIG_VALUE_0=re.search(r"^url = (.*)$", wrap, re.M)[1],
        )
        self.stand_in("cc", COMPILER)

    def stand_in(self, name, script):
        self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)

    def run_here(self, *parts, **options):
        return self.call(*parts, env=self.settings, **options)

    def is_fetched(self):
        return (self.folder / "project/subprojects/libcsv").exists()

    def test_the_script_goes_on_where_apt_cannot_install_it(self):
        self.stand_in("id", "echo 1000")
        self.stand_in("apt-get", "exit 1")
        self.stand_in("sudo", 'echo "$*" >>sudo.log; exit 1')
        first = self.run_here("project/scripts/run query 9 --takes-file -", **TAKES)
        self.assertIn("take 1 or 3 balls", first.out)
        self.assertIn("Meson will fetch it", first.err)
        self.assertIn("going on without workbooks", first.err)
        self.assertRegex(self.read("sudo.log"), "install .*libcsv-dev")
        self.assertTrue(self.is_fetched())
        self.assertEqual(self.call("git -C project status --porcelain").out, "")

        (self.folder / "sudo.log").unlink()
        self.assertEqual(self.run_here("project/scripts/run query 45").err, "")
        self.assertNotIn("sudo.log", os.listdir(self.folder))

    def test_the_fetched_library_does_not_fail_a_strict_build(self):
        self.run_here(SETUP, "-Dwerror=true -Dlibcsv:werror=true --prefix", self.folder / "prefix")
        self.assertNotIn("warning", self.run_here("ninja -C b install").out)
        self.assertIn("take 1 or 3 balls", self.call("prefix/bin/balltab query 9 --takes-file -", **TAKES).out)
        self.assertEqual([path for path in self.folder.glob("prefix/**/*csv*") if path.suffix != ".csv"], [])

    def test_a_subproject_in_a_cross_build_fetches_it_for_the_build_machine(self):
        self.need("avr-gcc")
        write_recipes(self, self.folder / "project", self.commit)
        options = "--force-fallback-for=balltab -Dballtab:xlsx=disabled -Dballtab:werror=true --cross-file"
        self.run_here("meson setup b", options, self.write("avr.ini", AVR_CROSS_FILE))
        self.run_here("ninja -C b")
        self.assertIn("csv_parse", self.call("nm b/subprojects/libcsv/libcsv.a").out)
        self.assertIn("nim_smallest_0x", self.call("avr-nm b/opponent").out)

    def test_a_fresh_clone_of_a_project_that_follows_the_recipe_builds(self):
        write_recipes(self, self.folder / "project", self.commit, "game")
        options = "--force-fallback-for=balltab -Dballtab:xlsx=disabled"
        self.run_here("meson setup first game", options)
        self.assertIn("wrap-redirect", self.read("game/subprojects/libcsv.wrap"))
        commit_all(self, self.folder / "game")
        self.assertEqual(self.call("git -C game ls-files subprojects").out, "subprojects/balltab.wrap\n")
        self.call("git clone game clone")
        self.run_here("meson setup second clone", options)
        self.run_here("ninja -C second")
        self.assertIn("Take up to 4", self.call("second/opponent", input=b"21\n", status=None).out)

    def test_the_manuals_setup_fetches_all_that_a_build_without_a_network_needs(self):
        """The machine that fetches has libcsv, and may have balltab. The machine that builds has neither."""
        fetch = re.search(r"fetch both beforehand with\s+`(.*?)`", manual.text_of("docs/header.md"))[1]
        for game in "bare", "installed":
            write_recipes(self, self.folder / "project", self.commit, game)
            (self.folder / "bin/cc").unlink()
            if game == "installed":
                (self.folder / "bin/balltab").symlink_to(BALLTAB)
            self.run_here(fetch, cwd=self.folder / game)
            (self.folder / "bin/balltab").unlink(missing_ok=True)
            self.stand_in("cc", COMPILER)
            self.run_here("meson setup --force-fallback-for=balltab --wrap-mode=nodownload", f"{game}/offline", game)
            self.assertIn("subprojects/libcsv/libcsv.a", self.read(f"{game}/offline/build.ninja"))

    def assert_setup_fails(self, option, cause):
        log, error = self.run_here(SETUP, option, status=1).out.rsplit("ERROR", 1)
        self.assertRegex(error, cause)
        self.assertIn("apt-get install libcsv-dev", log + error)
        self.assertNotIn("network", log + error)
        shutil.rmtree(self.folder / "b")

    def test_a_failure_shows_its_own_cause_and_the_advice_to_install_it(self):
        (self.folder / "upstream").rename(self.folder / "out-of-reach")
        self.assert_setup_fails("", "Git command failed")
        self.assert_setup_fails("--wrap-mode=nodownload", "downloading is disabled")
        self.assert_setup_fails("--wrap-mode=nofallback", "libcsv is not installed, and --wrap-mode=nofallback")
        (self.folder / "out-of-reach").rename(self.folder / "upstream")

        self.call("git clone upstream project/subprojects/libcsv")
        self.assert_setup_fails("", "no meson.build")
        shutil.rmtree(self.folder / "project/subprojects/libcsv")
        self.run_here(SETUP)
        self.assertTrue(self.is_fetched(), "a failure leaves nothing in the way")

    def test_the_fallback_can_be_forced_where_the_system_has_it(self):
        (self.folder / "bin/cc").unlink()
        forced = "--force-fallback-for=libcsv"
        for option in "--wrap-mode=forcefallback", forced + " --wrap-mode=nofallback", forced:
            for folder in "b", "project/subprojects/libcsv":
                shutil.rmtree(self.folder / folder, ignore_errors=True)
            self.run_here(SETUP, option)
            self.assertIn("subprojects/libcsv/libcsv.a", self.read("b/build.ninja"))
            self.assertNotIn("-lcsv", self.read("b/build.ninja"))

        self.run_here("meson dist -C b --include-subprojects --no-tests --formats gztar")
        self.call("tar -xf", *self.folder.glob("b/meson-dist/*.tar.gz"))
        shutil.rmtree(self.folder / "upstream")
        (archive,) = self.folder.glob("balltab-*")
        self.assertEqual(list(archive.rglob(".git")), [])
        self.run_here("meson setup offline", archive, "-Dtests=disabled --wrap-mode=nodownload", forced)

    def test_nothing_is_fetched_where_the_system_has_it(self):
        (self.folder / "bin/cc").unlink()
        self.run_here(SETUP)
        self.assertFalse(self.is_fetched())

    def test_a_copy_that_is_found_through_cppflags_and_ldflags(self):
        self.write("own/include/csv.h", SYSTEM_HEADER.read_text())
        self.call("gcc -c -fPIC upstream/libcsv.c")
        self.call("ar rc own/libcsv.a libcsv.o")
        self.settings.update(CPPFLAGS=f"-I{self.folder}/own/include", LDFLAGS=f"-L{self.folder}/own")
        self.stand_in("apt-get", "exit 1")
        done = self.run_here("project/scripts/run query 9 --takes-file -", **TAKES)
        self.assertIn("take 1 or 3 balls", done.out)
        self.assertNotIn("libcsv", done.err)
        self.assertIn(" T csv_parse", self.call("nm project/.build/run/src/balltab").out)
        self.assertFalse(self.is_fetched())
