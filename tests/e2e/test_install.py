"""What a packager builds and installs."""

import os
import re

import manual
from harness import Case
from projects import copy_project


class Install(Case):
    def test_a_unity_build_installs_the_program_and_a_manual_whose_links_work(self):
        self.need("meson", "ninja")
        copy_project(self.folder / "project")
        options = "-Dunity=on -Dtests=enabled -Doptimization=0 --prefix"
        self.call("meson setup b project", options, self.folder / "prefix", env={**os.environ, "CC": "cc"})
        self.call("meson install -C b")
        self.assertIn("Winning takes: 4", self.call("prefix/bin/balltab query 44").out)

        place = re.search(r"share/doc/[\w/]+", self.read("prefix/share/man/man1/balltab.1"))[0]
        pages = sorted((self.folder / "prefix" / place).iterdir())
        expected = [page.name for page in manual.PAGES if page.name not in ("README.md", "architecture.md")]
        self.assertEqual([page.name for page in pages], expected)
        for page in pages:
            self.assertEqual(manual.broken_links(page), [], page)

        everything = self.installed_files("prefix")
        parts = []
        for tag in "runtime", "man", "doc":
            self.call("meson install -C b --tags", tag, "--destdir", self.folder / tag)
            parts.append(self.installed_files(f"{tag}{self.folder}/prefix"))
        self.assertEqual(sorted(sum(parts, [])), everything)
        self.assertEqual(parts[0], ["bin/balltab", "share/bash-completion/completions/balltab"])

    def installed_files(self, prefix):
        prefix = self.folder / prefix
        return sorted(str(path.relative_to(prefix)) for path in prefix.rglob("*") if path.is_file())
