"""No take of a takes file or a rule file is lost to a note, a sort or a delimiter, and no total adds one."""

from itertools import permutations

from reference import Game, solve
from takes_files import BALLS, RULES, TakesFileCase, lines


class Notes(TakesFileCase):
    def test_a_note_without_a_label_may_not_go_on_with_the_list_and_each_advice_mends_it(self):
        for note in "4 or 5", "4 and so on", "4-6", "4–6", "12 balls", "take 4", "Take 2", "take: 4 or 5", "４ or 5":
            self.assert_refused(lines("take", 1, f"3, {note}"), "t.txt:3: ", "go on with the takes", "'#'", "a label")
            self.assert_refused(lines(1, f"3,{note}", 7), "t.txt:2: ", "go on with the takes")
            self.assert_reads(lines("take", 1, f"3, # {note}"), (1, 3))
            self.assert_reads(lines("take,note", 1, f"3, {note}"), (1, 3))

    def test_it_is_refused_however_the_file_is_saved(self):
        for content, line in [
            ("take\n1, 2 or 3\n", 2),
            ("1,take 2\n", 1),
            ("1;one\n3;4 or 5\n", 2),
            ("1\tone\r\n3\t4 or 5\r\n".encode("utf-16"), 2),
            ('take,\n1,"2, 3 or 4"\n', 2),
            ('take\n2,"1,500 or more"\n', 2),
            ("take,,note\n1,2 or 3,small\n", 2),
            ("name,take\nsmall,1,,2 or 3\n", 2),
            ("take,name\n1,small,2 or 3\n", 2),
            ("name,take\n#1,1,2 or 3\n", 2),
        ]:
            self.assert_refused(content, f"t.txt:{line}: ", "go on with the takes")

    def test_other_notes_are_passed_over(self):
        for note in [
            *("see page 4", "see pages 4, 5 or 6", "2 squared", "4 balls", "take 4", "take 4 balls", "takes 5 turns"),
            *("2026-12-29", "29 December 2026", "10:30", "5 pm", "5th", "5-way", "50%", "7.5 kg", "5个", "take 5th"),
            *("# 5 or 6", "#5 or 6", "#take 5", "big # or, 5 or 6"),
        ]:
            self.assert_reads(lines("take", 1, f"4, {note}"), (1, 4))
            self.assert_reads(lines(1, f"4,{note}"), (1, 4))
        for content in [
            "1,take 1\n4\n",
            "1 # 2 or 3\n4\n",
            "1 # small, 2 or 3\n4\n",
            "take,name\n1,small # or, 2 or 3\n4\n",
            "take,points\n1,20\n4,5 or 6\n",
            ",take\n7,1\n8,4\n",
        ]:
            self.assert_reads(content, (1, 4))


class Sorted(TakesFileCase):
    def test_in_no_order_of_its_lines_does_a_file_give_another_game(self):
        for delimiter in ",;\t| ":
            for rows in permutations(["name,take", "small,1", "medium,3", "large,4"]):
                content = lines(*rows).replace(",", delimiter)
                if rows[0] == "name,take":
                    self.assert_reads(content, (1, 3, 4))
                else:
                    self.assert_refused(content, f"t.txt:{rows.index('name,take')}: ", "move the labels to the top")

    def test_it_is_refused_however_the_file_is_saved(self):
        for content in [
            "medium,3\r\nname,take\r\nsmall,1\r\n".encode("utf-16"),
            '"medium, or so","3"\n"name","take"\n"small","1"\n',
            '"medium\nor so",3\nname,take\nsmall,1\n',
            "medium;3,0;a note\nname;take\nsmall;1,0\n",
            "medium,3 # or so\nname,take\nsmall,1\n",
            "3,medium\ntake,note\n1,small\n",
            "3,medium\ntake,\n1,\n",
            "3,medium\ntake\n1,small\n",
            "3 medium\ntake note\n1 small\n",
            "medium,3\n# name,take\nsmall,1\n",
        ]:
            self.assert_refused(content, "t.txt:1: ", "move the labels to the top", "start it with '#'")
        self.assert_refused("sep=:\nmedium:3\nname:take\nsmall:1\n", "t.txt:2: ", "move the labels to the top")

    def test_a_title_that_is_set_off_or_does_not_fit_is_passed_over(self):
        for above in [
            *("medium,3\n", "medium,3\n,", "#medium,3", "# medium,3", "medium,3\n# my takes", "medium,3\nMy takes"),
            *("Version 2", "Version;2", "Version,2.1", "Exported,2026-12-29", "Saved,10:30", "The game {1, 2, 4}"),
        ]:
            self.assert_reads(lines(above, "name,take", "small,1", "large,4"), (1, 4))
        for top in "2024, my takes\ntake", "4 takes\nTake turns":
            self.assert_reads(lines(top, 1, 4), (1, 4))
        self.assert_reads(lines("Problem 7", '"take"', '"1" 1', '"2" 4'), (1, 4))

    def test_a_rule_file(self):
        below = lines("name,take,limit,note", "small,1,4,easy")
        table = solve(Game(opening="4", takes=(1,), limits=(4,)), BALLS).csv()
        self.refused(RULES, "input:1: ", "move the labels to the top", input=f"big,3,2,hard\n{below}".encode())
        for above in "Version,2", "big,3,2,hard\n", "# big,3,2,hard":
            done = self.balltab(RULES, input=f"{above}\n{below}".encode())
            self.assertEqual((done.out, done.err), (table, ""), above)


