"""Getting the program: what the scripts ask of apt, with stand-ins for it, and builds on other systems."""

import os

from harness import ROOT, Case
from projects import copy_project

STAND_INS = {
    "apt-get": 'echo "$*" >>calls',
    "sudo": 'exec "$@"',
    "clang": "exit 1",
    "dpkg-query": 'grep -qx "$4" installed && printf installed',
    "apt-cache": 'grep -qx "$2" available && echo "  Candidate: 1.0"',
}


class Setup(Case):
    def install(self, package, installed="", available=""):
        """The arguments of `apt-get install`, or None if it is not run."""
        for name, script in STAND_INS.items():
            self.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        for name, packages in ("installed", installed), ("available", available), ("calls", ""):
            self.write(name, packages + "\n")
        settings = {**os.environ, "PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}"}
        self.call(
            ["bash", "-c", 'source "$0"; install_packages "$1"', ROOT / "scripts/setup.sh", package], env=settings
        )
        return next((call.split() for call in self.read("calls").splitlines() if " install " in call), None)

    def test_apt_may_never_remove_a_package(self):
        self.assertIn("--no-remove", self.install("simavr"))

    def test_a_desktop_keeps_its_libreoffice(self):
        headless = "libreoffice-calc-nogui"
        self.assertIsNone(self.install(headless, "libreoffice-calc", headless))
        self.assertEqual(self.install(headless, "libreoffice-core", headless)[-1], "libreoffice-calc")
        self.assertEqual(self.install(headless, "", headless)[-1], headless)

    def test_ubuntu_22_04_has_the_sanitizers_under_another_name(self):
        self.assertEqual(self.install("libclang-rt-dev")[-1], "clang")
        self.assertEqual(self.install("libclang-rt-dev", "", "libclang-rt-dev")[-1], "libclang-rt-dev")


class Building(Case):
    """Each test builds a copy of the project."""

    def setUp(self):
        super().setUp()
        self.need("meson", "ninja", "gcc")
        copy_project(self.folder / "project")
        self.settings = {name: value for name, value in os.environ.items() if name != "CC"}

    def test_an_iconv_that_is_not_the_c_librarys(self):
        """GNU libiconv's header renames the calls. The rest of this stand-in passes them on."""
        calls = "iconv_open", "iconv", "iconv_close"
        renames = "".join(f"#define {call} lib{call}\n" for call in calls)
        self.write("gnu/iconv.h", renames + "#include_next <iconv.h>\n")
        self.write(
            "libiconv.c",
            """#include <iconv.h>
            iconv_t libiconv_open(const char *to, const char *from) { return iconv_open(to, from); }
            size_t libiconv(iconv_t d, char **a, size_t *b, char **c, size_t *e) { return iconv(d, a, b, c, e); }
            int libiconv_close(iconv_t d) { return iconv_close(d); }""",
        )
        self.call("gcc -c libiconv.c")
        self.call("ar rc gnu/libiconv.a libiconv.o")
        self.settings.update(CPPFLAGS=f"-isystem {self.folder}/gnu", LDFLAGS=f"-L{self.folder}/gnu")
        self.call("meson setup b project -Dtests=disabled -Dxlsx=disabled -Dbuildtype=plain", env=self.settings)
        self.call("ninja -C b")
        done = self.call("b/src/balltab query 9 --takes-file -", input="take\n1\n3\n".encode("utf-16"))
        self.assertIn("take 1 or 3 balls", done.out)

    def test_no_warning_where_mode_t_is_narrow_or_enumerators_have_their_own_type(self):
        """The first is so on macOS and FreeBSD. For the second, C++ stands in for a recent clang."""
        self.need("clang")
        self.write("narrow.h", "#include <sys/stat.h>\n#define mode_t unsigned short\n")
        check = "clang -fsyntax-only -Iproject/src -D_DEFAULT_SOURCE"
        self.call(check, "-include narrow.h -Wconversion -Werror project/src/io/permissions.c")
        done = self.call(check, "-x c++ -Wenum-float-conversion project/src/cli/meter.c", status=None)
        self.assertNotIn("enum-float-conversion", done.err)
