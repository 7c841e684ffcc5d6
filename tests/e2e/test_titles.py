"""A title in a takes file may not hold a number that could be a take, unless the takes below it have it."""

import re
from random import Random

from takes_files import TakesFileCase, lines

DATES = [
    *"2026-12-29 29.12.2026 5.1.2026 12/29/2026 2026/1/5 12/29/26 05.01.26 29-Dec-26 2026年12月29日".split(),
    *"9:05 10:30:15 10:30am 8pm 2026-12-29T10:30:15Z 2026-12-29T10:30:15.250+01:00".split(),
    "29 December 2026",
    "29th of May",
    "Dec. 29th, 2026",
    "December 2026",
    "29.12.2026 10:30",
    "2026-12-29 10:30:15 +0100",
    "Tue Dec 29 10:30:15 UTC 2026",
]

# Each is what a spreadsheet makes of a range or a number, or is a list that rises.
DATES_OR_TAKES = [
    *"3-Jan 01-Mar 29-Dec 2-Jan-1900 2-Jan-00 01/02/00 02.01.00 12/31/99 31-Dec-99".split(),
    *"1:10 10:30 10/20/30 10-20-30 10:20:30".split(),
    "01. Feb",
    "01/02/00 12:00 AM",
]

# Each may stand above the takes 1, 3 and 4.
HARMLESS = [
    *(form.format(date) for date in DATES for form in ("Exported: {}", "{}", "{}, by me")),
    *(form.format(date) for date in DATES_OR_TAKES for form in ("Exported: {}", "{} by me")),
    *("01:10", "10:10", "20:10", "10/20/15", "10/11/2026", "Dec 29", "29 Dec"),
    *("The game {1, 3, 4}", "3 takes", "Takes: 1", "S = {1,3,4}", "take 1", "Take 1, 3 or 4", "take,3", "题目：第1题"),
    *("Takes:", "l", '"Best" takes', "Some squares", "--- my takes ---", "Take turns", "Set #4"),
    *("# 2 balls", "  #Takes: 2", "#squares", '"# Problem 7, page 9"', "# take 2", "# take,2"),
    *("Problem 7", "Class 7B", "Autumn term 2026", "Problem 2", "Problem 7,,", "Problem 7: my takes", "第7题"),
    *("10:30 Class 7B", "Dec 29, 2026 Problem 7", "Problem 7 (10:30)", "Takes of class B7", "Seed 123456789012345"),
    *("Takes: 7\nsquares\ntake", "take 2\ntake", "Takes: 7\ntake,note", "Takes: 7\n# take"),
]

# Each hides the take 2 above the takes 5 and 7.
HIDING = [
    *("2 balls", "'2", "2nd try", "• 2", "(2)", "“2”", "Takes: 2", "S = {2, 5", "takes=2-5", "取法：2", "Takes\t2"),
    *("Allowed takes: 5 or 2", "Problem 2", "Problem #2", "Allowed # of balls: 2", "You may 2", "Takes: ２"),
    *("take 2", "take = 2", "Take 5 or 2", "take n=2", "take,2", "take;2", "take\t2", "take|2", "take, at most 2"),
    *("Takes: 2/5/7", "Takes: 5-2-10", "Up to 2 Marbles", "2026-12-29: 2", "At 10:30, 2", "Exported 29 May, 2 of them"),
]

# Each hides the take 9, though that is larger than the takes below it.
LISTING = [
    *("Allowed: 9", "S = 9", "Set {9", "Sizes, 9", "Sizes; 9", "Sizes\t9", "Players may remove 9", "Moves 4 or 9"),
    *("TAKES 1 TO 9", "You may take up to 9", "9 balls", "(9)", "1 or 9", "2026-12-29 9", "Game 1, 9", "取法 1、9"),
]


def could_be_takes(title, takes, above):
    """The numbers of a title without dates that the rule counts, if the takes lack them."""
    lists = re.search(r"(?i)^\W*(?=\d)|[:={,;\t]|take|move|$", title).start()
    if any(re.search(r"(?i)\btake\b", other) for other in above):
        lists = 0
    numbers = re.finditer(r"(?<![A-Za-z0-9])\d+", title)
    return {int(number[0]) for number in numbers if number.start() >= lists or int(number[0]) < min(takes)}


