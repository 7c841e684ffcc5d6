"""Tabs that only line columns up are read, and no cell that has slipped becomes a take or a limit."""

from takes_files import RULES, TakesFileCase, lines

ONE_TAB = "leave one tab between cells"
ADVICE = f"If tabs only line the columns up, they may be the cause; {ONE_TAB}"


def tabs(*rows):
    """Each ">" is a tab."""
    return lines(*rows).replace(">", "\t")


class LinedUp(TakesFileCase):
    def test_a_row_with_one_filled_cell_for_each_label_is_read_in_that_order(self):
        for rows in [
            ("name>>take", "hook>>2", "light jab>5"),
            ("name>>take", "light jab>2", "a>>>5"),
            ("name>take", "a>>2", "b>>5"),
            ("name>take>cost", "a>>2>>11", "b>5>>12>"),
            ("take>note", "2>>7", "5>>6 or 7"),
            ("name>>take>note", "light jab>2>fast", "hook> >+5>>slow"),
            ("name>>take>saved", "light jab>2>2026-12-29", "hook>>5>2026-12-30"),
            ("name>>take>cost", "light jab>2>2", "hook>>5>12"),
            ("My moves", "", "# name>>take", "light jab>2", "", "left hook>5"),
            ("name>>take", "#1>>2", "#10000000>5"),
            (">name>>take", "0>light jab>2", "1>a>>>5"),
        ]:
            self.assert_reads(tabs(*rows), (2, 5))
        self.assert_reads(tabs("name>>take", "light jab>2", "a>>>5").replace("\n", "\r\n").encode("utf-16"), (2, 5))
        for rows in [
            ("take>limit", "1>>4", "3>>2"),
            ("limit>>take", "4>1", ">2>>>3"),
            (">take>limit", ">1>>4", ">3>>2"),
        ]:
            self.assert_rules(tabs(*rows))

    def test_unless_its_cells_would_give_other_numbers_as_they_stand(self):
        self.assert_refused(tabs("name>>take>cost", "light jab>2>11"), "t.txt:2: ", ONE_TAB)
        self.assert_refused(tabs("name>>take>cost", "light jab>2>+11"), "t.txt:2: ", ONE_TAB)
        self.assert_refused(tabs("name>cost>take", "a>>7>2", "b>8>5"), "t.txt:2: ", ONE_TAB)
        self.assert_reads(tabs("id>>take>cost", "101>jab>2", "102>hook>5"), (2, 5))

    def test_or_after_a_row_name(self):
        self.assert_rules_refused(tabs("take>note>limit", "1>3>>4", "2>5>>2"), "input:2: ", "R's row names")
        self.assert_refused(tabs("name>take>note", "1>7>2>", "2>8>5>"), "t.txt:2: ", "R's row names")
        self.assert_reads(tabs('"name">"take">"note"', '"1">"">2>"x"', '"2">"b">5>""'), (2, 5))

    def test_the_doubt_about_row_names_is_judged_on_the_rows_as_they_stand(self):
        self.assert_refused(tabs("take>note", "1>1>", "2>5>hook"), "t.txt:1: the labels are one short")
        self.assert_refused(tabs("take>cost>note", "1>1>>jab", "2>5>7>"), "t.txt:1: the labels are one short")

    def test_the_rows_of_a_spreadsheet_stay_as_they_stand(self):
        self.assert_refused(tabs("name>take>", "jab>2>", "hook>>12"), "t.txt:3: the number '12' has no label")
        self.assert_rules_refused(tabs("take>limit>", "1>>4"), "input:2: the number '4' has no label")

    def test_an_index_does_not_stand_in_for_a_take_that_was_lost(self):
        self.assert_refused(tabs(">take>cost", "0>2>11", "1>>12"), "t.txt:3: ")

    def test_other_delimiters_and_tables_do_not_line_up(self):
        for delimiter in ",;|":
            self.assert_rules_refused(lines("take,limit", "1,,4").replace(",", delimiter), "input:2: ")
        self.refused("verify -", "input:2: ", ADVICE, input=tabs("balls>limit>win", "2>>1>>0").encode())

    def test_the_other_checks_see_such_a_row_as_data(self):
        for phrase, *rows in [
            ("1: this row fits the labels below it", "hook>>2", "name>take", "jab>>5"),
            ("3: this is a whole row, but it starts with '#'", "name>take", "hook>>2", "#jab>>5"),
            ("4: this row could give a take, or the total", "name>>take", "a>>2", "b>>5", "Grand total>7"),
            ("2: a lone quote", "name>take>note", 'a>>2>"', 'b>>5>"'),
            ("3: 'big,5' could be a remark, or a row of data", "name>>take", "light jab>2", "big,5"),
        ]:
            self.assert_refused(tabs(*rows), f"t.txt:{phrase}")
        self.assert_reads(tabs("name>>take", "light jab>2", "", "Source>the handout", "Saved>2026-12-29"), (2,))


