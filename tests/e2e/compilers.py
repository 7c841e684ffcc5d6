"""Compiles generated headers under the warnings that the manual promises silence for."""

from harness import ROOT, Case

LAYOUTS = ("flat", "packed", "grid")
PROGRAMS = ROOT / "tests/write/header"
WARNINGS = (
    "-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wcast-qual -Wundef -Werror"
)


class HeaderCase(Case):
    def compile(self, compiler, *parts, **options):
        """`compiler` may carry flags. The test's folder is on the include path."""
        name = compiler.split()[0]
        self.need(name)
        flags = "-Wall -Werror" if name == "tcc" else WARNINGS
        flags += " -Wold-style-cast -x c++" if name.endswith("++") else ""
        done = self.call(compiler, flags, "-I.", ["-I", PROGRAMS], *parts, **options)
        if done.returncode == 0:
            self.assertEqual(done.err, "")
        return done

    def build_header(self, game, balls, layout):
        self.balltab("build -q -o t.h --balls", balls, "--layout", layout, game.options(self))

    def answers(self, compiler="cc -std=c99 -O1"):
        self.compile(compiler, PROGRAMS / "answers.c", "-o answers")
        return self.call("./answers").out
