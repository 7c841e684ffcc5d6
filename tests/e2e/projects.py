"""Copies of the project, for the tests that build one."""

import shutil

import manual
from harness import ROOT


def copy_project(folder):
    """Copies all that a build needs. That includes libcsv, if Meson has had to fetch it for this checkout."""
    for name in "src", "scripts", "subprojects", "tests", "docs", "data":
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns(".*"))
    for name in "meson.build", "meson_options.txt":
        shutil.copy(ROOT / name, folder)


def commit_all(case, folder):
    """Makes the folder a repository, and returns its one commit."""
    for step in "init", "add .", "-c user.name=test -c user.email=test@example.invalid commit -m test":
        case.call("git -C", folder, step)
    return case.call("git -C", folder, "rev-parse HEAD").out.strip()


def write_recipes(case, origin, commit, folder="."):
    """Writes the files of the manual's recipes, with a wrap that names this repository and commit."""
    for name, content in manual.files("docs/header.md").items():
        content = content.replace("URL-OF-BALLTAB", origin.as_uri()).replace("COMMIT-OF-BALLTAB", commit)
        case.write(f"{folder}/{name}", content)


AVR_CROSS_FILE = """
[binaries]
c = ['avr-gcc', '-mmcu=atmega328p']
[host_machine]
system = 'none'
cpu_family = 'avr'
cpu = 'atmega328p'
endian = 'little'
"""