class Delimiters(TakesFileCase):
    def test_a_row_with_another_delimiter_is_no_remark_and_each_advice_mends_it(self):
        for own, other in permutations(",;\t| ", 2):
            labels, first, stray = f"name{own}take", f"small{own}1", f"big{other}5"
            for rows in (first, stray), (first, "", stray), (first, "", "", stray), (stray, "", first):
                content = lines(labels, *rows)
                self.assert_refused(content, f"t.txt:{rows.index(stray) + 2}: ", "another delimiter", "'#'")
                self.assert_reads(content.replace(stray, f"big{own}5"), (1, 5))
                self.assert_reads(content.replace(stray, f"#{stray}"), (1,))

    def test_it_is_refused_however_it_is_typed(self):
        for row in "Page 5", "big;5,", '"big;5",', 'big;"5"', "big ; 5", "big   5", "big;5;a note", "big；５", "b;5 # c":
            self.assert_refused(lines("name,take", "small,1", "", row), "t.txt:4: ", "another delimiter")
        self.assert_refused(lines("name,note,take", "small,a,1", "", "big;b, or c;5"), "t.txt:4: ", "another delimiter")

    def test_other_remarks_are_passed_over(self):
        for remark in [
            *("From page 5", "Page 5 of 7", "Pages 5-7", "Version 2.1", "Exported 2026-12-29", "On 29 December 2026"),
            *("Last ball wins", ",,page 7", "Source,,page 7", ",,see; 5", "# Page 5"),
        ]:
            self.assert_reads(lines("name,take,note", "small,1,a", "", remark), (1,))
        self.assert_reads(lines("name;take;note", "small;1;a", "", ";;Smith, 2024"), (1,))

    def test_a_rule_file(self):
        above = lines("name,take,limit", "small,1,4")
        table = solve(Game(opening="4", takes=(1,), limits=(4,)), BALLS).csv()
        for row in "big;5;2", "big 5 2", "\nbig\t5\t2":
            self.refused(RULES, "another delimiter", input=lines(above + row).encode())
        done = self.balltab(RULES, input=lines(above, "Page 5").encode())
        self.assertEqual((done.out, done.err), (table, ""))


class Totals(TakesFileCase):
    def test_a_row_of_totals_is_refused_and_each_advice_mends_it(self):
        above = lines("name,take", "small,1", "large,4")
        for row in "Total,5", "\nTOTAL,5.0":
            self.assert_refused(lines(above + row), "the total of the takes above it", "remove the row")
        self.assert_reads(above, (1, 4))
        self.assert_reads(lines(above + "whole,5"), (1, 4, 5))
        self.refused(RULES, "input:4: ", "the total", input=b"name,take,limit\na,1,2\nb,2,4\nTotal,3,6\n")

    def test_its_word_may_stand_in_any_cell_and_beside_others(self):
        for word, *rows in [
            ("total", "name,take", "a,2", "b,5", "Grand Total,7"),
            ("sum", "take,name", "2,a", "5,b", "7,Sum"),
            ("totals", "take", "2", "5", "7,TOTALS:"),
            ("total", ",name,take", "0,a,2", "1,b,5", "2,Total,7"),
            ("total", "| name | take |", "|---|---|", "| a | 2 |", "| b | 5 |", "| **Total** | 7 |"),
            ("sum", "name;take;note", "a;2", "b;5", ";7;sum_of_takes"),
            ("total", "take  name", "2     a", "5     b", "7     Grand total"),
            ("total", "2", "5", "7 # the total"),
        ]:
            self.assert_refused(lines(*rows), f"t.txt:{len(rows)}: ", "the total of", f"without the word '{word}'")
        self.refused(RULES, "input:4: ", "the total", input=b"take,limit,name\n1,2,a\n2,4,b\n3,6,sum\n")

    def test_a_take_that_is_the_sum_is_read_without_that_word(self):
        for name in "", "summit", "totally", "consume", "résumé", "sum2", "Σ":
            self.assert_reads(lines("name,take", "a,1", "b,3", f"{name},4"), (1, 3, 4))
        self.assert_reads(lines("total,take", "a,1", "b,3", "c,4"), (1, 3, 4))

    def test_a_take_that_only_has_that_name_is_read(self):
        self.assert_reads(lines("name,take", "small,1", "large,4", "Total,9"), (1, 4, 9))
        self.assert_reads(lines("name,take", "small,1", "Total,1"), (1,))
        self.assert_reads(lines("name,take", "a,1", "b,3", "Total,5"), (1, 3, 5))
