"""balltab check, and the headers of every released format."""

import os
import re
import shutil
import tarfile

from compilers import HeaderCase
from harness import ROOT, memory_cap

GOLDEN = ROOT / "data/golden"


def sealed(text):
    """The header with the seal of its present bytes, worked out as docs/architecture.md describes it."""
    start = text[: text.rindex(", seal ") + len(", seal ")]
    seal = 0xCBF29CE484222325
    for byte in start.encode():
        seal = (seal ^ byte) * 0x100000001B3 % 2**64
    return f"{start}{seal:016x} */\n"


class Format2(HeaderCase):
    def test_headers_pass_from_any_folder_with_their_files_beside_them(self):
        self.write("a b/rules.csv", "take,limit\n1,2\n2,1\n")
        self.write("a b/takes.txt", "1\n4\n")
        self.balltab("build --balls 50 --rule-file rules.csv --opening 2 -o r.h", cwd=self.folder / "a b")
        self.balltab("build --balls 5000 --takes-file takes.txt --with grundy -o t.hpp", cwd=self.folder / "a b")
        self.write("piped.inc", self.balltab("build --layout pattern --format header").out.replace("\n", "\r\n"))
        before = self.snapshot()
        done = self.balltab("check 'a b/r.h' 'a b/t.hpp' piped.inc")
        self.assertEqual(done.err, "a b/r.h is up to date\na b/t.hpp is up to date\npiped.inc is up to date\n")
        self.assertEqual(self.balltab("check -q piped.inc").err, "")
        self.assertEqual(self.snapshot(), before)

    def test_a_header_that_was_packed_and_worded_differently_passes_if_it_is_sealed(self):
        self.balltab("build --balls 300 --layout flat --prefix t -o flat.h")
        self.balltab("build --balls 300 --layout packed -o t.h")
        ours, flat = self.read("t.h"), self.read("flat.h")
        expected = self.answers()
        code = flat[flat.index("#if defined(T_ID_)") : flat.rindex("/* balltab check")]
        other = ours[: ours.index("#if defined(T_ID_)")] + code + ours[ours.rindex("/* balltab check") :]
        other = other.replace("Perfect play", "Flawless play").replace("--rule take", "--rule '1*t'")
        self.write("t.h", other)
        self.assertIn("edited by hand", self.balltab("check t.h", status=1).err)
        self.write("t.h", sealed(other))
        self.balltab("check t.h")
        self.balltab("build --balls 300 --layout packed -o t.h --check")
        self.assertEqual(self.answers(), expected)

    def test_a_failure_says_which_it_is(self):
        self.write("rules.csv", "take,limit\n1,2\n2,1\n")
        build = "build --rule-file rules.csv --opening 2 -o t.h --balls"
        self.balltab(build, 50)
        good = self.read("t.h")
        for bad in good.replace("   1,", "   2,", 1), good[: len(good) // 2], good + "\n", "// x\n" + good:
            self.write("t.h", bad)
            for command in "check t.h", build + " 50 --check":
                self.assertIn("t.h is stale: it was edited by hand", self.balltab(command, status=1).err)
        self.write("t.h", good)
        report = self.balltab(build, "51 --misere --type uint8_t --check", status=1).err
        self.assertIn("other options, with --balls 50 and without --misere --balls 51 --type uint8_t;", report)
        for option in "--comment x", "--prefix u", "--layout grid":
            self.assertIn(option, self.balltab(build, "50 --check", option, status=1).err)
        self.write("rules.csv", "take,limit\n1,2\n2,2\n")
        self.assertIn("other answers", self.balltab("check t.h", status=1).err)

    def test_exit_statuses(self):
        self.balltab("build --balls 9 -o t.h -o t.csv")
        self.write("new.h", sealed(self.read("t.h").replace("format 2", "format 3")))
        self.write("odd.h", sealed(self.read("t.h").replace("--balls 9", "--balls 9 --shape long --frob")))
        self.assertIn("absent.h is missing", self.balltab("check t.h absent.h", status=1).err)
        report = self.balltab("check t.csv absent.h t.h", status=2).err
        self.assertRegex(
            report, "t.csv is not a header that balltab wrote.*\nabsent.h is missing\nt.h is up to date\n$"
        )
        self.refused("check new.h", "format 3", "upgrade balltab")
        self.refused("build --balls 9 --prefix t -o new.h --check", "upgrade balltab")
        self.refused("check odd.h", "cannot check odd.h: unknown option")
        self.refused("check", "FILE is missing")
        self.refused("check /dev/zero", "not a file")
        self.refused("check --rule 3 t.h", "does not apply to check")

    def test_a_command_in_a_header_reaches_no_shell_and_no_other_file(self):
        self.balltab("build --balls 9 -o t.h")
        self.write("t.h", sealed(self.read("t.h").replace("-o t.h", "-o other.h -o '$(touch x).csv'")))
        before = self.snapshot()
        self.balltab("check t.h")
        self.assertEqual(self.snapshot(), before)

    def test_a_warning_when_the_rule_file_is_not_beside_the_header(self):
        rules = self.write("rules.csv", "take,limit\n1,2\n2,1\n")
        build = "build --balls 9 --opening 2 --rule-file"
        self.assertNotIn("warning", self.balltab(build, "rules.csv -o t.h -o far/t.csv").err)
        self.assertEqual(self.balltab(build, "rules.csv -q -o far/t.h").err, "")
        self.assertIn("the rule file is not beside far/t.h", self.balltab(build, "rules.csv -o far/t.h").err)
        self.refused("check far/t.h", "cannot check far/t.h", "not beside it; put a copy at far/rules.csv")
        self.assertIn("is not beside", self.balltab(build, "- -o piped.h", input=rules.read_bytes()).err)
        self.refused("check piped.h", "was standard input")

    def test_a_stale_header_gets_a_command_that_mends_it_from_here(self):
        rules = self.write("it's here/r.csv", "take,limit\n1,2\n2,1\n")
        for options, name in ("--rule-file r.csv --opening 2 --misere", "new name.h"), (
            "--takes-file r.csv --rule left --with turns",
            "é.inc",
        ):
            self.balltab("build --balls 50 --type uint8_t -o t.h --comment '' --comment=--x", options, cwd=rules.parent)
            path, good = f"it's here/{name}", self.read("it's here/t.h")
            for content in good + "\n", good:
                self.write(path, content)
                rules.write_text(rules.read_text() + "7,7\n" * (content == good))
                _, command = self.balltab(["check", path], status=1).err.splitlines()[-2:]
                self.call(["bash", "-c", command], env=self.with_balltab_installed())
                self.balltab(["check", path])
                self.assertIn("--prefix t --layout flat --type uint8_t", self.read(path))
            rules.write_text("take,limit\n1,2\n2,1\n")

    def test_that_command_never_puts_a_table_in_place_of_a_header(self):
        self.balltab("build --balls 9 -o t.h")
        self.write("t.csv", self.read("t.h") + "\n")
        before = self.snapshot()
        command = self.balltab("check t.csv", status=1).err.splitlines()[-1]
        refusal = self.call(["bash", "-c", command], env=self.with_balltab_installed(), status=2)
        self.assertIn("contradicts the suffix of t.csv", refusal.err)
        self.assertEqual(self.snapshot(), before)

    def test_a_byte_order_mark_is_forgiven(self):
        self.balltab("build --balls 9 -o t.h -o t.csv")
        for name in "t.h", "t.csv":
            self.write(name, "\ufeff" + self.read(name).replace("\n", "\r\n"))
        self.balltab("check t.h")
        self.balltab("build --balls 9 -o t.h -o t.csv --check")

    def test_a_pipe_in_place_of_the_rule_file_is_refused(self):
        rules = self.write("rules.csv", "take,limit\n1,2\n")
        self.balltab("build --balls 9 --opening 2 --rule-file rules.csv -o t.h")
        rules.unlink()
        os.mkfifo(rules)
        self.refused("check t.h", "rules.csv is not an ordinary file", timeout=20)

    def test_a_large_file_that_is_no_header_is_not_read_to_its_end(self):
        """A header at its end would be found by a reader that went so far."""
        self.write("large.h", "1,2,3\n" * 10**6 + self.balltab("build --balls 9 --format header").out)
        self.refused("check large.h", "is not a header", **memory_cap(4))

    def test_the_id_covers_the_data(self):
        """Two releases may store one meaning in different arrays, and a linker must not mix those up."""
        self.balltab("build --balls 40 -o t.h")
        text = self.read("t.h")
        entries = [0] + [n & -n for n in range(1, 41)]
        number = int(re.search(r"meaning (\w+)", text)[1], 16)
        for part in len(entries), 8, 0, 0, 0, *entries:
            number = (number ^ part) * 0x100000001B3 % 2**64
            number ^= number >> 29
        self.assertIn(f"#define T_ID_ 0x{number:016x}u\n", text)

    def test_committed_headers_keep_their_meaning(self):
        """Those named doubt_* were made from input that is refused when it is typed.

        Version 2.0 made titled.h, 2.2 made lined_up.h, and 2.3 made tabbed.h."""
        headers = sorted((GOLDEN / "format2").glob("*.h"))
        self.assertGreaterEqual(len(headers), 15)
        self.balltab("check", headers)

    def test_a_header_whose_file_is_refused_passes_unchanged_once_that_is_mended(self):
        """A step is the line that is refused, a part of the advice, and the edit that follows the advice."""
        single_spaced = "take my note\n1 2 small\n3 10 "
        upgrades = {
            "takes_sentence.txt": [(1, "start it with '#'", "Allowed", "# Allowed")],
            "takes_label.txt": [(1, "put the label 'take' above the takes", "take 1\n", "take 1\ntake\n")],
            "takes_set.txt": [(1, "start it with '#'", "squares", "#squares")],
            "doubt_takes.txt": [(1, "start it with '#'", "1 ball", "# 1 ball")],
            "takes_last_row.csv": [(4, "remove the row", ",large\n", "")],
            "takes_spaces.txt": [(4, "remove the row", "5\n", "")],
            "takes_date.txt": [(1, "start it with '#'", "3-Jan", "#3-Jan")],
            "takes_note.txt": [(2, "start it with '#'", "2 or 3", "# 2 or 3")],
            "takes_sorted.csv": [(1, "start it with '#'", "medium", "# medium")],
            "takes_delimiter.csv": [(4, "start it with '#'", "big", "#big")],
            "takes_total.csv": [(4, "give it another name", "Total", "all")],
            "takes_sum.csv": [(4, "give it another name", "Sum", "all")],
            "takes_nameless.txt": [(2, "could be a title or hold a take", "name       take\n", "")],
            "takes_split_note.csv": [(3, "label each column", "take,note", "take,note,more")],
            "takes_thousands.csv": [(3, "give every cell of the row a label", "take,note", "take,note,more")],
            "takes_zeros.csv": [(3, "put quotes around the second cell", "000", '"000"')],
            "takes_tabs.txt": [(2, "label that column", "\t\t", "\tsize\t")],
            "takes_unexpanded.txt": [(2, "only single spaces inside a cell", "jab  2", "jab 2")],
            "takes_hashed.txt": [(3, "remove the line", "#light jab\t1\n", "")],
            "takes_rows.txt": [(2, "start it with '#'", "light", "#light")],
            "takes_index.txt": [(2, "could be an index", "  take my note\n1  2   small\n3 10   ", single_spaced)],
            "takes_numbered.txt": [(2, "put a label above R's row names", " #", " # ")],
            "rules_slipped.csv": [(3, "remove the row", "3,4\n", "")],
            "rules_comment.csv": [(2, "splits a number", ",000 #", " # 000")],
            "rules_quote.csv": [(2, "remove it", '"b\n3,4,6"', "b")],
            "rules_sorted.csv": [(1, "start it with '#'", "hard", "# hard"), (6, "start it with '#'", "top", "#top")],
            "rules_short.csv": [(1, "at the end for a note", "weight", "weight,note")],
            "doubt_rules.csv": [
                (3, "remove the '#' to keep the row", "#mid", "mid"),
                (5, "start its text right after the quote", '"\nmore', '"more'),
                (4, "remove the row", "gone\n", ""),
            ],
        }
        # For these, the changelog puts a comma between each two words, and one in front of labels above an index.
        printed = ("takes_printed", 2, ""), ("takes_uneven", 2, ""), ("takes_remark", 2, ""), ("rules_printed", 3, ",")
        for name, line, index in printed:
            spaced = (GOLDEN / f"format2/refused/{name}.txt").read_text()
            commas = index + "".join(",".join(row.split()) + "\n" for row in spaced.splitlines())
            upgrades[f"{name}.txt"] = [(line, "save the file with commas", spaced, commas)]
        shutil.copytree(GOLDEN / "format2/refused", self.folder / "old")
        self.assertEqual(len(list(self.folder.glob("old/*.h"))), len(upgrades))
        for name, steps in upgrades.items():
            header = f"old/{name.split('.')[0]}.h"
            command = re.search(r"balltab (build .*)", self.read(header))[1] + " --check"
            for line, advice, old, new in steps:
                self.refused(f"check {header}", f"cannot check {header}: old/{name}:{line}: ", advice)
                self.refused(command, f"{name}:{line}: ", advice, cwd=self.folder / "old")
                self.write(f"old/{name}", self.read(f"old/{name}").replace(old, new))
            self.assertEqual(self.balltab("check", header).err, f"{header} is up to date\n")
            self.balltab(command, cwd=self.folder / "old")

    def test_a_header_of_a_printed_table_that_was_misread_is_stale_once_that_has_commas(self):
        shutil.copy(GOLDEN / "format2/refused/takes_printed.h", self.folder)
        self.write("takes_printed.txt", "take,note\n2,light jab\n5,left hook\n")
        report = self.balltab("check takes_printed.h", status=1).err
        self.call(["sh", "-c", report.splitlines()[-1]], env=self.with_balltab_installed())
        self.balltab("check takes_printed.h")
        self.assertIn("take 2 or 5 balls", self.read("takes_printed.h"))

    def test_a_header_whose_file_now_gives_a_lost_row_is_stale_until_that_is_removed(self):
        rows = {"takes_lined_up.txt": "light jab\t1\n", "rules_hashed.csv": "#2,2,4 # x\n"}
        rows["rules_swallowed.csv"] = '2,4 # c"\n'
        shutil.copytree(GOLDEN / "format2/stale", self.folder / "old")
        self.assertEqual(len(list(self.folder.glob("old/*.h"))), len(rows))
        for name, row in rows.items():
            header = f"old/{name.split('.')[0]}.h"
            self.assertIn("balltab build", self.balltab("check", header, status=1).err)
            self.write(f"old/{name}", self.read(f"old/{name}").replace(row, ""))
            self.assertEqual(self.balltab("check", header).err, f"{header} is up to date\n")

    def test_a_take_that_is_added_to_a_file_is_never_overlooked(self):
        for options, content, edited in [
            ("--opening 2 --rule-file", "take,limit,note\n1,2,a\n2,4,b\n", 'take,limit,note\n1,2,a\n2,4,"\n3,1,"\n'),
            ("--takes-file", "3\n4\n", "Takes: 1\n3\n4\n"),
        ]:
            self.balltab("build --balls 9 -o t.h", options, self.write("game.csv", content))
            self.write("game.csv", edited)
            self.refused("check t.h", "cannot check t.h: ./game.csv:")


class Format1(HeaderCase):
    def setUp(self):
        super().setUp()
        shutil.copytree(GOLDEN / "format1", self.folder / "old one")

    def migrate(self, header):
        """Runs the command that check prints, from a folder that is not the header's."""
        name = str(header.relative_to(self.folder))
        report, command = self.balltab(["check", name], status=1).err.splitlines()
        self.assertIn("it has format 1, which can no longer be checked; build it again", report)
        self.call(["sh", "-c", command], env=self.with_balltab_installed())
        self.balltab(["check", name])

    def answers_of(self, header):
        names = "MAX_BALLS covers wins winning_take move is_legal opening_limit next_limit".split()
        prefix = re.search(r"--prefix (\w+)", header.read_text())[1]
        aliases = (
            f"#define T_{n} {prefix.upper()}_{n}\n" if n.isupper() else f"#define t_{n} {prefix}_{n}\n" for n in names
        )
        self.write("t.h", f'#include "{header}"\n' + "".join(aliases))
        balls = int(re.search(r"--balls (\d+)", header.read_text())[1])
        return self.answers("cc -std=c99" + " -DFEW_LIMITS" * (balls > 500))

    def test_each_stored_header_migrates_by_its_command_and_answers_as_before(self):
        with tarfile.open(self.folder / "old one/wide.tar.xz") as archive:
            for member in archive:
                self.write(f"old one/{member.name}", archive.extractfile(member).read())
        headers = sorted(self.folder.glob("old one/*.h"))
        self.assertGreaterEqual(len(headers), 46)
        for header in headers:
            with self.subTest(header.name):
                is_small = not re.search(r"--balls \d{6}", header.read_text())
                before = is_small and self.answers_of(header)
                self.migrate(header)
                if is_small:
                    self.assert_same_lines(self.answers_of(header), before)

    def test_one_that_was_renamed_or_saved_on_windows_migrates_too(self):
        self.migrate(self.write("old one/new.inc", "\ufeff" + self.read("old one/listed.h").replace("\n", "\r\n")))

    def test_build_check_calls_it_stale(self):
        command = re.search(r"balltab (build .*)", self.read("old one/flat.h"))[1]
        self.assertIn("it has format 1", self.balltab(command, "--check", cwd=self.folder / "old one", status=1).err)
