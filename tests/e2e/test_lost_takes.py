"""No take of a takes file or a rule file is lost to a note, a sort or another delimiter."""

from takes_files import TakesFileCase, lines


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
