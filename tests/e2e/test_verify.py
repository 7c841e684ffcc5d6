"""balltab verify, on tables that the reference wrote."""

import re
from random import Random

from harness import Case, memory_cap
from reference import BALL_GAME, GAMES, solve

SHAPES = ("grid", "long", "summary")


def joined(rows, delimiter=",", end="\n"):
    return "".join(delimiter.join(map(str, row)) + end for row in rows)


def verdicts_as_words(rows):
    is_verdict = [label.startswith(("limit_", "win", "opening_wins")) for label in rows[0]]
    return [rows[0], *([("FALSE", "True")[c] if v else c for c, v in zip(row, is_verdict)] for row in rows[1:])]


SAVED_FORMS = {
    "Windows": lambda rows: ("\ufeff" + joined(rows, ";", "\r\n")).encode(),
    "Unicode text": lambda rows: joined(rows, "\t", "\r\n").encode("utf-16"),
    "old Mac": lambda rows: ("Spiel f\xfcr zwei\r" + joined(rows, end="\r")).encode("mac-roman"),
    "title and padding": lambda rows: "Game,,\n,,\n" + joined(rows, end=",,\n") + ",,,\n",
    "settings above": lambda rows: "Balls,12\nRule,take\n" + joined(rows),
    "quoted": lambda rows: joined([[f'" {cell} "' for cell in row] for row in rows]),
    "rows reversed": lambda rows: joined(rows[:1] + rows[:0:-1]),
    "columns reversed": lambda rows: joined([row[::-1] for row in rows]),
    "notes": lambda rows: joined([[*rows[0], "note"]] + [[*row, "ok"] for row in rows[1:]]),
    "index column": lambda rows: joined([[i - 1 if i else "", *row] for i, row in enumerate(rows)]),
    "decimals": lambda rows: joined(rows[:1] + [[f"{c}.0" for c in row] for row in rows[1:]]),
    "words": lambda rows: joined(verdicts_as_words(rows)),
    "bare limits": lambda rows: joined(rows).replace("limit_", ""),
    "spaced labels": lambda rows: joined(rows).replace("_", " ").title(),
}


