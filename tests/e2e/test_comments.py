"""A comment ends its row, for every check."""

from takes_files import RULES, TakesFileCase, lines

COMMENTS = [" # was 3", "#3", " # was 3,4;5\t6|7", ' # the "big" one', ' # a, "b" or c', " #"]


class Comments(TakesFileCase):
    def test_it_may_hold_numbers_delimiters_and_quotes(self):
        for comment in COMMENTS:
            for delimiter in ",;\t| ":
                for mark in comment, delimiter + comment.strip():
                    self.assert_rules(lines(f"take{delimiter}limit", f"1{delimiter}4{mark}", f"3{delimiter}2{mark}"))

    def test_it_may_follow_a_note_or_a_closing_quote(self):
        for row in "1,4,jab # was 3,4", "1,4,jab# was 3,4", '1,4,"a, b" # was 3,4', '"1","4" # was 3,4', '1,"4 # c"':
            self.assert_rules(lines("take,limit,note", row, "3,2"))
        self.assert_rules_refused(lines("take,limit", '"1" # a,4'), "input:2: a quote is out of place")
        self.refused("verify -", "input:2: a quote is out of place", input=b'balls,win\n2,"0" # c\n')

    def test_a_row_is_refused_as_it_is_without_it(self):
        for command, *rows in [
            (RULES, "take,limit", "1,1,000{}"),
            (RULES, "take,limit", "1,4,7{}"),
            (RULES, "name,note,take,limit", "a,b,1,4", "hook,2{}"),
            (RULES, "name,note,take,limit", "a,b,1,4", "", "3,2{}"),
            (RULES, "3,2{}", "", "take,limit", "1,4"),
            (RULES, "take,limit,note", '1,4,"', "3,2{}", '5,2,"'),
            (None, "take", "2", "1,000{}"),
            (None, "2", "1,000{}"),
            (None, "2", "1 100{}"),
            (None, "name,cost,take,note", "odd, prime,7,3,{}"),
            (None, "name,id,take", "odd, prime,,2{}", "a,1,5"),
            (None, "id\ttake\tnote", "1\t7\t2\t{}"),
            (None, "take,note", "1,2,jab{}", "2,5,{}"),
            (None, "name\t\ttake\tcost", "small_handful\t1\t5{}"),
            (None, "name,take", "small,1", "", "big;5{}"),
        ]:
            command, content = command or "query 9 --takes-file -", lines(*rows)
            with self.subTest(content):
                line = self.refused(command, input=content.replace("{}", "").encode()).err.split(":")[2]
                for comment in " # big", ' # the "big" one':
                    self.refused(command, f"input:{line}: ", input=content.replace("{}", comment).encode())

    def test_a_row_is_read_as_it_is_without_it(self):
        for rows in [
            ("name\t\ttake", "light jab\t2{}", "a\t\t\t5{}"),
            ("name\t\t\ttake\tnote", "a very long name\t2\tx{}", "a\t\t\t5\ty{}"),
            ("name\ttake\tcost", "jab\t2\t11{}", "hook\t5\t12{}"),
            ("take\tcost", "2\t11{}", "5\t12{}"),
            ('"take"\t"note"', '"1"\t2\t"a"{}', '"2"\t5\t"b"{}'),
            (" take note", "0 2 a{}", "1 5 b{}"),
            (" name take", "0 a 2{}", "1 b 5{}"),
            ("id  take  note", "11     2{}", "12     5  3 times{}"),
        ]:
            for comment in "", " # was 3", "\t# was 3", "\t\t# was 3", ' # a "b':
                self.assert_reads(lines(*rows).replace("{}", comment), (2, 5))

    def test_one_that_has_slipped_to_the_left_hides_no_number(self):
        self.assert_refused(lines("name\t\ttake", "light jab\t1 # was\t3"), "t.txt:2: ", "has no label above it")
        self.assert_refused(lines("name\ttake", "hook\t2", "\t\t5 # was\t3"), "t.txt:3: ", "has no label above it")

    def test_a_hash_in_quotes_in_a_word_or_left_of_the_data_starts_none(self):
        for rows in [
            ("name,take", "No. #1,2", "C#,5"),
            ('"take","note"', '"1",2,"#1"', '"2",5,"# 2"'),
            (" take note", "0 2 #1", "1 5 #2"),
            ("take,# of uses", "2,7", "take,# of uses", "5,8"),
            ("take,colour,note", '2,#f00,"two\nlines"', "5,#0f0,x"),
            ("take", '2,"#take 3, or 4"', "5"),
        ]:
            self.assert_reads(lines(*rows), (2, 5))
        for note in "C#", '"#1"':
            content = lines("name,cost,take,key,note", f"odd, prime,7,3,{note},y")
            self.assert_refused(content, "t.txt:2: this row has more")
        for note in "#1", " # c":
            self.assert_refused(lines("take,note", f"1,2,{note}", f"2,5,{note}"), "t.txt:1: the labels are one short")
        self.assert_refused(lines("take,note", "2,#1", ",#2", "5,#3"), "t.txt:3: this row among the data")

    def test_a_name_such_as_no_1_does_not_turn_rs_row_names_into_takes(self):
        for rows in [
            ("no take", "1 #1 3", "2 #2 4"),
            ("no take", "1 #1 1,500", "2 #2 4"),
            ("no take note", "1 #1 3 ", "2 #2 4 quick"),
            ("# name\ttake\tcost", "1\t#1\t1000\t11"),
        ]:
            self.assert_refused(lines(*rows), "t.txt:2: ")
        self.assert_reads(lines("  no take", "1 #1    3", "2 #2    4"), (3, 4))
        for comment in "# 3", "#was 3", "#1", "#1st choice":
            for title in "Each take", "# each take":
                self.assert_reads(lines(title, f"2 {comment}", "5"), (2, 5))


