"""What the scripts ask of apt, with stand-ins for apt and dpkg."""

import os

from harness import ROOT, Case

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
