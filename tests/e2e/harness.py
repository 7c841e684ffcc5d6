"""Runs the built program as a user would, each test in an empty folder of its own."""

import functools
import json
import math
import os
import resource
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BALLTAB = os.environ["BALLTAB"]
FEATURES = os.environ.get("BALLTAB_FEATURES", "").split()
FORMATS = ["csv", "tsv", "h", "svg"] + ["xlsx"] * ("libxlsxwriter" in FEATURES)
TEMPORARY = tempfile.gettempdir()
os.environ.pop("COLUMNS", None)
os.environ["GIT_ALLOW_PROTOCOL"] = "file"  # so that no wrap can reach the network


def words(*parts):
    """Splits strings as a shell would; paths, numbers and the items of lists stay whole."""
    result = []
    for part in parts:
        if isinstance(part, str):
            result += shlex.split(part)
        else:
            result += map(str, part) if isinstance(part, list) else [str(part)]
    return result


def limited(kind, amount):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (amount, amount))}


@functools.cache
def bytes_to_start():
    """The address space that the program and its libraries need before they do anything."""
    for amount in range(2**20, 2**30, 2**17):
        cap = limited(resource.RLIMIT_AS, amount)
        if subprocess.run([BALLTAB, "--version"], capture_output=True, **cap).returncode == 0:
            return amount


def memory_cap(megabytes):
    """`ulimit -v`, with this much to spare. ASan cannot run so, and caps each allocation."""
    if "address" not in FEATURES:
        return limited(resource.RLIMIT_AS, bytes_to_start() + int(megabytes * 2**20))
    cap = f":max_allocation_size_mb={math.ceil(megabytes)}"
    return {"env": {**os.environ, "ASAN_OPTIONS": os.environ["ASAN_OPTIONS"] + cap}}


class Case(unittest.TestCase):
    maxDiff = 2000

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="balltab-", dir=TEMPORARY)
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        os.environ["TMPDIR"] = folder.name  # so that a snapshot sees scratch files too

    def need(self, *tools):
        for tool in tools:
            if tool not in FEATURES and not shutil.which(tool):
                self.skipTest(f"needs {tool}")

    def call(self, *parts, status=0, **options):
        """Runs any program, and checks its exit status."""
        options = {"cwd": self.folder, "timeout": 240, "stdout": subprocess.PIPE, **options}
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        done = subprocess.run(words(*parts), stderr=subprocess.PIPE, **options)
        done.out = (done.stdout or b"").decode(errors="replace")
        done.err = done.stderr.decode(errors="replace")
        if status is not None:
            self.assertEqual(done.returncode, status, f"{done.args}\n{done.out[-2000:]}{done.err}")
        return done

    def balltab(self, *parts, **options):
        return self.call([BALLTAB], *parts, **options)

    def ask(self, command, *parts, **options):
        """A command's answer, read from its JSON."""
        return json.loads(self.balltab(command, "--format json", *parts, **options).out)

    def with_balltab_installed(self):
        return {**os.environ, "PATH": f"{Path(BALLTAB).parent}{os.pathsep}{os.environ['PATH']}"}

    def libreoffice(self, target, *names, locale="en-US"):
        """Converts the files into the folder `saved`."""
        self.need("soffice")
        self.write(
            "profile/user/registrymodifications.xcu",
            f"""<oor:items xmlns:oor="http://openoffice.org/2001/registry"><item oor:path="/org.openoffice.Setup/L10N">
            <prop oor:name="ooSetupSystemLocale"><value>{locale}</value></prop></item></oor:items>""",
        )
        profile = f"-env:UserInstallation={(self.folder / 'profile').as_uri()}"
        self.call("soffice --headless", [profile, "--convert-to", target, "--outdir", "saved", *names])

    def refused(self, command, *phrases, **options):
        """The command exits 2, says all these phrases, prints nothing and changes no file."""
        before = self.snapshot()
        done = self.balltab(command, status=2, **options)
        for phrase in phrases:
            self.assertIn(phrase, done.err)
        self.assertEqual(done.out, "")
        self.assertEqual(self.snapshot(), before)
        return done

    def snapshot(self):
        return {
            str(path.relative_to(self.folder)): path.is_file() and path.read_bytes()
            for path in self.folder.rglob("*")
        }

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def assert_same_lines(self, actual, expected):
        """As assertEqual, but quick to point at the first difference of long texts."""
        for number, pair in enumerate(zip(actual.split("\n"), expected.split("\n")), 1):
            if pair[0] != pair[1]:
                self.fail(f"line {number}: {pair[0][:200]!r} is not {pair[1][:200]!r}")
        self.assertEqual(len(actual), len(expected))