class HashedRows(TakesFileCase):
    def test_where_every_row_starts_with_a_hash_one_with_a_comment_is_a_row(self):
        for delimiter in ",;\t| ":
            for first, second in ("", "# x"), ("# x", ""), ("# x", "# y"), ('# a,"b', '# c"'):
                content = lines("no,take,limit", f"#1,1,4{first}", f"#2,3,2{second}")
                self.assert_rules(content.replace(",", delimiter))
        self.assert_rules(lines("no,take,limit", "#1,1,4", "#2,3,2 # x"))

    def test_among_other_rows_it_is_a_comment(self):
        for old in "#old,2,4 # gone", "#old,0,4 # gone", '#old,2,4 # a,"b':
            for rows in (old, "a,1,4", "b,3,2"), ("a,1,4", old, "b,3,2"), ("a,1,4", "b,3,2", old):
                self.assert_rules(lines("no,take,limit", *rows))
            self.assert_rules(lines(old, "no,take,limit", "a,1,4", "b,3,2"))
        self.assert_reads(lines("name,take", "#OLD,3 # gone", "a,2", "b,5"), (2, 5))
        self.assert_rules(lines("no,take,limit", *["#old,2,4 # gone"] * 2000, "a,1,4", "b,3,2"))
        self.assert_rules(lines('"no","take","limit"', "#old,2,4 # gone", '"1","a",1,4', '"2","b",3,2'))

    def test_a_row_whose_cells_have_slipped_does_not_pass_for_a_comment_there(self):
        for content in [
            lines("no,name,take,limit", "#1,jab,1,4 # x", "#2,odd, prime,3,2"),
            lines("no\ttake\tlimit\tnote", "#1\t1\t\t4\tjab", "#2\t3\t\t2"),
            lines("no name take limit", "#1 jab 1 4", "#2 light jab 3 2"),
        ]:
            self.assert_rules_refused(content, "input:3: ")
        self.assert_rules(lines("no,take,limit", "#1,1,4", "# saved in May, 2026", "#todo, more", "#2,3,2"))
        self.assert_rules(lines("no,name,take,limit", "a,jab,1,4", "#2,odd, prime,5,2", "b,hook,3,2"))

    def test_one_that_is_whole_with_its_comment_is_still_refused_among_other_rows(self):
        self.assert_rules_refused(lines("no,take,limit,note", "a,1,4", "#b,3,2,x # c"), "input:3: this is a whole row")


class Quotes(TakesFileCase):
    def test_an_open_quote_past_the_labels_takes_in_no_row(self):
        for rows in ('1,4 # a,"b', '3,2 # c"'), ('1,4 # a,"b', "3,2"), ("1,4", '3,2 # a,"'):
            self.assert_rules(lines("take,limit", *rows))
        self.assert_reads(lines('2 # a,"b', "5", '7 # c"'), (2, 5, 7))

    def test_below_a_label_it_is_refused_if_it_would(self):
        for rows in ('1,4 # a,"b', "3,2,x", '5,2,6"'), ('1,4 # a,"b', "", "more", '3,2 # c"'):
            self.assert_rules_refused(lines("take,limit,note", *rows), "input:2: a quote after the '#' stays open")
        self.assert_rules(lines("take,limit,note", '1,4 # a,"b', 'c"', "3,2"))