class Slipped(TakesFileCase):
    def test_a_cell_too_many_with_a_note_left_of_the_data(self):
        for delimiter in ",;|":
            for row in "odd, prime,7,3,y", "odd, prime,7,3,", "odd, prime,,3,y":
                content = lines("name,cost,take,note", "low,5,1,x", row).replace(",", delimiter)
                self.assert_refused(content, "t.txt:3: this row has more cells", f"a cell that holds '{delimiter}'")
                self.assert_reads(content.replace(f"odd{delimiter} prime", f'"odd{delimiter} prime"'), (1, 3))
        markdown = lines("| name | cost | take | note |", "|---|---|---|---|", "| odd | prime | 7 | 3 | y |")
        self.assert_refused(markdown, "t.txt:3: this row has more cells")
        self.assert_refused(lines(",take,note", "Level, 7,2,x"), "t.txt:2: this row has more cells")
        self.assert_refused(tabs("name>cost>take>note", "a>>7>3>>"), "t.txt:2: this row has more cells", ONE_TAB)
        self.assert_rules_refused(lines("take,name,limit,cost", "1,a, 2,4,x"), "input:2: this row has more cells")

    def test_any_other_row_with_too_many_or_too_few_cells_runs(self):
        for delimiter in ",;\t|":
            for rows in [
                ("take,cost,note", "2,11,quick, cheap", "5,12,x"),
                ("id,take,note", "11,2", "12,5"),
                ("id,take,note", "11,2,quick, cheap", "12,5,"),
                ("name,take,cost,", "jab,2,11,good", "hook,5,12,"),
                (",take,cost,note", "0,2,11,quick, cheap", "1,5,12,x"),
                (",take,cost,note,", ",2,11,quick, cheap,", ",5,12,x,"),
            ]:
                self.assert_reads(lines(*rows).replace(",", delimiter), (2, 5))

    def test_a_comma_between_thousands(self):
        for row, cells in [
            ("1,500,large", "1,500"),
            ("1,000", "1,000"),
            ("12,000,000", None),
            ("1,000.00,large", "1,000.00"),
            ("1,500,", "1,500"),
        ]:
            self.assert_refused(lines("take,note", "2,small", row), "t.txt:3: ", f"'{cells or '000'}'")
        self.assert_refused(lines("take,note", "1,500,large"), "write the number without its comma", "a label")
        self.assert_refused(lines("take,note", "1,000"), "write the number without its comma", "quotes")
        for row in "1,500,4,x", "1,4,000", "1,000,4":
            self.assert_rules_refused(lines("take,limit,note", "3,2,y", row), "input:3: ", "one number or two cells")

    def test_three_digits_that_are_a_cell_of_their_own_run(self):
        for rows in [
            ("take,cost", "2,500", "5,600"),
            ("take,id", "2,001", "5,002"),
            ("take,id", '2,"000"', '"5",000'),
            ("take,cost", '2,"500",large', "5,6000,larger", "5,60"),
            ("take;id", "2;000", "5;500;x"),
            ("id,take", "000,2", "001,5"),
        ]:
            self.assert_reads(lines(*rows), (2, 5))

    def test_a_cell_under_an_empty_label(self):
        for rows in [
            ("name>>take>cost", "small_handful>1>5"),
            ("name>>take>cost>", "small_handful>1>5>"),
            ("name>>kind>take>cost", "small_handful>fast>1>5"),
            ("name>>take>note", "small_handful>1"),
        ]:
            self.assert_refused(tabs(*rows), "t.txt:2: 'fast' " if "kind" in rows[0] else "t.txt:2: '1' ", ONE_TAB)
        self.assert_rules_refused(tabs("take>>limit>cost", "1>4>11"), "input:2: '4' has no label", "label that column")
        self.assert_rules_refused(tabs("take>id>limit>note>>>cost", "1>>7>4>>quick"), "input:2: 'quick' has no label")
        for rows in [
            ("name>take>cost>>note", "jab>2>11>quick>a", "hook>5>12>slow"),
            ("name>take>cost>>note", ">2>11>>a", ">5>>slow"),
            ("id>>take", "101>jab>2", "102>hook>5"),
            ("take>>note", "2>1>jab", "5>4>hook"),
            (">>take", "0>7>2", "1>8>5"),
        ]:
            self.assert_reads(tabs(*rows), (2, 5))
        self.assert_reads(lines("name,,take", "jab,7,2", "hook,8,5"), (2, 5))

    def test_spaces_in_place_of_a_tab(self):
        self.assert_refused(tabs("name>   take> cost", "light jab  2> 11"), "t.txt:2: 'light jab  2' could be", ONE_TAB)
        self.assert_refused(tabs("name>   take", "hook>   5", "light jab  2"), "t.txt:3: 'light jab  2' could be")
        for rows in [
            ("name>take>note", "Level 7>2", "Level 8>5"),
            ("name>take>note", "Level  7>2>", "Level  x>5"),
            ("take>name>note", "2>Level  7", "5"),
            ("name  >  take>  cost", "jab   >     2>    11", "hook  >     5>    12"),
        ]:
            self.assert_reads(tabs(*rows), (2, 5))


