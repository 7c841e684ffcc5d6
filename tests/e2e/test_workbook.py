"""The workbook: read directly, and sent through LibreOffice."""

import csv
import re
import shlex
import resource
import zipfile
from xml.etree import ElementTree

from harness import Case, limited
from reference import BALL_GAME, CONDITIONAL_GAMES, GAMES, VALUES, solve

MAIN = "{http://schemas.openxmlformats.org/spreadsheetml/2006/main}"
EVERY_SHEET_AS_CSV = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"


def values(sheet):
    """Only real numbers come out as numbers."""

    def value(cell):
        return int(cell.findtext(MAIN + "v")) if cell.get("t") is None else "".join(cell.itertext())

    return [[value(cell) for cell in row if len(cell)] for row in sheet.iter(MAIN + "row")]


class Workbook(Case):
    def setUp(self):
        super().setUp()
        self.need("libxlsxwriter")

    def sheets(self, name):
        with zipfile.ZipFile(self.folder / name) as book:
            parts = [book.read(f"xl/worksheets/sheet{number}.xml") for number in (1, 2, 3)]
            names = re.findall(r'<sheet name="(\w+)"', book.read("xl/workbook.xml").decode())
        self.assertEqual(names[:3], ["Table", "Piles", "About"])
        return map(ElementTree.fromstring, parts)

    def test_every_value_equals_the_reference(self):
        for game in *GAMES[:7], CONDITIONAL_GAMES[0]:
            solution = solve(game, 40)
            for value in VALUES[: 4 if game.misere else 5]:
                self.balltab("build --balls 40 --columns 30 -o t.xlsx --value", value, game.options(self))
                table, piles, _ = self.sheets("t.xlsx")
                grid = [["balls", *range(1, 31)], *solution.table("grid", value, 30)[1:]]
                self.assertEqual(values(table), grid)
                self.assertEqual(values(piles), solution.table("summary"))

    def test_by_pile_it_has_one_column_a_look_up_and_the_pattern(self):
        self.balltab("build --takes 1,3,4 --balls 20000 --shape piles --value grundy -o t.xlsx")
        self.libreoffice(EVERY_SHEET_AS_CSV, "t.xlsx")
        self.assertEqual(
            sorted(path.name for path in (self.folder / "saved").iterdir()),
            ["t-About.csv", "t-Pattern.csv", "t-Piles.csv"],
        )
        rows = "".join(f"{balls},{'0101232'[balls % 7]}\n" for balls in range(20001))
        self.assert_same_lines(self.read("saved/t-Piles.csv"), "balls,grundy\n" + rows)
        for part in (
            "balls,20000,\ngrundy,1,",
            "repeat 0, 1, 0, 1, 2, 3, 2 every 7 piles",
            "--value grundy --shape piles",
        ):
            self.assertIn(part, self.read("saved/t-About.csv"))

    def test_a_list_that_ends_is_not_continued(self):
        """With a limit of left-2000000, no pile up to 2000000 has a move, and every larger one can reach them."""
        self.balltab("build --rule left-2000000 --balls 5 -o t.xlsx")
        about = " ".join(str(cell) for row in values(list(self.sheets("t.xlsx"))[2]) for cell in row)
        self.assertIn("only when the pile is 0 to 2000000. Proved for every pile.", about)

    def test_the_sheet_pattern_has_the_period_in_columns_and_the_winning_takes(self):
        solution = solve(GAMES[5], 60)
        self.balltab("build --takes 1,3,4 --balls 60 --shape piles --value grundy -o t.xlsx")
        with zipfile.ZipFile(self.folder / "t.xlsx") as book:
            self.assertEqual(
                re.findall(r'<sheet name="(\w+)"', book.read("xl/workbook.xml").decode()), ["Piles", "About", "Pattern"]
            )
            rows = values(ElementTree.fromstring(book.read("xl/worksheets/sheet3.xml")))
        self.assertEqual([row[0] for row in rows[2:8]], ["balls", 0, 14, 28, 42, 56])
        self.assertEqual(
            [cell for row in rows[3:8] for cell in row[1:]], [solution.row(n, "grundy")[n] for n in range(61)]
        )
        self.assertEqual(
            [cell for row in rows[11:] for cell in row[1:]], [solution.summary(n)[4] or "L" for n in range(61)]
        )

    def parts(self, options):
        self.balltab("build -o t.xlsx", options)
        with zipfile.ZipFile(self.folder / "t.xlsx") as book:
            text = book.read("xl/workbook.xml").decode()
            names = re.findall(r'<sheet name="(\w+)"', text)
            self.assertNotIn("activeTab", text)
            return {name: book.read(f"xl/worksheets/sheet{i + 1}.xml").decode() for i, name in enumerate(names)}

    def footers(self, options):
        path = f"{MAIN}headerFooter/{MAIN}oddFooter"
        return {name: ElementTree.fromstring(part).findtext(path) for name, part in self.parts(options).items()}

    def test_a_plain_game_has_the_sheet_pattern_last_in_every_shape(self):
        solution = solve(GAMES[5], 60)
        for options in "", "--shape long -o t.csv", "--value take", "--columns 3":
            parts = self.parts("--takes 1,3,4 --balls 60 " + options)
            self.assertEqual(list(parts), ["Table", "Piles", "About", "Pattern"])
            takes = [cell for row in values(ElementTree.fromstring(parts["Pattern"]))[11:] for cell in row[1:]]
            self.assertEqual(takes, [solution.summary(n)[4] or "L" for n in range(61)])
        self.assertEqual(list(self.parts("--rule 2t --balls 60")), ["Table", "Piles", "About"])

    def test_by_pile_columns_sets_the_rows_of_the_sheet_pattern(self):
        rows = values(ElementTree.fromstring(self.parts("--rule 3 --balls 21 --shape piles --columns 9")["Pattern"]))
        self.assertEqual([row[0] for row in rows[2:6]], ["balls", 0, 9, 18])

    def test_each_printed_page_names_the_game(self):
        long_list = ",".join(map(str, range(1, 300, 2)))
        for options, words in [
            ("--rule 3 --misere", "at most 3. Whoever moves last loses"),
            ("--only-if t>1&&t<9 --rule take --opening n-1", "--only-if"),
            (f"--takes {long_list} --rule 2t --opening 5", "--takes 1,3,5"),
        ]:
            for name, footer in self.footers("--balls 21 " + options).items():
                self.assertIn(words, " ".join(footer.split()), name)
                self.assertLessEqual(len(footer), 255)

    def test_the_usual_conditions_fit_the_footer_in_words(self):
        for condition, words in [
            ("balls % take == 0 and take < balls", "must be a divisor of the number of balls"),
            ("take == 1 or is_prime(take) and balls % take == 0", "be a prime and be a divisor of the number"),
            ("take == 1 or take == floor(balls/2)", "must be 1 or half the pile"),
            ("left % 5 != 0", "may not leave 0 or a multiple of 5"),
            ("take != 3 and take != 4 and take <= 6", "must be at most 6. It may not be 3 or 4"),
            ("take > 1 and take < balls and balls % take == 0", "be less than the pile, and be a divisor of the"),
            ("gcd(take,balls) == 1", "must share no factor above 1 with the number of balls"),
            ("take >= balls/2", "must be at least half the pile"),
            ("is_prime(left)", "must leave a prime"),
            ("take % 2 == 1 and left > 0", "must be odd and leave at least one ball"),
        ]:
            for option, verb in ("--misere", "loses"), ("", "wins"):
                for footer in self.footers(f"--balls 9 --only-if '{condition}' {option}").values():
                    footer = " ".join(footer.split())
                    self.assertIn(words, footer)
                    self.assertIn(f"Whoever moves last {verb}: ", footer)
                    self.assertNotRegex(footer, r"--only-if|\.\.\.|[=%]")

    def test_a_footer_shows_an_ampersand_and_never_takes_it_for_a_code(self):
        """The library counts &G as an image even after a doubled ampersand, and then crashes."""
        name = "Fun&Games&[Picture]&P&&G.csv"
        self.write(name, "take,limit\n" + "".join(f"{take},{take + 1}\n" for take in range(1, 30)))
        self.balltab("build --opening 4 --balls 20 -o t.xlsx --rule-file", [name])
        self.libreoffice("fods", "t.xlsx")
        footers = ElementTree.fromstring(self.read("saved/t.fods")).iterfind(".//{*}footer")
        self.assertIn(f"--rule-file '{name}' --opening 4", " ".join("".join(footer.itertext()) for footer in footers))

    def footer_with_rule_file(self, name):
        self.write(name, "take,limit\n" + "".join(f"{take},{take + 1}\n" for take in range(1, 30)))
        return self.footers(f"--opening 4 --balls 20 --rule-file {shlex.quote(name)}")["Table"]

    def test_a_footer_has_a_files_name_as_it_is(self):
        for name in "取石子.csv", "it's 50%\\.csv", "取\u3000石❤\ufe0f.csv", "я" * 120 + ".csv", "_x0041_.csv":
            with self.subTest(name):
                self.assertNotIn("printf", self.footer_with_rule_file(name))
                self.libreoffice("fods", "t.xlsx")
                footers = ElementTree.fromstring(self.read("saved/t.fods")).iterfind(".//{*}footer")
                text = " ".join("".join(footer.itertext()) for footer in footers)
                self.assertIn(name, text)
                self.assertIn("--opening 4", text)
        self.assertIn("'a\\x01\\xE8\\uFFFF.csv'", self.footer_with_rule_file("a\1\udce8\uffff.csv"))

    def test_a_footer_is_cut_between_characters_and_by_their_number(self):
        for name in "я" * 30 + "z" * 185, "🎲" * 15 + "z" * 190, "z" * 185 + "я" * 30:
            footer = self.footer_with_rule_file(name)
            self.assertIn(len(footer.encode("utf-16-le")) // 2, range(250, 256))
            kept = re.search(r"'(.*)\.\.\.\nWhoever", footer)[1]
            self.assertTrue(name.startswith(kept), footer)

    def test_a_footer_that_is_cut_still_says_who_wins(self):
        for condition in (" or ".join(f"take*balls == {k}" for k in range(20)), "&&".join(["t<99"] * 160)):
            for option, verb in ("--misere", "loses"), ("", "wins"):
                for footer in self.footers(f"--balls 9 --only-if '{condition}' {option}").values():
                    self.assertTrue(footer.replace("&&", "").endswith(f"...\nWhoever moves last {verb}."), footer)
                    self.assertNotIn("&.", footer.replace("&&", ""))
                    self.assertLessEqual(len(footer), 255)

    def test_about_explains_each_column_of_piles(self):
        for options in "", "--shape piles --value turns", "--only-if balls%take==0 --misere":
            parts = self.parts("--balls 9 " + options)
            for label in values(ElementTree.fromstring(parts["Piles"]))[0]:
                self.assertIn(f">{label}: ", parts["About"])
        self.assertIn("It ignores the limit", " ".join(self.parts("--balls 9")["About"].split()))

    def test_about_says_what_was_left_out(self):
        for options, has_sheet in ("--takes 1,3,4 --balls 100001", False), ("--rule 5000 --balls 99", True):
            self.balltab("build --shape piles -o t.xlsx", options)
            with zipfile.ZipFile(self.folder / "t.xlsx") as book:
                self.assertIn(b"left out", book.read("xl/worksheets/sheet2.xml"))
                self.assertEqual("xl/worksheets/sheet3.xml" in book.namelist(), has_sheet)

    def test_the_look_up_by_pile_says_who_wins_and_with_which_take(self):
        expected = {}
        for game in BALL_GAME, GAMES[6]:
            self.balltab("build --balls 40 --shape piles --value turns -o t.xlsx", game.options(self))
            for balls in 0, 1, 9, 16, 27, 40, 41, 2.5:
                name = f"case{len(expected)}"
                self.type_in(name + ".xlsx", balls, None, sheet=2)
                expected[name] = ""
                if balls in range(41):
                    *_, wins, take = solve(game, 40).summary(balls)
                    verdict = f"wins by taking {take}" if take else "cannot move, and so wins" if wins else "loses"
                    expected[name] = "the opener " + verdict
        self.libreoffice(EVERY_SHEET_AS_CSV, *(name + ".xlsx" for name in expected), locale="de-DE")
        for name, verdict in expected.items():
            self.assertEqual(list(csv.reader(self.read(f"saved/{name}-About.csv").splitlines()))[5][1], verdict, name)

    def test_labels_are_frozen_and_losing_openings_marked(self):
        self.balltab("build --balls 16 -o t.xlsx")
        table, piles, about = self.sheets("t.xlsx")
        self.assertEqual(next(table.iter(MAIN + "pane")).get("topLeftCell"), "B2")
        self.assertEqual(piles.find(MAIN + "autoFilter").get("ref"), "A1:E18")
        styles = [row[0].get("s") for row in piles.iter(MAIN + "row")][1:]
        self.assertEqual([n for n in range(17) if styles[n] == styles[0]], [0, 1, 2, 4, 8, 16])
        text = str(values(about))
        for part in (
            "no more than the opponent just took",
            "the player to move wins",
            "0 or a power of 2",
            "balltab build --rule take",
        ):
            self.assertIn(part, text)

    def test_table_names_its_columns_and_prints_with_its_labels(self):
        for options, axis, is_fitted in ("--balls 40 --value take", "take", True), ("--balls 200", "limit", False):
            self.balltab("build -o t.xlsx", options)
            with zipfile.ZipFile(self.folder / "t.xlsx") as book:
                self.assertIn(f'formatCode="&quot;{axis} &quot;0"', book.read("xl/styles.xml").decode())
                self.assertIn("Table!$A:$A,Table!$1:$1", book.read("xl/workbook.xml").decode())
                self.assertEqual(b'fitToPage="1"' in book.read("xl/worksheets/sheet1.xml"), is_fitted)

    def test_verify_knows_what_a_sheet_saved_as_shown_holds(self):
        self.balltab("build --balls 12 -o win.xlsx")
        self.balltab("build --balls 12 -o take.xlsx --value take")
        self.libreoffice("csv", "win.xlsx", "take.xlsx")
        self.assertIn("156 cells", self.balltab("verify saved/win.csv").out)
        self.assertIn("holds another value", self.balltab("verify saved/take.csv", status=2).err)

    def test_user_text_stays_text_and_fits_its_cell(self):
        takes = ",".join(map(str, range(1, 20000, 2)))
        self.balltab("build --balls 0 --takes", takes, "-o t.xlsx")
        self.assertRegex(values(list(self.sheets("t.xlsx"))[2])[-1][0], r"^balltab build .{32750}\.\.\.$")
        self.balltab("build --balls 1", ["-o", "=1+1<c >.xlsx"])
        self.assertIn("-o '=1+1<c >.xlsx'", values(list(self.sheets("=1+1<c >.xlsx"))[2])[-1][0])

    def test_goes_through_a_pipe(self):
        self.write("piped.xlsx", self.balltab("build --balls 9 --format xlsx").stdout)
        self.assertEqual(values(list(self.sheets("piped.xlsx"))[1]), solve(BALL_GAME, 9).table("summary"))

    def test_one_that_was_cut_short_is_never_reported_as_written(self):
        """Its sheets pass these limits before they are zipped, while the workbook stays below."""
        command = "build --balls 100 -o t.xlsx"
        self.balltab(command)
        with zipfile.ZipFile(self.folder / "t.xlsx") as book:
            size = book.getinfo("xl/worksheets/sheet1.xml").file_size
        (self.folder / "t.xlsx").unlink()
        for limit in size // 4, size - 4096, size - 300, size - 1:
            self.refused(command, "cannot build the workbook", "ulimit -f", **limited(resource.RLIMIT_FSIZE, limit))

    def type_in(self, name, balls, limit, sheet=3):
        """A copy of t.xlsx with other inputs, and without the formulas' stored results."""
        with zipfile.ZipFile(self.folder / "t.xlsx") as old, zipfile.ZipFile(self.folder / name, "w") as new:
            for part in old.namelist():
                text = old.read(part).decode()
                if part.endswith(f"sheet{sheet}.xml"):
                    text = re.sub(r"</f><v>.*?</v>", "</f>", text)
                    for cell, value in ("B4", balls), ("B5", limit):
                        typed = f'<c r="{cell}"><v>{value}</v></c>'
                        if value is not None:
                            text = re.sub(rf'<c r="{cell}"[^>]*?(/>|>.*?</c>)', typed, text)
                new.writestr(part, text)

    def test_formulas_give_the_right_answers_in_libreoffice(self):
        expected = {}
        for game in BALL_GAME, GAMES[6], CONDITIONAL_GAMES[4], CONDITIONAL_GAMES[8]:
            self.balltab("build --balls 40 --columns 5 --value turns -o t.xlsx", game.options(self))
            solution = solve(game, 40)
            for balls, limit in (
                (0, 5),
                (1, 9),
                (12, 1),
                (12, 4),
                (24, 7),
                (40, 99),
                (41, 1),
                (2.5, 1),
                (16, None),
                (5, None),
            ):
                name = f"case{len(expected)}"
                self.type_in(name + ".xlsx", balls, limit)
                expected[name] = ["type 0 to 40 balls, and a limit or none", ""]
                if balls in range(41):
                    limit = solution.opening[balls] if limit is None else limit
                    result = "wins" if solution.row(balls)[min(limit, 40)] else "loses"
                    take = min(solution.winning_takes(balls, limit), default=0)
                    expected[name] = [f"the player to move {result}", str(take)]
        self.libreoffice(EVERY_SHEET_AS_CSV, *(name + ".xlsx" for name in expected))
        for name, answers in expected.items():
            rows = list(csv.reader(self.read(f"saved/{name}-About.csv").splitlines()))
            self.assertEqual([rows[5][1], rows[6][1]], answers, name)

    def test_verify_accepts_what_libreoffice_saves(self):
        self.balltab("build --balls 70 -o book.xlsx -o grid.csv")
        self.libreoffice("ods", "grid.csv")
        self.libreoffice(EVERY_SHEET_AS_CSV, "book.xlsx", "saved/grid.ods")
        solution = solve(BALL_GAME, 70)
        self.assertEqual(self.read("saved/grid-grid.csv"), solution.csv())
        self.assertEqual(self.read("saved/book-Table.csv"), solution.csv().replace("limit_", ""))
        self.assertEqual(self.read("saved/book-Piles.csv"), solution.csv("summary"))
        for name in "grid-grid", "book-Table", "book-Piles":
            self.balltab(f"verify --balls 70 saved/{name}.csv")
        self.write("flipped.csv", self.read("saved/book-Table.csv").replace("\n8,0,0,", "\n8,0,1,"))
        report = self.balltab("verify flipped.csv", status=1).out
        self.assertIn("1 difference:\n  balls 8, limit 2 (cell C10)", report)