class Titles(TakesFileCase):
    def test_a_title_that_hides_no_take_is_passed_over(self):
        for title in HARMLESS:
            with self.subTest(title):
                self.assert_reads(lines(title, 1, 3, 4), (1, 3, 4))
        self.assert_reads(lines("Up to 1,000", 2, 1000), (2, 1000))
        self.assert_reads(lines("The game {2,500}", 2, 500), (2, 500))
        for label in "Column1", "V1", "take,Column2", "take,Column1", "Sheet1", "take x1", '"V1"':
            self.assert_reads(lines(label, 2, 5), (2, 5))

    def test_a_title_that_may_hide_a_take_is_refused_and_each_advice_mends_it(self):
        for title in HIDING:
            self.assert_refused(lines("My takes", title, 5, 7), "t.txt:2: ", "2 is not among", "'#'", "label 'take'")
            self.assert_reads(lines("My takes", "#" + title, 5, 7), (5, 7))
            self.assert_reads(lines("My takes", title, "take", 5, 7), (5, 7))

    def test_a_larger_number_counts_where_the_title_could_list_takes(self):
        for title in LISTING:
            self.assert_refused(lines(title, 4, 1), "t.txt:1: ", "9 is not among")
            self.assert_reads(lines(title, 4, 1, 9), (1, 4, 9))
        self.assert_refused(lines("Game 7, 8, 9", 1, 3), "t.txt:1: ")

    def test_a_first_cell_that_could_be_a_date_or_takes_is_refused_and_each_advice_mends_it(self):
        for cell in *DATES_OR_TAKES, "Jan-40":
            for form in "{}", '"{}"', " {} ", "{},,", "{},small", "{};small", "{}\tsmall", "{} # small":
                self.assert_refused(lines("My takes", form.format(cell), 7, 9), "t.txt:2: ", "like a date", "'#'")
            self.assert_reads(lines("#" + cell, 7, 9), (7, 9))
            self.assert_reads(lines(cell, "take", 7, 9), (7, 9))
        self.assert_refused("3-Jan,a\r\n7,b\r\n9,c\r\n".encode("utf-16"), "t.txt:1: ", "like a date")
        self.assert_refused(lines("1:10", 1, 10), "t.txt:1: ", "like a date")
        for cell in "2 January 1900", '"Monday, January 2, 1900"', "1/2/1900", "31-Dec-1899":
            self.assert_refused(lines(cell, 7, 9), "t.txt:1: ")

    def test_it_is_refused_however_the_file_is_saved(self):
        for content in [
            "Takes\t1\n\t3\n\t4\n",
            "Problem 2,,\n,,\n3,,\n4,,\n",
            "Problem 2\r\n3,a\r\n4,b\r\n".encode("utf-16"),
            "‘1\n3\n".encode("cp1252"),
            "Takes: 1 # the smallest\n3\n",
            "take,1\n3,\n4,\n",
            "take 1\n3 balls\n4 balls\n",
            "take (1)\n3 # three\n",
            "Allowed: 1 or 2\nTake turns\n5\n",
            "Up to 1,000\n1\n",
            "Seed: 12345678901234567890\n1\n",
        ]:
            self.assert_refused(content, "t.txt:1: ", "could be a title or hold a take")
        self.assert_refused("1\n2026-12-29\n3\n", "t.txt:2: ", "is not a number")
        self.assert_refused("1900-01-01\n3\n", "t.txt:1: ", "is not a number")
        self.assert_refused("Problem 2\n3;a\n4;b\n", "the labels 'take' and 'note'")
        self.assert_reads("Problem 2\ntake;note\n3;a\n4;b\n", (3, 4))

    def test_a_number_in_the_label_of_a_real_column_is_no_take(self):
        for content in [
            "take,Player 2\n1,a\n3\n",
            "take,Column2\n1,\n3,\n",
            "take;2026\n1;yes\n3;no\n",
            "Problem: 7\ntake score2\n1 5\n3 6\n",
            '"take" "V2"\n"1" 1 5\n"2" 3 6\n',
        ]:
            self.assert_reads(content, (1, 3))

    def test_the_name_of_a_set_may_stand_above_its_members(self):
        for title, takes, stray in [
            ("Squares", (1, 4, 9, 999_950_884), 3),
            ("Takes: cubes", (8, 27), 9),
            ("Primes:", (2, 3, 5, 999_999_937), 1),
            ("triangular,,", (1, 3, 6, 10, 999_961_560), 4),
            ("take = fibonacci", (1, 2, 13), 4),
            ("powers-of-2", (1, 4, 8), 6),
            ("Takes: 3,squares", (3, 4), 2),
        ]:
            self.assert_reads(lines(title, *takes), takes)
            self.assert_refused(lines(title, *takes, stray), "t.txt:1: ", f"the take {stray} below it", "with --takes")
        self.assert_refused(lines("squares,2", 1, 4), "2 is not among")
        self.assert_refused(lines("Problem 2: squares", 4, 9), "2 is not among")

    def test_no_number_of_a_title_that_could_be_a_take_is_ever_missing_from_the_game(self):
        random, statuses = Random(46), []
        vocabulary = "take Take takes You may remove or and the game Allowed Problem balls no. x S".split()
        for _ in range(1200):
            takes = sorted(random.sample(range(1, 13), random.randint(1, 5)))
            titles, numbers = [], set()
            for _ in range(random.choice([1, 1, 2])):
                own = random.choices(random.choice([takes, takes, range(1, 20)]), k=random.randint(0, 3))
                parts = random.choices(vocabulary, k=random.randint(1, 3))
                for number in own:
                    form = random.choice(["{}", "{}", "{}", "({})", "{{{}}}", "n={}", "v{}"])
                    parts.insert(random.randint(0, len(parts)), form.format(number))
                gaps = random.choices([" ", " ", " ", " ", ", ", ": ", "; ", "\t", " - "], k=len(parts))
                date = f" ({random.choice(DATES)})" * (random.random() < 0.2)
                title = "".join(gap + part for gap, part in zip(["", *gaps], parts))
                titles.append(title + date)
                # Whatever stands above the label `take` may say anything.
                is_label = re.search(r"(?i)(^|[,;\t] ?)take($|[,;\t])", titles[-1])
                numbers = could_be_takes(title, takes, titles[:-1]) | (set() if is_label else numbers)
            if any(re.match(r"\d+[,;\t]", title) for title in titles):
                continue  # That is a take with a note.
            content = lines(*titles, *[""] * random.randint(0, 1), *takes)
            done = self.build(content, status=None)
            statuses.append(done.returncode)
            if done.returncode == 0:
                self.assertLessEqual(numbers, set(takes), content)
                self.assert_game(done, takes, content)
            elif numbers <= set(takes):
                self.assertNotIn("not among", done.err, content)
        self.assertEqual(set(statuses), {0, 2})
        self.assertGreater(min(map(statuses.count, (0, 2))), 250)
