"""Every format under every fault: the old or the new file whole, no litter, a true exit status."""

import contextlib
import functools
import itertools
import os
import resource
import shutil
import signal
import stat
import struct
import subprocess
import time
from pathlib import Path

from harness import BALLTAB, FEATURES, FORMATS, ROOT, Case, limited, memory_cap, words

NAMES = {"h": "header"}


def every_format(test):
    """Runs the test for each format, with self.name holding an old file."""

    @functools.wraps(test)
    def run(self):
        for suffix in FORMATS:
            with self.subTest(suffix):
                self.setUp()
                self.name = f"t.{suffix}"
                self.format = "--format " + NAMES.get(suffix, suffix)
                self.build = f"build --balls 300 -o {self.name}"
                self.write(self.name, "old")
                self.old = self.snapshot()
                test(self)

    return run


class Faults(Case):
    def start(self, *parts, **options):
        process = subprocess.Popen(words([BALLTAB], *parts), cwd=self.folder, stderr=subprocess.DEVNULL, **options)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def new_content(self, command):
        """What the command writes when nothing goes wrong."""
        clean = self.folder / "clean"
        clean.mkdir()
        self.balltab(command, cwd=clean)
        content = (clean / self.name).read_bytes()
        (clean / self.name).unlink()
        clean.rmdir()
        return content

    @every_format
    def test_full_disk(self):
        self.need("unshare")
        if self.call("unshare --map-root-user --mount true", status=None).returncode != 0:
            self.skipTest("needs user namespaces")
        (self.folder / "disk").mkdir()
        script = f"""
            mount -t tmpfs -o size=8k tmpfs disk && cp {self.name} disk && cd disk || exit 9
            "$0" {self.build} -o new/{self.name}; status=$?
            ls -A; cat {self.name}; exit $status"""
        for scratch in self.folder, self.folder / "disk":
            settings = {**os.environ, "TMPDIR": str(scratch)}
            command = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, BALLTAB]
            done = self.call(command, status=2, env=settings)
            self.assertRegex(done.err, "No space left on device; (free some space|make room)")
            self.assertEqual(done.out, f"{self.name}\nold")
            self.assertEqual(self.snapshot(), {**self.old, "disk": False})

    @every_format
    def test_full_device(self):
        self.refused(f"{self.build} {self.format} -o /dev/full", "No space left on device")

    @every_format
    def test_file_size_limit(self):
        self.refused(self.build, "File too large; raise the file size limit", **limited(resource.RLIMIT_FSIZE, 2000))

    @every_format
    def test_read_only_folder_or_file(self):
        ordinary = "setpriv --bounding-set=-dac_override" if os.geteuid() == 0 else ""
        self.need(*ordinary.split()[:1])
        for path, advice in (self.folder / self.name, "the file"), (self.folder, "its folder"):
            path.chmod(0o555)
            done = self.call(ordinary, [BALLTAB], self.build, status=2)
            path.chmod(0o755)
            self.assertIn(f"cannot write {self.name}: Permission denied; make {advice} writable", done.err)
            self.assertEqual(self.snapshot(), self.old)

    def test_another_users_file_in_a_sticky_folder(self):
        if os.geteuid() != 0:
            self.skipTest("needs to run as two users")
        shutil.copy(BALLTAB, self.folder)
        stranger = {"user": 65534, "group": 65534, "extra_groups": []}
        for folder_mode, mode, advice in [
            (0o1777, 0o666, "its owner must replace it"),
            (0o1777, 0o644, "its owner must replace it"),
            (0o777, 0o644, "make the file writable"),
            (0o755, 0o666, "make its folder writable"),
        ]:
            self.folder.chmod(folder_mode)
            self.write("t.csv", "old").chmod(mode)
            before = self.snapshot()
            self.assertIn(advice, self.call("./balltab build --balls 1 -o t.csv", status=2, **stranger).err)
            self.assertEqual(self.snapshot(), before)

    def injecting(self, faults, *parts, **options):
        """Runs balltab with system calls that fail. The search for leaks cannot run under a tracer."""
        self.need("strace")
        if self.call("strace -o /dev/null true", status=None).returncode != 0:
            self.skipTest("needs to be allowed to trace")
        settings = {**os.environ, "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0"}
        injections = [f"--inject={fault}" for fault in faults.split()]
        return self.call("strace -o /dev/null", injections, [BALLTAB], *parts, env=settings, **options)

    @every_format
    def test_where_modes_cannot_be_set(self):
        new, path = self.new_content(self.build), self.folder / self.name
        refusals = "fchmod,fchown,fremovexattr:error=EPERM"
        for old_mode, mode in (0o644, 0o644), (0o600, 0o600), (0o640, 0o600), (0o604, 0o600):
            self.write(self.name, "old").chmod(old_mode)
            for report in "written", "unchanged":
                self.assertIn(report, self.injecting(refusals, self.build, umask=0o022).err)
                self.assertEqual((self.snapshot(), stat.S_IMODE(path.stat().st_mode)), ({self.name: new}, mode))

    def test_a_drive_without_attributes(self):
        every_call = "getxattr,fgetxattr,listxattr,fsetxattr,fremovexattr"
        modes = 0o600, 0o640, 0o644
        for error, calls, mode in itertools.product(("EINVAL", "ENOSYS"), ("getxattr", every_call), modes):
            path = self.write("t.csv", "old")
            path.chmod(mode)
            self.injecting(f"{calls}:error={error}", "build --balls 1 -o t.csv", umask=0)
            self.assertEqual(self.snapshot(), {"t.csv": b"balls,limit_1\n0,0\n1,1\n"})
            self.assertEqual(stat.S_IMODE(path.stat().st_mode), mode)
            path.write_text("old")
            self.injecting(f"{calls}:error={error} fchmod:error=EPERM", "build --balls 1 -o t.csv", umask=0)
            self.assertEqual(stat.S_IMODE(path.stat().st_mode), 0o644 if mode == 0o644 else 0o600)

    def test_attributes_that_fail_for_another_cause_are_reported(self):
        self.write("t.csv", "old")
        for faults in "getxattr:error=EIO", "fgetxattr,fremovexattr:error=EIO":
            done = self.injecting(faults, "build --balls 1 -o t.csv", status=2)
            self.assertIn("cannot write t.csv: Input/output error", done.err)
            self.assertEqual(self.snapshot(), {"t.csv": b"old"})

    def test_a_private_file_is_kept_where_new_files_are_open_to_all(self):
        """A library stands in for such a drive."""
        self.call("cc -shared -fPIC -o open_drive.so", ROOT / "tests/io/open_drive.c")
        settings = {**os.environ, "LD_PRELOAD": "./open_drive.so", "ASAN_OPTIONS": "verify_asan_link_order=0"}
        self.write("t.csv", "old").chmod(0o600)
        self.refused("build --balls 1 -o t.csv", "cannot be made as private", env=settings)
        self.write("t.csv", "old").chmod(0o777)
        self.balltab("build --balls 1 -o t.csv", env=settings)
        self.assertEqual(self.read("t.csv"), "balls,limit_1\n0,0\n1,1\n")

    def test_a_second_rename_that_fails(self):
        self.balltab("build --balls 1 -o same.csv")
        for name in "a.csv", "b.csv":
            self.write(name, "old")
        command = "build --balls 1 -o a.csv -o same.csv -o b.csv -o c.csv"
        error, *states = self.injecting("/^rename:error=EACCES:when=2", command, status=2).err.splitlines()
        self.assertIn("cannot write b.csv: Permission denied", error)
        expected = ["a.csv is new", "same.csv is unchanged, and right", "b.csv is still the old one"]
        self.assertEqual(states, expected + ["c.csv was not made"])
        table = b"balls,limit_1\n0,0\n1,1\n"
        self.assertEqual(self.snapshot(), {"a.csv": table, "same.csv": table, "b.csv": b"old"})

    def test_the_advice_follows_from_the_cause(self):
        outputs = " ".join(f"-o {number}.csv" for number in range(30))
        self.refused(f"build --balls 1 {outputs}", "(ulimit -n)", **limited(resource.RLIMIT_NOFILE, 20))
        self.refused(f"build --balls 1 -o {'a' * 300}.csv", "choose a shorter name")
        self.write("r.csv", "a title\n" * 1100 + "take,limit\n1,1\n")
        self.refused("query 5 --opening 1 --rule-file r.csv", "no row of labels in the first 1,024 lines")
        done = self.refused("build --takes 1,2,400000 --balls 5 -o a.svg", "this game's pattern", **memory_cap(2))
        self.assertNotIn("balls", done.err)
        self.write("t.txt", "".join(f"{2 * take}\n" for take in range(1, 500000)))
        self.refused("query 5 --takes-file t.txt", "out of memory while reading the game's file", **memory_cap(1))

    def test_the_advice_for_a_file_that_may_not_be_read(self):
        ordinary = "setpriv --bounding-set=-dac_override,-dac_read_search" if os.geteuid() == 0 else ""
        self.need(*ordinary.split()[:1])
        self.write("t.csv", "balls,1\n1,1\n").chmod(0o200)
        for command in "verify t.csv", "build --balls 1 --check -o t.csv":
            done = self.call(ordinary, [BALLTAB], command, status=2)
            self.assertIn("make the file and its folder readable", done.err)

    def test_the_advice_for_a_workbooks_scratch_folder(self):
        self.need("libxlsxwriter")
        settings = {**os.environ, "TMPDIR": str(self.folder / "absent")}
        self.refused("build --balls 5 -o t.xlsx", "set TMPDIR to a folder that exists", env=settings)
        self.refused("build --balls 5 -o t.xlsx", "(ulimit -f)", **limited(resource.RLIMIT_FSIZE, 4096))

    @every_format
    def test_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        command = f"{self.build} -o new/{self.name} {self.format} -o -"
        done = self.balltab(command, stdout=writer, status=-signal.SIGPIPE)
        self.assertEqual((done.err, self.snapshot()), ("", self.old))
        self.refused(command, "Broken pipe", stdout=writer, restore_signals=False)

    @every_format
    def test_closed_standard_output(self):
        closed = {"preexec_fn": lambda: os.close(1)}
        self.refused(f"{self.build} {self.format} -o -", "Bad file descriptor", **closed)
        self.balltab(self.build, **closed)

    def test_non_blocking_pipe(self):
        command = "build --balls 1000"
        done = self.balltab(command, preexec_fn=lambda: os.set_blocking(1, False))
        self.assert_same_lines(done.out, self.balltab(command).out)

    def test_results_that_cannot_be_written_are_errors(self):
        self.write("t.csv", "balls,1\n1,0\n")
        with open("/dev/full", "wb") as full:
            for command in "query 5", "show", "verify t.csv", "--help", "--version":
                self.refused(command, "cannot write standard output: No space", stdout=full)

    @every_format
    def test_signal_in_mid_write(self):
        """The pipe that nobody reads keeps the run from ending before the signal comes."""
        os.mkfifo(self.folder / "pipe")
        size = "--balls 4e6 --layout flat" if self.name == "t.h" else "--balls 4000"
        for number in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
            process = self.start(
                f"build {size} -o {self.name} -o new/deep/{self.name} {self.format} -o pipe",
                preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
            )
            while process.poll() is None and not self.is_writing():
                time.sleep(0.002)
            process.send_signal(number)
            self.assertEqual(process.wait(), -number)
            self.assertEqual(self.snapshot(), {**self.old, "pipe": False})

    def test_a_second_signal_does_not_beat_the_clean_up(self):
        """`timeout` signals the process and then its group. The pipe keeps the run from ending."""
        self.need("timeout")
        os.mkfifo(self.folder / "pipe")
        command = "build --rule left-take --opening n-1 --balls 1e6 -o f/new/a.h --format header -o pipe"
        for _ in range(100):
            self.call("timeout 0.02", [BALLTAB], command, status=124)
            self.assertEqual(self.snapshot(), {"pipe": False})

    def test_a_signal_ends_process_1_of_a_container(self):
        self.need("unshare")
        container = "unshare --map-root-user --pid --fork --kill-child"
        if self.call(container, "true", status=None).returncode != 0:
            self.skipTest("needs user namespaces")
        os.mkfifo(self.folder / "pipe")
        command = words(container, [BALLTAB], "build --balls 9 --format csv -o new/t.csv -o pipe")
        outer = subprocess.Popen(command, cwd=self.folder)
        self.addCleanup(outer.wait)
        self.addCleanup(outer.kill)
        while outer.poll() is None and not list(self.folder.glob("new/.balltab-*")):
            time.sleep(0.002)
        for status in Path("/proc").glob("[0-9]*/status"):
            with contextlib.suppress(OSError):
                if f"PPid:\t{outer.pid}\n" in status.read_text():
                    os.kill(int(status.parent.name), signal.SIGTERM)
        self.assertEqual(outer.wait(timeout=20), 128 + signal.SIGTERM)
        self.assertEqual(self.snapshot(), {"pipe": False})

    def test_a_new_folder_that_another_run_removes_is_made_again(self):
        """A library stands in for the other run: it removes the folder just as this one finds it."""
        (self.folder / "new").mkdir()
        self.call("cc -shared -fPIC -o rival.so", ROOT / "tests/io/rival.c")
        settings = {"LD_PRELOAD": "./rival.so", "ASAN_OPTIONS": "verify_asan_link_order=0"}
        self.balltab("build --balls 1 -o new/t.csv", env={**os.environ, **settings})
        self.assertTrue((self.folder / "rival-was-here").exists())
        self.assertEqual(self.read("new/t.csv"), "balls,limit_1\n0,0\n1,1\n")

    def share_with_one_user(self):
        """Writes listed.csv and plain.csv, and gives a list to the first and to new files. Returns that list."""

        def acl(*entries):
            return struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)

        # The owner and one more user may write; the group and all others may do nothing.
        shared = acl((1, 6, -1), (2, 6, os.getuid()), (4, 0, -1), (16, 6, -1), (32, 0, -1))
        listed = self.write("listed.csv", "old")
        self.write("plain.csv", "old")
        try:
            os.setxattr(listed, "system.posix_acl_access", shared)
            os.setxattr(listed, "user.origin", b"lab")
        except OSError:
            self.skipTest("needs a file system with access control lists")
        os.setxattr(self.folder, "system.posix_acl_default", shared)
        return shared

    def test_nobody_gains_by_a_list_that_cannot_be_read(self):
        self.share_with_one_user()
        for error in "EINVAL", "ENOSYS":
            faults = f"getxattr,fgetxattr:error={error}"
            self.injecting(faults, "build --balls 1 -o listed.csv", status=2)
            self.assertEqual(self.read("listed.csv"), "old")
            plain = self.write("plain.csv", "old")
            self.injecting(faults, "build --balls 1 -o plain.csv")
            self.assertNotIn("system.posix_acl_access", os.listxattr(plain))

    @every_format
    def test_a_list_that_cannot_be_copied_stops_only_a_build_that_changes_the_file(self):
        shared, path, fault = self.share_with_one_user(), self.folder / self.name, "fsetxattr:error=EINVAL"
        self.balltab(self.build)
        os.setxattr(path, "system.posix_acl_access", shared)
        right, before, status = path.read_bytes(), self.snapshot(), path.stat()
        self.assertIn(f"{self.name}: unchanged", self.injecting(fault, self.build).err)
        self.assertEqual((self.snapshot(), path.stat().st_ino), (before, status.st_ino))
        self.assertEqual(path.stat().st_mtime_ns, status.st_mtime_ns)
        for old in b"", right[:-1], right + b"\n", right[:-1] + b"?":
            path.write_bytes(old)
            before = self.snapshot()
            done = self.injecting(fault, f"build --balls 300 -o new/{self.name} -o {self.name}", status=2)
            self.assertRegex(done.err, f"cannot write {self.name}: .*access control list .* cannot be copied")
            self.assertEqual((self.snapshot(), os.getxattr(path, "system.posix_acl_access")), (before, shared))

    def test_nothing_is_written_to_a_file_that_cannot_be_made_private(self):
        """Any write to a file would pass this limit on its size."""
        self.share_with_one_user()
        self.balltab("build --balls 300 -o listed.csv")
        no_room = limited(resource.RLIMIT_FSIZE, 0)
        done = self.injecting("fsetxattr:error=EINVAL", "build --balls 300 -o listed.csv", **no_room)
        self.assertIn("listed.csv: unchanged", done.err)

    def test_an_access_control_list_survives(self):
        shared, listed, plain = self.share_with_one_user(), self.folder / "listed.csv", self.folder / "plain.csv"
        self.balltab("build --balls 1 -o listed.csv -o plain.csv")
        self.assertEqual(os.getxattr(listed, "system.posix_acl_access"), shared)
        self.assertEqual(os.getxattr(listed, "user.origin"), b"lab")
        self.assertNotIn("system.posix_acl_access", os.listxattr(plain))

    def test_a_descriptor_is_written_to(self):
        table = "balls,limit_1\n0,0\n1,1\n"
        with self.write("log", "first\n").open("a+") as log:
            number = log.fileno()
            (self.folder / "link").symlink_to(f"/dev/fd/{number}")
            names = f"/dev/fd/{number}", f"/proc/self/fd/{number}", "link", f"/proc/{os.getpid()}/fd/{number}"
            for count, name in enumerate(names, 1):
                if count == 3:
                    (self.folder / "log").unlink()
                self.balltab("build --balls 1 --format csv -o", name, pass_fds=[number])
                log.seek(0)
                self.assertEqual(log.read(), "first\n" + table * count)
        self.assertEqual(os.listdir(self.folder), ["link"])

    def test_a_descriptor_that_is_not_open_for_writing_is_refused(self):
        with self.write("input", "kept").open() as kept:
            command = f"build --balls 1 --format csv -o /dev/fd/{kept.fileno()}"
            self.refused(command, "open that descriptor for writing", pass_fds=[kept.fileno()])
        self.refused("build --balls 1 --format csv -o t.csv -o /dev/fd/3", "open that descriptor")

    def is_writing(self):
        """A temporary file has grown, or a workbook has made its scratch file beside it."""
        sizes = [path.stat().st_size for path in self.folder.glob(".balltab-*")]
        return any(sizes) or len(sizes) > 1

    @every_format
    def test_memory_runs_out(self):
        large = "--balls 1e8" if self.name == "t.h" else "--balls 2000 --value turns --columns 9"
        command = f"build {large} -o {self.name}"
        if self.name == "t.h":
            self.refused(command, "out of memory", "400,000,004 bytes", **memory_cap(100))
            command = f"build --balls 1e6 --rule 9t -o {self.name}"
        new = {self.name: self.new_content(command)}
        # The table takes 3.82 MB. Just above that, the allocations that follow it fail.
        for megabytes in 0.1, 0.3, 1, 3, 3.85, 4.15, 4.55, 5, 7.5, 13, 60:
            done = self.balltab(command, status=None, **memory_cap(megabytes))
            self.assertIn(done.returncode, (0, 2), done.err)
            self.assertEqual(self.snapshot(), self.old if done.returncode else new)
            self.assertEqual(done.returncode == 2, "memory" in done.err, done.err)
            self.write(self.name, "old")
        self.assertEqual(done.returncode, 0)

    def test_memory_runs_out_while_all_formats_are_written(self):
        """The outputs are in a new folder, or replace old files, and the game has a file to read."""
        self.write("takes.txt", "".join(f"{n * n}\n" for n in range(1, 2000)))
        names = [f"{folder}t.{suffix}" for suffix in FORMATS for folder in ("", "new/")]
        command = ["build", "--takes-file", "takes.txt", "--balls", 400, "--value", "grundy", "--with", "turns"]
        for name in names[::2]:
            self.write(name, "old")
        old = self.snapshot()
        for kibibytes in itertools.chain(range(0, 2000, 50), range(2000, 60000, 2000)):
            done = self.balltab(command, *(["-o", name] for name in names), status=None, **memory_cap(kibibytes / 1024))
            if done.returncode == 0:
                break
            self.assertEqual((done.returncode, "memory" in done.err), (2, True), done.err)
            self.assertEqual(self.snapshot(), old, kibibytes)
        self.assertEqual(done.returncode, 0)

    def test_replacing_a_file_under_every_tight_memory_cap(self):
        """The stack cannot grow under such a cap, and a program that needs it to is killed."""
        for kibibytes in range(-128, 512, 16) if "address" not in FEATURES else [512]:
            self.write("t.csv", "old")
            done = self.balltab("build --balls 5 -o t.csv", status=None, **memory_cap(kibibytes / 1024))
            self.assertEqual(list(self.snapshot()), ["t.csv"], kibibytes)
            self.assertIn(done.returncode, (0, 2) if kibibytes >= 0 else (0, 2, 127, -signal.SIGSEGV), kibibytes)

    def test_a_signal_among_the_temporary_files_of_a_workbook(self):
        self.need("libxlsxwriter")
        self.call("cc -shared -fPIC -o interrupter.so", ROOT / "tests/io/interrupter.c")
        settings = {**os.environ, "LD_PRELOAD": "./interrupter.so", "ASAN_OPTIONS": "verify_asan_link_order=0"}
        for call in range(1, 11):
            settings["INTERRUPT_AT"] = str(call)
            self.balltab("build --balls 5 -o a.xlsx", env=settings, status=-signal.SIGTERM)
            self.assertEqual(list(self.snapshot()), ["interrupter.so"], call)

    @every_format
    def test_two_runs_write_one_path(self):
        commands = [self.build, self.build + " --rule 2t"]
        wholes = [{self.name: self.new_content(command)} for command in commands]
        for _ in range(3):
            runs = [self.start(command) for command in commands]
            self.assertEqual([run.wait() for run in runs], [0, 0])
            self.assertIn(self.snapshot(), wholes)

    @every_format
    def test_links_and_permissions_survive(self):
        new = self.new_content(self.build)
        target = self.write("store/real", "old")
        target.chmod(0o640)
        link = self.folder / self.name
        link.unlink()
        link.symlink_to("store/step")
        (self.folder / "store/step").symlink_to("real")
        self.balltab(self.build)
        self.assertEqual(stat.S_IMODE(target.stat().st_mode), 0o640)
        self.assertEqual(target.read_bytes(), new)

        target.unlink()
        self.balltab(self.build, umask=0o007)
        self.assertEqual(stat.S_IMODE(target.stat().st_mode), 0o660)
        self.assertTrue(link.is_symlink())
        self.assertEqual(self.snapshot(), {self.name: new, "store": False, "store/step": new, "store/real": new})
        self.refused(f"{self.build} {self.format} -o store/real", "the same file")

        target.unlink()
        target.symlink_to("step")
        self.refused(self.build, "symbolic links")

    @every_format
    def test_fifo_is_written_to(self):
        new = self.new_content(self.build)
        fifo = self.folder / self.name
        fifo.unlink()
        os.mkfifo(fifo)
        process = self.start(self.build)
        self.assertEqual(fifo.read_bytes(), new)
        self.assertEqual(process.wait(), 0)
        self.assertTrue(fifo.is_fifo())
        self.assertEqual(self.snapshot(), {self.name: False})

    @every_format
    def test_dev_null_is_written_to(self):
        self.balltab("build --balls 9 -o /dev/null -o /dev/null", self.format)
        self.assertTrue(stat.S_ISCHR(os.stat("/dev/null").st_mode))
        self.assertEqual(self.snapshot(), self.old)

    def test_dev_stdout_appends_where_the_shell_does(self):
        with self.write("log", "first\n").open("ab") as log:
            self.balltab("build --balls 1 --format csv -o /dev/stdout", stdout=log)
        self.assertEqual(self.read("log"), "first\nballs,limit_1\n0,0\n1,1\n")

    @every_format
    def test_folder_is_refused(self):
        (self.folder / f"d{self.name}").mkdir()
        for name in f"d{self.name}", "new/":
            self.refused(f"{self.build} {self.format} -o {name}", "Is a directory", "name a file")

    @every_format
    def test_rule_file_is_not_overwritten(self):
        rules = self.write(self.name, "take,limit\n1,1\n")
        (self.folder / "link").symlink_to(self.name)
        for source in self.name, "link", "-":
            with rules.open("rb") as stdin:
                self.refused(f"{self.build} --opening 1 --rule-file {source}", "is the rule file", stdin=stdin)
