"""A file between spaces is read as it was meant, or refused. No row number or cost becomes a take."""

from collections import Counter
from random import Random

from printed import print_any
from takes_files import RULES, TakesFileCase, lines

UNCLEAR = "spaces leave the columns unclear"
REMEDY = "save the file with commas or tabs"


class SpacingCase(TakesFileCase):
    def assert_unclear(self, content, line, *phrases):
        self.assert_refused(content, f"t.txt:{line}: the {UNCLEAR}", REMEDY, *phrases)

    def assert_unclear_to(self, command, content, line, *phrases):
        with self.subTest(content):
            self.refused(command, f"input:{line}: the {UNCLEAR}", REMEDY, *phrases, input=content.encode())

    def assert_verifies(self, content, cells):
        self.assertRegex(self.balltab("verify -", input=content.encode()).out, rf"(?s)checked {cells} cells?,.*No diff")


class LinedUp(SpacingCase):
    def test_the_value_under_a_label_must_be_the_word_that_was_counted(self):
        for line, *rows in [
            (2, "  take      note", "1    2 light jab", "2    5 left hook"),
            (2, "   name  take  note", "Level 7     4", "Level 8     6"),
            (3, "name     take  note", "jab      2     a", "Level 8  6"),
            (4, "name   take  cost", "-----  ----  ----", "jab    2     11  ", "       5     12  "),
            (2, "my name  take  cost", "jab         2    11"),
            (2, "name    take note", "Level 7 4"),
            (2, " name take note", "a 123 1000"),
            (2, "#  take  note", "1  4", "2  6"),
            (3, "Moves", "   name  take  note", "Level 7     4", "# a comment", "", "Level 8     6"),
        ]:
            self.assert_unclear(lines(*rows), line, "what stands under '", "take'")

    def test_if_it_is_then_the_notes_may_be_anything(self):
        for rows in [
            ("id  take  note", "11     2", "12     5"),
            ("id  take  note", "11  2", "12  5     3 times"),
            ("take  note", "2     3 times", "5     light jab"),
            (" take note", "    2 3 times", "    5 x"),
            ("# take  note", "  2     3 times", "  5     x"),
            ("   id  take  note", "0  11     2     a", "1  12     5"),
            ('name           take  note', '"a ""big"" 1"  2     3 times', '""             5     x'),
        ]:
            self.assert_reads(lines(*rows), (2, 5))

    def test_a_place_is_counted_in_characters(self):
        for encoding in "utf-8", "utf-8-sig", "utf-16", "latin-1":
            self.assert_unclear(lines("name    take  note", "Été° 7  4").encode(encoding), 2, "what stands under")
            self.assert_reads(lines("année  take  note", "11     2", "é°é    5     3 x").encode(encoding), (2, 5))
        self.assert_unclear("name   take  note\r\n第 ７    ４\r\n", 2, "what stands under")

    def test_a_row_that_would_be_passed_over_as_a_note_counts(self):
        content = lines("my own name  take", "a big one    5", "jab          2")
        self.assert_unclear(content, 3, "what stands under")
        self.assertNotIn("passed over", self.build(content, status=2).err)

    def test_a_row_with_no_number_does_not_count(self):
        self.assert_unclear(lines("name     take  note", "Level 7  4", "", "Unfinished"), 2, "what stands under")
        self.assert_reads(lines("id  take  note", "11     2", "", "Unfinished"), (2,))
        self.assert_verifies(lines("id  balls  win  note", "11      2    0", "", "Unfinished"), 1)

    def test_a_row_that_lines_up_by_chance_shifts_nothing_if_no_row_would_be_whole(self):
        self.assert_rules(lines("name  take  limit", "a  1  4", "b  3  2"))
        self.assert_rules(lines("# take limit", "1    4", "3    2"))
        self.assert_verifies(lines("name  balls  win", "a  3  1"), 1)
        self.assert_unclear_to(RULES, lines("name  take  limit", "a  1  4", "b     3     2"), 2, "what stands under")
        self.assert_unclear_to(RULES, lines("id  take  limit  cost", "7   1            4"), 2)

    def test_rows_do_not_pass_for_titles(self):
        """The file would seem to start at a row that has only its take, or at a note with the word "take"."""
        for line, *rows in [
            (2, "name take", "light jab 8", "6"),
            (2, "name       take", "light jab  8", "left hook  10", "           6"),
            (2, "# name     take", "light jab  8", "           6"),
            (3, "my name Take", "------- ----", "    jab   12", "           5"),
            (3, "How many to take", "my name  take", "jab      12", "         5"),
            (2, "my own name  take  note", "a jab        8     take it", "a hook       9     2 hands"),
        ]:
            self.assert_refused(lines(*rows), f"t.txt:{line}: ", "could be a title or hold a take")
        for rows in [
            ("name  take", "      2", "      5"),
            ("my name  take", "# jab    8", "         2", "         5"),
            ("Day 7", "    2", "    5"),
            ("All takes", "Day 7", "    2", "    5"),
            ("Day 7", "Take turns", "2", "5"),
            ("What to take?", "Set 5 of 2026-12-29", "2", "5"),
            ("We take", "On x  7", "name take", "a    2", "b    5"),
        ]:
            self.assert_reads(lines(*rows), (2, 5))

    def test_words_from_a_hash_on_do_not_count(self):
        self.assert_reads(lines("id  take  note", "11  2 # 3x", "12  5#"), (2, 5))
        self.assert_unclear(lines("name     take  note", "Level 7  4     # x"), 2, "what stands under")
        self.assert_unclear(lines("name     take  note", "Level 7     4#x"), 2, "what stands under")

    def test_a_name_with_a_hash_is_a_word(self):
        self.assert_reads(lines("id  name  take", "7   #1    2", "8   C#    5"), (2, 5))
        self.assert_unclear(lines("id  name     take  note", "#1  Level 7  4"), 2, "what stands under")

    def test_two_values_under_one_label_are_not_lined_up(self):
        """R's write.table puts the row's name where `take` starts, and two spaces around an empty cell."""
        self.assert_unclear(lines("take note more", "1 2  light jab", "2 5 left hook x"), 2)
        self.assert_reads(lines("take  cost", "2 11", "5 12"), (2, 5))

    def test_a_cost_does_not_stand_in_for_a_take_that_was_lost(self):
        self.assert_unclear(lines("name  take  cost", "jab   2     11", "hook        12"), 3, "under 'take'")
        self.assert_reads(lines("name    take  cost", "jab     2     11", "hook 5"), (2, 5))
        self.assert_reads(lines("name take note", "jab       2 a", "hook      5 b"), (2, 5))

    def test_a_rule_file(self):
        self.assert_unclear_to(RULES, lines("  take limit      note", "1    3     2 light jab"), 2, "'take'")
        self.assert_unclear_to(RULES, lines("take  note  limit  cost", "1           4      11"), 2, "'limit'")
        self.assert_rules(lines("id  take  limit  note", "11     1      4", "12     3      2  2 hands"))

    def test_a_table(self):
        self.assert_unclear_to("verify -", lines("  balls win      note", "1     1   0 light jab"), 2, "'balls'")
        self.assert_verifies(lines("id  balls  1  2  note", "11      2  0  1", "12      3  1  1  2 hands"), 4)

    def test_a_triangle(self):
        self.assert_verifies(lines("balls  1  2  3", "    1  1", "    2  0  1", "    3  1  1  1"), 6)
        self.assert_verifies(lines("   balls  1  2", "0      3  1  1", "1      1  1"), 3)
        self.assert_unclear_to("verify -", lines("balls  1  2  odd", "    1  1       1", "    2  0  1    0"), 2, "'2'")
        named = lines("name     balls  1  2  3  note", "Level 2      1  1", "Level 2      1  1")
        self.assert_unclear_to("verify -", named, 2, "'balls'")