def random_layout(random, solution):
    """A right table as a list of columns, each with its label first; and those of its columns that say who wins."""
    piles = random.sample(range(13), random.choice([1, 1, 2, 3, 13]))
    limits = random.sample(range(1, 13), random.randint(2, 5))
    if random.random() < 0.8:
        limits.sort()
    spell = random.choice([int, int, lambda wins: ("FALSE", "TRUE")[wins]])
    checked = [
        [f"limit_{limit}" if random.random() < 0.1 else limit, *(spell(solution.row(n)[limit]) for n in piles)]
        for limit in limits
    ]
    if random.random() < 0.4:
        opening_wins = ["opening_wins", *(spell(solution.row(n)[solution.opening[n]]) for n in piles)]
        checked.insert(random.randint(0, len(checked)), opening_wins)

    def formulas(most_verdicts):
        cells = [random.choice(["", "", 55, 2.5, "text"][2 * (n == 0) :]) for n in piles]
        for row in random.sample(range(len(piles)), random.randint(0, most_verdicts)):
            cells[row] = random.choice([0, 1, "TRUE"])
        return [random.choice([0, 1, 2.5, 55, 56]), *cells]

    spacer = [""] * (len(piles) + 1)
    others = [spacer] * random.randint(0, 3) + [formulas(0) for _ in range(random.randint(0, 2))]
    others += [["note", *(random.choice(["", "ok"]) for _ in piles)]] * random.randint(0, 1)
    columns = [["balls", *piles], *checked]
    for column in others:
        columns.insert(random.randint(0, len(columns)), column)
    for _ in range(random.randint(0, 2)):  # Results of 1 and 0 have to keep out of the limits' places.
        column = formulas((len(piles) - 1) // 2)
        columns = random.choice([[column, spacer, *columns], [*columns, spacer, column]])
    return columns, checked


def random_grid(random, solution):
    """A right grid as a list of columns, one of its cells, and the exit statuses allowed once that is wrong."""
    piles = range(random.randint(0, 1), random.randint(6, 12) + 1)
    skips, is_triangle, is_bare = (random.random() < 0.5 for _ in range(3))
    limits = sorted(random.sample(range(1, piles[-1] + 1), 4)) if skips else range(1, random.randint(4, 12) + 1)
    grid = [
        [k if is_bare else f"limit_{k}", *("" if is_triangle and k > n else solution.row(n)[k] for n in piles)]
        for k in limits
    ]
    place = random.choice([place for place, limit in enumerate(limits) if limit <= piles[-1]])
    column, limit, is_last = grid[place], limits[place], place == len(limits) - 1
    row = random.choice([row for row in range(1, len(column)) if column[row] != ""])

    # Nothing tells the last column from a note if its limit was skipped to, or a word stands above it.
    faults = [None] + ["label", "cells"] * (not (skips and is_last)) + ["no label"] * 2 * is_last
    fills_gap = not is_last and limits[place + 1] - [0, *limits][place] == 2
    fault = random.choice(faults + ["default label"] * fills_gap)
    if fault == "no label":
        column[0] = ""
    elif fault == "default label":  # Its number may be that of any other column.
        column[0] = random.choice(["Column{}", "V{}", "Unnamed: {}", "Player {} wins"]).format(random.choice(limits))
    elif fault == "label":
        labels = [f"limt_{limit}", f"{limit}x", f"L {limit}", f"\u200b{column[0]}"]
        column[0] = random.choice(labels + ["", "limit", "?"] * (not skips and not is_last))
    elif fault == "cells":
        column[1:] = [cell if i == row else "" for i, cell in enumerate(column) if i > 0]

    columns = [["balls" if is_bare else random.choice(["balls", ""]), *piles], *grid]
    # The number of this note is that of another column, which is sound. Beside a default label in the first
    # place, it would leave two columns for one limit, and nothing to tell which is meant.
    has_note = random.random() < 0.3 and (fault, place) != ("default label", 0)
    if has_note:
        other = random.choice([k for k in limits if k != limit])
        columns.insert(1, [f"Player {other} wins", *(random.choice(["yes", "no"]) for _ in piles)])
    for _ in range(random.randint(0, 2)):
        results = [random.choice([0, 1, 7, 2.5]) for _ in range(random.randint(0, 2))]
        columns += [[""] * len(column), [random.choice([55, 56, "mine"]), *results, *[""] * len(column)]]
    note_fills_gap = has_note and limits[0] == 2
    statuses = [2] if note_fills_gap or fault == "default label" else [1, 2] if fault else [1]
    return columns, (column, row), statuses


class Verify(Case):
    def verify(self, content, *options, status=0):
        return self.balltab("verify", *options, self.write("t.csv", content).name, status=status).out

    def test_accepts_every_game_in_every_shape(self):
        for game in GAMES:
            for shape in SHAPES:
                text = self.verify(solve(game, 40).csv(shape), "--balls 40", game.options(self))
                checked = "164 cells, piles 0 to 40."
                if shape != "summary":
                    checked = "1,640 cells, piles 0 to 40, limits 1 to 40."
                self.assertEqual(text, f"t.csv: checked {checked}\nNo differences.\n")

    def test_saved_forms_read_like_the_clean_file(self):
        for shape in SHAPES:
            rows = [list(row) for row in solve(BALL_GAME, 12).table(shape)]
            checked = self.verify(joined(rows)).splitlines()[0]
            rows[7][3 if shape == "summary" else 2] ^= 1
            for name, save in SAVED_FORMS.items():
                with self.subTest(shape=shape, form=name):
                    text = self.verify(save(rows), status=1)
                    self.assertIn(checked, text)
                    self.assertIn("\n1 difference:\n", text)

    def test_names_differences_by_position_and_cell(self):
        rows = solve(BALL_GAME, 40).table()
        rows[1 + 32][27] = 1
        text = self.verify('sep=,\n"A title\nof two lines"\n\n' + joined(rows), status=1)
        self.assertIn("balls 32, limit 27 (cell AB36): the file has 1, the game has 0", text)
        text = self.verify("balls,opening_take\n12,3\n", status=1)
        self.assertIn("balls 12, opening_take (cell B2): the file has 3, the game has 4", text)

    def test_shows_only_the_first_differences(self):
        text = self.verify(solve(BALL_GAME, 40).csv(), "--rule 2t", status=1)
        self.assertRegex(text, r"\d+ differences, of which the first:\n(  balls .*\n){10}The game")
        self.assertIn("at most twice what the opponent just took", text)

    def test_missing_piles_count_only_with_balls(self):
        table = "balls,limit,win\n0,1,0\n2,1,0\n1048576,4294967296,1\n"
        self.assertIn("3 of the piles 0 to 1048576, limits between 1 and 4294967296.", self.verify(table))
        self.assertIn("balls 1: the pile is missing", self.verify(table, "--balls 2", status=1))

    def test_the_last_pile_is_required_too(self):
        self.assertIn("balls 10: the pile is missing", self.verify(solve(BALL_GAME, 9).csv(), "--balls 10", status=1))

    def test_the_report_says_what_was_checked_and_what_was_not(self):
        many = ",".join("abcdefghijkl")
        for table, *lines in [
            ("balls,1\n3,1\n", "1 cell, pile 3, limit 1."),
            ("balls,1,2,4\n3,1,1,1\n5,1,1,1\n", "6 cells, 2 of the piles 3 to 5, limits 1, 2 and 4."),
            ("balls,limit,win\n3,2,1\n3,1,1\n3,3,1\n3,7,1\n", "4 cells, pile 3, limits 1 to 3 and 7."),
            ("balls,1,mine\n3,1,0\n", "1 cell, pile 3, limit 1.", "Not checked: column C ('mine')."),
            (
                ",balls,1,,limit,\n0,3,1,,99,\n1,4,0,,,5\n",
                "2 cells, piles 3 to 4, limit 1.",
                "Not checked: columns A (no label), E ('limit') and F (no label).",
            ),
        ]:
            done = self.balltab("verify -", input=table.encode())
            self.assertEqual(done.out, "standard input: checked " + "\n".join([*lines, "No differences.\n"]))
            self.assertEqual(done.err, "")
        self.assertIn(", L ('j') and 2 more.\n", self.verify(f"balls,1,{many}\n3,1\n"))

    def test_a_column_in_a_limits_place_is_never_passed_over(self):
        for labels, limit in [
            ("limit_1,limit_2,limt_3,limit_4", 3),
            ("1,2,,4", 3),
            (",2,3,4", 1),
            ("1,two,three,4", 2),
            ("4,3,,1", 2),
            ("1,2,3,L4", 4),
            ("limt_1,limt_2,limit_3,limit_4", 1),
            ("limit_1,limt_4,limit_7,limit_8", 4),
        ]:
            with self.subTest(labels):
                table = f"balls,{labels}\n3,1,1,1,1\n"
                self.refused("verify -", "input:1: ", "line 2", f"label it limit_{limit},", input=table.encode())

    def test_a_column_that_says_nothing_or_stands_elsewhere_is_harmless(self):
        for table in [
            "balls,1,,3\n3,1,,1\n",
            "balls,1,note,3\n3,1,easy,1\n",
            "balls,1,mine,2\n3,1,0,1\n",
            "balls,1,2,L4\n3,1,1,0\n",
            "balls,player 1,limit,win\n3,0,1,1\n5,0,1,1\n",
            "balls,1,2,no\u200bte\n3,1,1,0\n",
        ]:
            self.assertRegex(self.verify(table), "(?s)checked 2 cells.*No differences")

    def test_a_last_column_that_has_lost_its_label_is_refused_and_each_advice_mends_it(self):
        for labels, limit, cells in [
            ("1,2,{}", 3, "1,1,0"),
            ("limit_1,limit_2,{},note", 3, "W,W,L,hard"),
            ("limit_1,limit_2,{},,55", 3, "1,1,FALSE,,7"),
            ("3,2,{}", 1, "1,1,0"),
        ]:
            table = f"balls,{labels}\n3,{cells}\n"
            advice = "input:1: ", f"such as limit_{limit},", "put a word above it"
            self.refused("verify -", *advice, input=table.format("").encode())
            self.assertIn(f"balls 3, limit {limit} (cell D2)", self.verify(table.format(f"limit_{limit}"), status=1))
            self.assertIn("D ('mine')", self.verify(table.format("mine")))
        self.refused("verify -", "such as limit_3", input=b"balls,1,2,\n1,1,,\n2,0,1,\n3,1,1,0\n")
        for table in [
            "balls,1,2,,\n3,1,1,,0\n",
            "balls,1,2,\n1,1,1,2\n2,0,1,1\n3,1,1,2\n",
            "balls,1,2,\n1,1,1,easy\n2,0,1,\n",
            "balls,win,\n3,1,0\n",
        ]:
            self.assertIn("No differences", self.verify(table))

    def test_a_note_may_hold_the_number_of_a_limit_that_has_its_own_column(self):
        for note in "Player 1 wins", "P1", "Group 1":
            for labels in f"{note},1,2", f"{note},limit_2,limit_1", f"1,{note},4":
                cells = ",".join("no" if label == note else "1" for label in labels.split(","))
                done = self.balltab("verify -", input=f"balls,{labels}\n3,{cells}\n".encode())
                self.assertRegex(done.out + done.err, rf"checked 2 cells.*\n.*'{note}'.*\nNo differences.\n$")
            self.refused("verify -", "label it limit_1,", input=f"balls,{note},2,3\n3,no,1,1\n".encode())
        self.refused("verify -", "label it limit_2,", input=b"balls,1,Player 1 under limit 2,3\n3,1,no,1\n")

    def test_columns_that_fill_a_gap_exactly_are_limits_whatever_their_labels_say(self):
        for labels, limit in [
            ("limit_1,Column1,limit_3", 2),
            ("V2,2,3", 1),
            ("Player 2 wins,2,3", 1),
            ("1,Player 1 wins,3", 2),
            ("3,Unnamed: 3,1", 2),
            ("1,Column1,Column4,4", 2),
            ("Player 1 wins,1,Column1,3", 2),
        ]:
            with self.subTest(labels):
                cells = ",".join("1" for _ in labels.split(","))
                self.refused("verify -", f"label it limit_{limit},", input=f"balls,{labels}\n3,{cells}\n".encode())
        self.assertIn("limit 2 (cell C2)", self.verify("balls,limit_1,limit_2,limit_3\n4,0,1,0\n", status=1))
        for table in [
            "balls,Player 5 wins,5,6\n3,no,1,1\n",
            "balls,limit_1,Column1,limit_3\n3,1,easy,1\n",
            "balls,Player 2 wins,2,3\n3,often,1,1\n",
            "balls,1,Column1,Column3,3\n3,1,0,0,1\n",
        ]:
            self.assertRegex(self.verify(table), "checked 2 cells.*\nNot checked.*\nNo differences")

    def test_the_index_of_pandas_is_the_piles_before_named_limits(self):
        for table in [
            ",limit_1,limit_2,total\n0,0,0,0\n1,1,1,2\n2,0,1,1\n",
            ",total,limit_1,limit_2\n0,0,0,0\n1,2,1,1\n2,1,0,1\n",
            ",note,limit_2,limit_1\n0,a,0,0\n1,b,1,1\n2,c,1,0\n",
            ",limit_2,limit_1\n0,0,0\n1,1,1\n2,1,0\n",
        ]:
            done = self.balltab("verify -", input=table.encode())
            self.assertRegex(done.out + done.err, "(?s)checked 6 cells, piles 0 to 2.*No differences.\n$")
            self.assertIn("1 difference:\n  balls 4, limit 2", self.verify(table.replace("\n2,", "\n4,"), status=1))
        self.assertIn("No differences", self.verify(",n,limit_1\n1,1,1\n2,2,0\n"))
        self.refused("verify -", "no row of labels", input=b",2,1,total\n1,1,1,2\n")

    def test_the_index_is_not_taken_for_the_piles_if_another_column_could_be(self):
        """Read by their index these tables are right, and read by `n` they are wrong."""
        for table in [
            ",n,limit_1\n0,1,0\n1,2,1\n2,3,0\n",
            ",game,n,limit_1\n2,x,31,0\n1,x,20,1\n",
            ",id,n,limit_1\n0,7,1,0\n1,9,2,1\n2,8,3,0\n",
            ",copy,n,limit_1\n0,0,1,0\n1,1,2,1\n2,2,3,0\n",
            ",limit_1,n,note\n0,0,1,a\n1,1,2,b\n2,0,3,c\n",
            ",n,limit_1\n0,3,0\n1,2,1\n2,1,0\n",
            ",n,limit_1\n2,1,0\n0,3,0\n1,2,1\n",
        ]:
            self.refused("verify -", "input:1: ", "or the column 'n'", "label 'balls'", input=table.encode())
            self.assertIn("differences:", self.verify(table.replace(",n,", ",balls,"), status=1))
            self.assertIn("No differences", self.verify("balls" + table))
        self.refused("verify -", "or the column 'pile'", input=b",limit_1,pile\n0,1,1\n1,0,2\n")
        self.refused("verify -", "or another that has no label", input=b",limit_1,,\n0,0,,5\n1,1,,6\n")

    def test_a_column_that_copies_the_index_or_keeps_no_step_with_it_is_a_note(self):
        for cells in "0 1 2", "5 7 6", "7 5 6", "5 5 6", "4 4 4", "5 6 x", "x 6 7", "5 6.5 7":
            rows = [["", "limit_1", "n"], *([n, n % 2, cell] for n, cell in enumerate(cells.split()))]
            for table in joined(rows), joined([index, note, limit] for index, limit, note in rows):
                self.assertRegex(self.verify(table), "checked 3 cells, piles 0 to 2.*\n.*'n'.*\nNo differences")

    def test_a_triangle_that_marks_its_empty_cells_is_told_to_leave_them_empty(self):
        for mark in "NA", "-", "#N/A":
            for labels in "balls,limit_1,limit_2", "balls,1,2", ",limit_1,limit_2":
                table = f"{labels}\n1,1,{mark}\n2,0,1\n"
                self.refused("verify -", "input:2: ", "leave the cells empty", input=table.encode())
                self.assertIn("checked 3 cells", self.verify(table.replace(mark, "")))
            self.assertNotIn("empty", self.refused("verify -", input=f"balls,1,2\n2,0,{mark}\n".encode()).err)

    def test_a_known_label_with_an_invisible_character_is_refused(self):
        for labels in "limit\u200b,win", "limit_1,\u200b7", "win,grun\u200bdy", "1,opening_wins\u200b":
            self.refused("verify -", "input:1: ", "\\u200B", "invisible", input=f"balls,{labels}\n4,1,0\n".encode())

    def test_advice_for_a_column_that_stands_apart_and_alone_differs(self):
        advice = "Only column E differs, which was read as limit 7.\nIf it holds formulas, put a word above it.\n"
        self.assertIn(advice, self.verify("balls,1,2,,7\n3,1,1,,0\n5,1,1,,0\n", status=1))
        for table in "balls,1,2,,7\n3,1,0,,0\n", "balls,1,2,,7\n3,1,0,,1\n", "balls,,1,2\n3,,1,0\n":
            self.assertNotIn("formulas", self.verify(table, status=1))

    def test_a_planted_wrong_cell_never_passes(self):
        random, solution = Random(2), solve(BALL_GAME, 12)
        for _ in range(600):
            columns, (column, row), statuses = random_grid(random, solution)
            delimiter = random.choice(",,;\t")
            with self.subTest(joined(zip(*columns))):
                if statuses == [1]:
                    self.assertIn("No differences", self.verify(joined(zip(*columns), delimiter)))
                column[row] ^= 1
                done = self.balltab("verify -", input=joined(zip(*columns), delimiter).encode(), status=None)
                self.assertIn(done.returncode, statuses, done.out)

    def test_a_row_without_a_pile_is_no_cell_of_a_formula_column(self):
        self.assertIn("Not checked: column D ('55')", self.verify("balls,limit_1,,55\n1,1,,\n,,,1\n,,,1\n"))

    def test_formulas_in_free_columns_are_passed_over_and_named(self):
        """A spreadsheet pads every row to the last column in use. Excel may leave the first rows unpadded."""
        random, solution = Random(1), solve(BALL_GAME, 12)
        by_pile = [["balls", "grundy"], *([n, solution.row(n, "grundy")[max(n - 1, 0)]] for n in range(13))]
        for table in [by_pile, *map(solution.table, SHAPES)] * 25:
            checked = self.verify(joined(table))
            gap, top = random.randint(0, 2), random.choice([0, 0, 1, 5, len(table) + 1])
            results = [random.choice([0, 1, 5, 55, 2.5, "TRUE"]) for _ in range(random.choice([1, 3, len(table)]))]
            rows = [[*row, *[""] * (gap + 1)] for row in table + [[""] * len(table[0])] * (top + len(results))]
            for row, result in zip(rows[top:], results):
                row[-1] = result
            if top > 0 and gap > 0 and random.random() < 0.5:
                rows[0] = table[0]
            says_who_wins = top == 0 and 2 * sum(r in (0, 1, "TRUE") for r in results[1:]) >= len(table) - 1
            with self.subTest(labels=rows[0], top=top, results=results):
                if says_who_wins and results[0] != "TRUE":  # It could be a limit's column with faults in it.
                    self.refused("verify -", f"column '{results[0]}'", input=joined(rows).encode())
                    rows[0][-1] = "mine"
                verdicts = [row[-1] in (0, 1, "TRUE") for row in rows[1 : len(table)] if row[-1] != ""]
                if top > 0 and gap == 0 and table[0][1] == "limit_1" and 2 * sum(verdicts) > len(verdicts):
                    self.refused("verify -", "put a word above it", input=joined(rows).encode())
                    rows[0][-1] = "mine"
                done = self.balltab("verify", self.write("t.csv", joined(rows)).name)
                self.assertEqual(re.sub("Not checked: column .*\n", "", done.out), checked)
                self.assertRegex(done.out + done.err, "Not checked|is passed over")

        # Real limits beside a summary are still checked.
        rows = [[*summary, "", *grid[1:]] for summary, grid in zip(solution.table("summary"), solution.table())]
        self.assertIn("checked 208 cells", self.verify(joined(rows).replace("limit_", "")))

    def test_a_column_is_judged_by_its_cells_wherever_it_stands(self):
        for table, cell in (",,balls,1,2,4\n,,5,1,1,0\n", "F2"), (",,balls,1,2,4\n,,4,0,0,1\n,,5,1,1,0\n", "F3"):
            text = self.verify(table, status=1)
            self.assertIn(f"balls 5, limit 4 (cell {cell}): the file has 0, the game has 1", text)
        self.assertIn("checked 6 cells", self.verify("balls,,1,3,5\n4,,0,0,1\n5,,1,1,1\n"))
        done = self.balltab("verify -", input=b"balls,limit_1,,7,6\n4,0,,,\n5,1,,,\n")
        self.assertIn("checked 2 cells", done.out)
        self.assertIn("Not checked: columns D ('7') and E ('6').", done.out)

    def test_in_any_layout_a_right_table_passes_and_one_wrong_cell_is_found(self):
        random, solution = Random(1), solve(BALL_GAME, 12)
        opposite = {0: 1, 1: 0, "FALSE": "TRUE", "TRUE": "FALSE"}
        for _ in range(300):
            columns, checked = random_layout(random, solution)
            piles, delimiter = len(columns[0]) - 1, random.choice(",,;\t")
            with self.subTest(joined(zip(*columns))):
                self.assertIn(f"checked {piles * len(checked)} cells", self.verify(joined(zip(*columns), delimiter)))
                column, row = random.choice(checked), random.randint(1, piles)
                column[row] = opposite[column[row]]
                text = self.verify(joined(zip(*columns), delimiter), status=1)
                self.assertRegex(text, rf"1 difference:\n.*cell [A-Z]{row + 1}\)")

    def test_a_formula_beside_a_title_makes_no_labels(self):
        for labels in "balls,limit_1", "balls,1", "balls,win":
            self.assertIn("checked 1 cell,", self.verify(f"Balls,12,,55\nRule,take,,\n{labels},,\n3,1,,\n"))

    def test_a_limit_with_faulty_cells_is_not_taken_for_a_formula(self):
        for table, cause in [
            ("balls,1,2\n2,0\n", "column '2': the cell is empty"),
            ("balls,1,2,3,4\n2,0,1\n3,1,1\n", "column '3': the cell is empty"),
            ("balls,1,2,3\n1,1\n2,0\n3,1,1,1\n", ":3: column '2': the cell is empty"),
            ("balls,1,,5\n1,1,,1\n2,0,,x\n3,1,,1\n", "column '5': 'x' is not 1, 0"),
            ("balls,1,,5\n1,1,,1\n5,1,,\n", "column '5': the cell is empty"),
            ("balls,1,2,3\n1,,1,1\n2,,1,1\n3,,1,1\n4,1,0,0\n", ":2: column '1': the cell is empty"),
            ("balls,1,2,3\n1,,,1\n2,,,1\n3,,,1\n4,1,1,0\n5,,,1\n", ":2: column '1': the cell is empty"),
            ("balls,limit_1,2\n1,1,\n2,0,\n3,1,\n4,0,1\n", ":3: column '2': the cell is empty"),
            ("balls,1,3,5\n3,1,,1\n4,0,1,1\n5,1,,1\n", ":2: column '3': the cell is empty"),
            ("balls,3,5\n7,2,4\n", "column '3': '2' is not 1, 0"),
            ("balls,,5\n1,,1\n", "no columns to check"),
        ]:
            with self.subTest(table):
                self.refused("verify -", cause, input=table.encode())

    def test_a_triangle_is_read_and_its_filled_cells_are_all_checked(self):
        rows = [row[: max(n, 1)] if n else row for n, row in enumerate(solve(BALL_GAME, 6).table())]
        padded = [[*row, *[""] * (7 - len(row))] for row in rows]
        bare = joined(padded).replace("limit_", "")
        for table in joined(rows), joined(rows, " "), joined(padded, "|"), bare, bare.replace("balls", ""):
            self.assertIn("checked 21 cells, piles 0 to 6, limits 1 to 6.\nNo diff", self.verify(table, "--balls 6"))
        padded[3][5] = 0
        self.assertIn("1 difference:\n  balls 2, limit 5", self.verify(joined(padded), status=1))
        text = self.verify("balls,1,4\n1,1,\n2,0,\n3,1,\n4,0,0\n", status=1)
        self.assertRegex(text, "checked 5 cells.*\n1 difference:\n  balls 4, limit 4")

    def test_a_triangle_may_fill_a_column_only_past_the_first_megabyte(self):
        """The opener of an even pile wins if the limit is at least its lowest bit."""
        rows = ([n, n % 2, int(n & -n <= 250_000) if n >= 250_000 else ""] for n in range(300_000))
        self.assertIn("checked 350,000 cells", self.verify("balls,1,250000\n" + joined(rows), status=0))

    def test_the_rows_past_the_first_megabyte_count_too(self):
        """Under the limit 1, the odd piles win. Under the limit 2, all do but the multiples of 4."""

        def table(empty_rows):
            rows = ([n, n % 2, "", int(n % 4 != 0) if n >= empty_rows else ""] for n in range(300_000))
            return ("balls,1,,2\n" + joined(rows)).encode()

        self.assertIn("checked 600,000 cells", self.balltab("verify -", input=table(0)).out)
        self.refused("verify -", "column '2': its later cells say who wins", input=table(140_000))
        self.assertIn("checked 300,000 cells", self.balltab("verify -", input=table(160_000)).out)

    def test_rows_of_notes_do_not_fill_the_memory(self):
        done = self.balltab("verify -", input=b"balls,limit_1,note\n1,1\n" + b",,x\n" * 10**6, **memory_cap(4))
        self.assertIn("No differences", done.out)
        self.assertEqual(done.err.count("this row is passed over"), 10)

    def test_the_manuals_steps_in_libreoffice(self):
        rows = [[*row, "", ""] for row in solve(GAMES[0], 100).table("summary")]
        rows[0][-1], rows[1][-1] = "=COUNTIF(D1:D999;0)", "=VLOOKUP(44;A1:E999;5;0)"
        self.libreoffice("csv", self.write("t.csv", joined(rows)).name)
        self.assertIn(",,11\n0,0,0,0,0,,2\n", self.read("saved/t.csv"))
        self.assertIn("checked 404 cells", self.balltab("verify --rule 2t --balls 100 saved/t.csv").out)

    def test_a_rule_may_overflow_beyond_the_last_pile(self):
        table = "balls,1\n{},0\n{},0\n"
        rule = "--rule 't*t*t*t*t*t*t*t*t*t'"  # 78^10 < 2^63 < 79^10
        self.assertIn("No differences", self.verify(table.format(70, 78), rule))
        self.write("t.csv", table.format(70, 80))
        self.refused(f"verify {rule} -- t.csv", "t.csv:3: --rule", "could overflow 64 bits at 80 balls")

    def test_reads_standard_input(self):
        done = self.balltab("verify -", input=b"balls,1\n3,1\n")
        self.assertIn("standard input: checked 1 cell,", done.out)

    def test_a_grid_of_winning_takes_with_bare_labels_is_told_apart(self):
        self.write("t.csv", solve(BALL_GAME, 12).csv("grid", "take").replace("take_", ""))
        self.refused("verify t.csv", "holds another value", "--value take")

    def test_a_table_on_its_side_is_told_that_each_pile_needs_a_row(self):
        tables = [solve(BALL_GAME, 4).table(shape) for shape in SHAPES]
        tables += [[["balls", "win"], [0, 0], [1, 0], [2, 0]], [["", "grundy"], [0, 0], [1, 0], [2, 0]]]
        for table in tables:
            with self.subTest(table[0]):
                self.write("t.csv", joined(zip(*table)))
                done = self.refused("verify t.csv", "t.csv:2: ", "each pile needs a row")
                self.assertNotIn("totals", done.err)
                self.assertIn("No differences", self.verify(joined(table)))
        self.refused("verify -", "each pile needs a row", input=b"balls,0,1,2\nresult,L,L,L\n")
        for table in "balls,1,2\n1,1,1\n2,0,1\nwin,1,2\n", "balls,1,2\nTotal,1,1\n1,1,1\n", ",1,2\nballs,,\n1,1,1\n":
            self.refused("verify -", "remove the row if it holds totals", input=table.encode())

    def test_a_header_is_sent_to_its_own_check(self):
        self.balltab("build --balls 9 -o t.h")
        self.refused("verify t.h", "t.h is a header", "check")

    def test_refusals(self):
        for content, *phrases in [
            ("", "t.csv: the file is empty"),
            ("balls,limit_1\n", "t.csv:1: there are no cells"),
            ("balls\n0\n", "no columns to check"),
            ("balls,wins\n1,0\n", "no columns to check", "balls,win for"),
            ("balls;result\n1;0\n", "no columns to check", "balls,win for"),
            ("0,0\n1,1\n", "no row of labels"),
            ("0 0\n1 1\n2 0\n", "no row of labels", "balls,win", "balls,grundy"),
            ("2,1\nballs,1\n1,1\n", "t.csv:1: this row of numbers is above the labels"),
            ("ok,2,1,1\nnote,balls,1,2\nok,1,1,1\n", "t.csv:1: this row of numbers is above"),
            ("balls;998;999;1.000\n1;1;1;0\n", "t.csv:1: column '1.000'", "decimals or thousands"),
            ("balls;999;1,000\n1;1;1\n", "t.csv:1: column '1,000'", "decimals or thousands"),
            ("n,limit_1\n1,1\n", "'balls' is missing"),
            ("balls,balls,1\n1,1,1\n", "the same label"),
            ("balls,take_1\n1,1\n", "--value win"),
            ("balls,take,win\n1,1,1\n", "--value win"),
            ("balls,win,take\n3,1,1\n", "t.csv:1: ", "label them opening_wins and opening_take"),
            ("balls,limit_1\n1,1\n,1\n", "t.csv:3: ", "remove the row if it holds totals"),
            ("balls,limit_1\n1,1\nTotal,1\n", "t.csv:3: ", "'Total' is not a number; remove the row if it holds"),
            (",win,win\nlimit,1,2\nballs,,\n2,0,1\n", "t.csv:2: ", "pivot table", "values='win'"),
            (",win,win,note,note\nlimit,1,2,1,2\nballs,,,,\n2,0,1,a,b\n", "t.csv:2: ", "pivot table"),
            ("balls,limit,turns\n1,1,1\n", "--value win"),
            ("balls,limit_1\n2,2\n", "t.csv:2: column 'limit_1': '2' is not 1, 0, TRUE or FALSE"),
            ("balls,1,2\n1,1,1\n2,0\n", "t.csv:3: column '2': the cell is empty"),
            ("balls,1\n1,1,1\n", "t.csv:2: the number '1' has no label"),
            ("balls,1\n1.000,0\n", "decimals or thousands"),
            ("balls,1\n1000000001,0\n", "too large"),
        ]:
            with self.subTest(content):
                self.write("t.csv", content)
                self.refused("verify t.csv", *phrases)
        self.refused("verify", "FILE is missing")
        self.refused("verify absent.csv", "No such file")
        self.refused("verify --rule-file - --opening 1 -", "both", input=b"take,limit\n1,1\n")