class PassedOver(TakesFileCase):
    def test_a_row_with_a_number_and_too_few_cells_or_tabs_is_refused(self):
        labels, row = "name,note,take,limit", "a,b,1,4"
        for delimiter in ",;\t|":
            for line, *rows in (3, row, "3,4"), (2, "3,4", row), (4, row, "", "3,4"), (3, row, "hook,4"):
                content = lines(labels, *rows).replace(",", delimiter)
                self.assert_rules_refused(content, f"input:{line}: this row has a number but nothing under 'take'")
        self.assert_rules_refused(tabs("take>limit>cost", "1>4>11", ">>5"), "input:3: this row has a number", "tabs")
        self.assert_refused(lines("name,note,take", "a,b,1", "hook,4"), "t.txt:3: ", "'#'")
        self.assert_reads(lines("name,note,take", "a,b,1", "#hook,4"), (1,))

    def test_words_that_a_blank_row_sets_off_are_a_remark(self):
        for delimiter in ",;\t|":
            for remark in "Total,,11", "Total,,11,":
                content = lines("name,take,cost,note", "a,2,5,x", "b,5,6,y", "", remark)
                self.assert_reads(content.replace(",", delimiter), (2, 5))

    def test_any_other_row_keeps_its_warning(self):
        for content in [
            lines("take,limit,cost", "1,4,11", ",,5"),
            lines("name,note,take,limit", "a,b,1,4", "see,page 7"),
            tabs("take>limit>note", "1>4>a", ">>by me"),
        ]:
            self.assertIn("input:3: this row is passed over", self.balltab(RULES, input=content.encode()).err)
        table = lines("name,note,balls,win", "a,b,2,0", "3,1")
        self.assertIn("input:3: this row is passed over", self.balltab("verify -", input=table.encode()).err)


class Advice(TakesFileCase):
    def test_any_other_fault_of_a_row_gains_it_if_the_row_or_the_labels_have_two_tabs_in_a_row(self):
        takes = "query 9 --takes-file -"
        for command, message, *rows in [
            (RULES, "2: column 'limit': the cell is empty", "take>limit>note", "1>>4"),
            (RULES, "3: take 1 has the limit 3 here", "take>limit", "1>4", "1>>3", "3>2"),
            (takes, "2: the number '2' has no label", "name>>take", ">>>2"),
            (takes, "2: the number '11' has no label", "name>take>cost", ">>2>11"),
            (takes, "2: column 'take': 'x' is not a number", "name>>take", "a>b>x"),
            (takes, "3: this row among the data", "name>take>note", "a>1", "b>>2", "c>3"),
            ("verify -", "3: column 'win': the cell is empty", "balls>win>note", "2>0", "3>>1"),
        ]:
            with self.subTest(rows):
                done = self.refused(command, f"input:{message}", input=tabs(*rows).encode())
                self.assertRegex(done.err, rf"[^.]\.\n{ADVICE}, in the labels too\.\n$")

    def test_no_other_fault_gains_it(self):
        for content in [
            tabs("name>take", "a>>1", "b>x"),
            tabs("name>take>note", "b>x>>"),
            tabs("take>>limit", "1>>4"),
            lines("name,,take", "b,,x"),
        ]:
            self.assertNotIn("tab ", self.build(content, status=2).err.replace("balltab", ""), content)
        self.assertEqual(self.build(tabs("name>>take>cost", "light jab>2>11"), status=2).err.count(ONE_TAB), 1)