class NotLinedUp(SpacingCase):
    def test_too_many_words_and_a_spare_number_after_the_data_starts(self):
        for spare in "2", "2.0", "1e+05", "1,000":
            self.assert_unclear(lines("take note", f"1 {spare} light jab"), 2, "one word for each label")
        self.assert_unclear(lines("take note", "1 2 light jab").replace("jab", '"left\nhook"'), 2)
        self.assert_unclear_to(RULES, lines("take limit note", "1 3 2 light jab"), 2)
        self.assert_unclear_to(RULES, lines("take note limit", "1 a 4", "2 3 2 hard"), 3)
        self.assert_unclear_to("verify -", lines("balls win note", "1 1 0 light jab"), 2)

    def test_too_many_words_without_one(self):
        for rows in [
            ("take note", "2 light jab", "5 left hook"),
            ("id take note", "11 2 light jab", "12 5 left hook"),
            ("take saved", "2 2026-12-29 10:30", "5 2026-12-30"),
            ("take note", "2 3 # light jab", "5"),
            ("take note cost", "2 # 3 or so", "5# 4 or so"),
        ]:
            self.assert_reads(lines(*rows), (2, 5))
        self.assert_rules(lines("take limit note", "1 4 light jab", "3 2 left hook"))
        self.assert_verifies(lines("balls win note", "2 0 no luck", "3 1 a quick win"), 2)

    def test_too_few_words_and_a_spare_number_before_the_data_ends(self):
        self.assert_unclear(lines("name take cost", "jab 2 11", "5 12"), 3, "one word for each label")
        self.assert_unclear(lines("name take cost", "5 12 # x"), 2)
        self.assert_unclear(lines(" name take cost", "0 jab 2 11", "1 5 12"), 3)
        self.assert_unclear(lines("name note take", "jab a 2", "", "hook 5"), 4)
        self.assert_unclear_to(RULES, lines("take note limit cost", "1 4 11"), 2)
        self.assert_unclear_to("verify -", lines("name balls win odd", "2 0 0"), 2)

    def test_too_few_words_without_one(self):
        for rows in [
            ("name take cost", "jab 2", "hook 5 12"),
            ("take cost note", "2 11", "5 12"),
            (" take note", "0 2 jab", "1 5"),
            ('"take" "note"', '"1" 2 "jab"', '"2" 5'),
            ("id take # my moves", "11 2", "12 5"),
        ]:
            self.assert_reads(lines(*rows), (2, 5))
        self.assert_verifies(lines("balls 1 2", "1 1", "2 0 1"), 3)

    def test_one_word_for_each_label_runs_even_if_a_row_lines_up_by_chance(self):
        for rows in [
            ("id take cost", "11 2 13", "12 5 14"),
            ("id take cost", "1 2   7", "12  5   14", "13 2 9"),
            ("name take cost", "a 2  11", "uppercut   5 12"),
            ('id take note', '11 2 "3 times"', '12 5 ""'),
            ("id take name cost", "11 2 C# 7", "12 5 F# 8"),
        ]:
            self.assert_reads(lines(*rows), (2, 5))

    def test_a_row_that_starts_with_a_digit_left_of_the_labels_may_have_an_index(self):
        self.assert_unclear(lines("  take my note", "1  2   small", "3 10   large"), 2, "could be an index")
        self.assert_unclear_to(RULES, lines("  take limit my note", "1  2    4    small"), 2, "could be an index")
        for rows in [
            (" take note", "2 jab", "5 hook"),
            (" take cost", "0 2 11", "1 5 12"),
            (" take cost", " 2 11", "  5 12"),
            (" name take cost", "a 2 11", "b 5 12"),
            (" take  cost", "00002    11", "00005    12"),
        ]:
            self.assert_reads(lines(*rows), (2, 5))

    def test_a_file_without_padding_is_not_lined_up(self):
        self.assert_unclear(lines("id take note", "11 2"), 2)
        self.assert_reads(lines("name take cost", "a 20 11"), (20,))

    def test_under_other_delimiters_a_row_with_too_few_cells_is_not_doubted(self):
        for delimiter in ",;\t|":
            self.assert_reads(lines("id,take,note", "11,2", "12,5,light jab").replace(",", delimiter), (2, 5))


class Advice(SpacingCase):
    def test_a_fault_in_a_row_with_too_many_or_too_few_words_keeps_its_message_and_gains_it(self):
        takes = "query 9 --takes-file -"
        for command, message, *rows in [
            (takes, "2: the number '2' has no label", "name       take", "light jab  2"),
            (takes, "3: column 'take': 'jab' is not a number", "name take", "a 1", "light jab x"),
            (takes, "3: this row among the data", "name  take", "a     1", "      2", "b     3"),
            (takes, "1: the labels are one short", "take note", "1 2 a", "2 5 b"),
            (RULES, "3: column 'limit': the cell is empty", "take limit", "2 2", "1"),
            (RULES, "3: take 1 has the limit 3 here", "take limit note", "1 2 a", "1 3 light jab", "2 2 b c"),
            ("verify -", "1: the labels are one short", "balls win", "1 1 L", "2 0 L", "3 1 W"),
            ("verify -", "4: column 'win': 'a' is not 1, 0", "balls win note", "2 0", "3 1", "4 a"),
        ]:
            with self.subTest(rows):
                done = self.refused(command, f"input:{message}", input=lines(*rows).encode())
                self.assertRegex(done.err, rf"[^.]\.\nThe {UNCLEAR}.*; {REMEDY}\.\n$")

    def test_no_other_fault_gains_it(self):
        for rows in [
            ("name take", "jab x"),
            ("name take", "jab x # or so"),
            ("take note", "1 light jab", "0 hook"),
            ("name,take", "light jab,2,3"),
            ("take 9", "1 light jab"),
        ]:
            self.assertNotIn("spaces", self.build(lines(*rows), status=2).err, rows)

    def test_a_warning_does_not_gain_it(self):
        done = self.build(lines("name note take", "jab a 2", "Unfinished"))
        self.assertRegex(done.err, "t.txt:3: this row is passed over.*'#'\n$")


class Printed(SpacingCase):
    def test_a_printed_table_is_read_as_it_was_meant_or_refused(self):
        random, outcomes = Random(1), Counter()
        for _ in range(1500):
            printed = print_any(random)
            done = self.balltab(printed.command, input=printed.text.encode(), status=None)
            if done.returncode == 2 and not printed.is_simple:
                outcomes["unclear"] += f": the {UNCLEAR}" in done.err
            else:
                self.assertEqual((done.returncode, done.err), (0, ""), printed.text)
                self.assertIn(printed.meaning, done.out, printed.text)
                outcomes["simple" if printed.is_simple else "other"] += 1
        self.assertGreater(min(outcomes[name] for name in ("unclear", "simple", "other")), 30, outcomes)
