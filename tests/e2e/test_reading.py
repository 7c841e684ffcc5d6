"""Files as R, pandas, numpy, sqlite, input methods and spreadsheets in other languages save them."""

from random import Random

from harness import Case
from reference import Game, solve

RULES = Game(opening="4", takes=(1, 3, 4), limits=(4, 4, 4))

# Each of these means RULES. With it goes a part of the warning that it must give, if any.
RULE_FILES = [
    ('"take"\t"limit"\t"note"\n"1"\t1\t4\t"small"\n"2"\t3\t4\t"medium"\n"3"\t4\t4\t"large"\n', ""),
    ('"take" "limit" "note"\n"1" 1 4 ""\n"2" 3 4 "two  words"\n"3" 4 4 ""\n', ""),
    ('"take" "limit"\n"a" 1 4\n"take" "limit"\n"b" 3 4\n"c" 4 4\n', ""),
    ('"note","take","limit"\n"1","x",1,4\n"2","y",3,4\n"3","z",4,4\n', ""),
    ('"take","limit"\n"1",4,"a note"\n"3",4,"b"\n"4",4,"c"\n', ""),
    ("take,limit,weight\n1,4,7,a note\n3,4,8\n4,4,9\n", ""),
    ("take limit\n1 4 easy\n3 4 hard\n4 4 fair\n", ""),
    ("name take limit note\n1 1 4 a\n2 3 4 b\n3 4 4 c\n", ""),
    ('# take, limit\ntake,limit\n1,4\n#\n#big takes\n# the "big" ones, added later\n3,4\n4,4\n# 5,1\n', ""),
    ('# limit;take\n# odd, "open\ntake,limit\n1,4\n# a,"b\n3,4\n#TODO\n#5,1\n4,4\n# "c', ""),
    ("# take,limit\n# the take and the limit\n1,4\nTake,Limit\n3,4\n4,4\n", ""),
    ("Each take and its limit\nby me, for fun\ntake;limit\n1;4\n3;4\n4;4\n", ""),
    ("The take and its limit\n# take,limit\n1,4\n3,4\n4,4\n", ""),
    ("note,take,limit\n#1,1,4\n#2,3,4\n#3,4,4\n#only a note\n", ""),
    ('note,take,limit,more\n#1,1,4,"two\nlines"\n#2,3,4\n#3,4,4\n', ""),
    ('take,limit,note\n1,4,"\nthe second line"\n3,4,"first\n2,4,second"\n4,4,""""\n', ""),
    ('take,limit,note\n1,4,"\n"\n3,4,", and\nso on"\n4,4\n', ""),
    ("\ufefftake,limit\n1,4\n\ufefftake,limit\n3,4\n\ufeff4,4\n", ""),
    ('take,limit,note\n1,4,the 6" bowl\n3,4,a "b" c"\n4,4,\n', ""),
    ("take，limit\n１，４\n３，４\u3000\n４，４\n", ""),
    ("take,limit\n1，4\n３,4\n4， 4\n", ""),
    ("note,take,limit\n只有，注释\n甲，3个,1,4\n乙,3,4\n丙,4,4\n", "r.csv:2: this row is passed over"),
    ("take,limit\n１,４\n３,４\n４,４\n".encode("utf-16"), ""),
    ("take，limit\n１，４\n３，４\n４，４\n".encode("utf-32"), ""),
    ("take,limit,note\n1,4\n3,4\n4,4\n,,by me\n,,today\n", "r.csv:6: this row is passed over, since it has a note"),
    ("take,limit,note\n,,by me\n\n1,4\n3,4\n4,4\n,,\n,,Last ball wins\n,,page 7\n", ""),
    ("take,limit,note\n\n,,by me\n1,4\n3,4\n4,4\n", "r.csv:3: this row is passed over"),
    ("take,limit,note\n1,4\n3,4\n4,4\n,,big moves\n", "if it is a remark, start its line with '#'"),
    ("take,limit,note\n1,4\n3,4\n4,4\n\n,,5\n", "r.csv:6: this row is passed over"),
    ("Take, limit\ntake;limit\n1;4\n3;4\n4;4\n", ""),
    ("# take,limit\n# limit,take\n1,4\n3,4\n4,4\n", ""),
    ("take,limit\n# limit,take\n1,4\n3,4\n4,4\n", ""),
    ("# take,limit\nby me\ntake,limit\n1,4\n3,4\n4,4\n", ""),
    ("a title\n" * 1000 + "take limit\n1 4\n3 4\n4 4\n", ""),
    ("take|limit\n1|4\n3|4\n4|4\n", ""),
    ("| take | limit |\n|-----:|:-:|\n| 1 | 4 |\n| 3 | 4 |\n| 4 | 4 |\n", ""),
    ("take  limit\n----  -----\n1     4\n3     4\n4     4\n", ""),
    (" take | limit \n------+-------\n    1 |     4\n    3 |     4\n    4 |     4\n", ""),
    (" take limit\n0 1 4\n1 3 4\n2 4 4\n", ""),
    ("   take  limit note\n0     1      4    a\n1     3      4    b\n2     4      4    c\n", ""),
    ("   take  limit\n7     1      4\n8     3      4\n9     4      4\n", ""),
    (" take limit\n1 4 a\n3 4\n4 4\n", ""),
    ("take,limit\n1,4  # was 3\n3,4#2\n4,4 # the take and the limit\n", ""),
    ("limit;take;note\n4;1 # take 2, or 5\n4;3;a\n4;4\n", ""),
    ("# take,limit\n1,4 # was 3, or so\n3,4 # a\n4,4 # b\n", ""),
    (",take,limit\n0,1,4.0\t# was 3\n1,3,4\n2,4,4\n", ""),
    ("take limit\n1 4# easy\n3 4 # hard\n4 4\n", ""),
    ("  take   limit\n     1       4\n     3       4 \n\n     4       4\n", ""),
]

BAD_RULE_FILES = [
    ("take,limit,weight\n1,4,7,a\n3,4,8,b\n4,4,9,c\n", "r.csv:1: the labels are one short"),
    ("take limit note\n1 2 4 a\n2 3 1 b\n", "r.csv:1: the labels are one short"),
    ("take,limit,note\n1,4\n,,two\n3,4\n", "r.csv:3: this row among the data has a note but nothing under 'take'"),
    ("take,limit,note\n1,4\n\n,,big moves\n\n3,4\n", "r.csv:4: this row among the data"),
    ("note,take,limit\nabove\na,1,4\n\nb\n# c\nd\ne,3,4\n", "r.csv:5: this row among the data"),
    ("name,take,limit\nlow,1,2\n#mid,2,4\nhigh,3,1\n", "r.csv:3: this is a whole row, but it starts with '#'"),
    ("name,take,limit\n# low,1,2\n# mid,2,4\nhigh,3,1\n", "r.csv:2: this is a whole row"),
    ("name,take,limit\nlow,1,2\n#mid,2,4\n", "r.csv:3: this is a whole row"),
    ('take,limit,note\n1,2,easy\n2,3,"\n3,1,"\n4,2,hard\n', "r.csv:3: a lone quote could be a ditto mark"),
    ('take;limit;note\n1;2; " \n\n# more\n3;1;x\n4;2;"\n', "r.csv:2: a lone quote"),
    ('take,note,limit\n1,easy,2\n2,",3\n3,",1\n', "r.csv:3: a lone quote"),
    ('note,take,limit\neasy,1,2\n",2,3\n",3,1\n', "r.csv:3: a lone quote"),
    ('take limit note\n1 2 easy\n2 3 "\n3 1 "\n', "r.csv:3: a lone quote"),
    ("take,limit\n1 # was 3,2\n", "r.csv:2: column 'take': '1 # was 3' is not a number"),
    ("limit,take\n2 # was 3,1\n", "r.csv:2: column 'limit': '2 # was 3' is not a number"),
    ("take,limit\n1,# 2\n", "r.csv:2: column 'limit': '# 2' is not a number"),
    ("take,limit\n1,2 or 3 # a\n", "r.csv:2: column 'limit': '2 or 3' is not a number"),
    ("take,limit\n1,2.5 # a\n", "r.csv:2: column 'limit': '2.5' is a fraction"),
    ("take,limit\n1,2\n2,4\n3,6 # total\n", "r.csv:4: this row could give a take, or the total"),
    ("3,6 # a\ntake,limit\n1,2\n", "r.csv:1: this row fits the labels below it"),
    ("take limit\n1 1 4\n2 3 4\n", "R's row names"),
    ('"take,limit"\n"1,4"\n"3,4"\n', "r.csv:1: this whole row stands in one column"),
    ('My game\n"take; limit",,\n"1; 4",,\n', "r.csv:2: this whole row stands in one column"),
    ("take,limit\n-,-\n1,4\n", "r.csv:2: column 'take': '-' is not a number"),
    ("take,limit\n1,4\n--,--\n", "r.csv:3: column 'take': '--' is not a number"),
    ("take,limit\n1,4\n#NV,#NV\n", "'#NV' is not a number"),
    ("take,limit\n1,x\nlimit,take\n4,3\n", "r.csv:2: column 'limit'"),
    ("take limit\n1 x\n3 4\n", "r.csv:2: column 'limit': 'x' is not a number"),
    ("take limit\n1 x\ntake limit\n3 4\n", "r.csv:2: column 'limit'"),
    ("# take,limit\n1,x\n", "r.csv:2: column 'limit': 'x' is not a number"),
    ("The take and its limit\n1,4\n", "no row of labels"),
    ("take\ntake,max\n1,4\n", "r.csv:2: the column 'limit' is missing"),
    ("The take and its limit\ntake,max\n1,4\n", "r.csv:2: the column 'limit' is missing"),
    ('take,limit,note\n1,4,"the 6 bowl\n3,4,\n', "r.csv:2: a quote opens and never closes"),
    ("take,limit\n1,4\ufeff3\n", "'4\\uFEFF3'"),
    ("take,limit\n1,4\u200b\n", "'4\\u200B'"),
    *(
        (f"take,limit\n1,4\n{cell},4\n", f"'{cell}' is not a number")
        for cell in "#N/A ### #REF! #NAME? #NV #BEZUG! #ЗНАЧ!".split()
    ),
]

# Each holds the takes 1, 3 and 4.
TAKES_FILES = [
    "1 # the smallest\n3 # a triple\n4\n",
    "1 # take one\n3 # take 3, or so\n4#\n",
    "take\n1 # the smallest\n3\n4\n",
    "1,the smallest\n3,a triple\n4\n",
    "1;the smallest\n3;a triple, so to say\n4;\n",
    "1\tthe smallest\n3\ta triple\n4\tthe rest\n",
    '"1";"the smallest"\n"3";""\n4\n',
    "1;\n3;\n4;\n",
    "1,0;\n3,0;\n4,0;\n",
    "take,note\n1,\"\nsee below\"\n3\n4\n",
    "note,take\n#1,1\n#2,3\n#3,4\n",
    "take,note\n1,one\n3,three\n4,four\n,\n,Last ball wins\n",
    "take;note\n;by me\n;today\n\n1;a\n3;b\n4;c\n",
    "note,take\na,1\nb,3\nc,4\n\n# below\nSource: page 7\n",
    "1,a\n3,b\n4,c\n\n,Last ball wins\n",
    "take,note\n\n1,a\n\n3,b\n\n4,c\n\n\n\n,Last ball wins\n",
    "2024, my takes\ntake\n1\n3\n4\n",
    ",take\nfirst,1\ntake,3\nlast,4\n",
    '"take"\n"1" 1\n"2" 3\n"3" 4\n',
    '"take"\n"a"\t1\n"b"\t3\n"take"\n"c"\t4\n',
    " take\n0 1\n1 3\n2 4\n",
    "\ttake\n0\t1\n1\t3\n2\t4\n",
    "My takes\r\n\tTake\r\n\r\nsmall\t1\r\nmedium\t3\r\nlarge\t4\r\n",
    "\ttake\n7\t1.0\n\ttake\n8\t3.0\n9\t4.0\n",
    "\ttake\n\t1\n\t3\n4\n",
    "\ttake\n1\t# one\n3\n4\n",
    '"take"\ntake;note\n1;a\n3;b\n4;c\n',
    "| take |\n| --- |\n| 1 |\n| 3 |\n| 4 |\n",
]

BAD_TAKES_FILES = [
    ("take,note\n1,small\n,middle\n4,large\n", "t.txt:3: this row among the data"),
    ("take,note\n,small\n3,middle\n4,large\n", "t.txt:2: this row among the data"),
    ("note,take\nsmall,1\nmiddle,3\nlarge,\n", "t.txt:4: this row among the data"),
    ("take,note\n" + ",,remark\n" * 30 + "1,a\n3,b\n,c\n", "t.txt:34: this row among the data"),
    ("take,note\n1,a\n\n,b\n\n4,c\n", "t.txt:4: this row among the data"),
    ("take,note\n1,a\n3,b\n,c\n\n,by me\n", "t.txt:4: this row among the data"),
    ('take,note\n1,a\n3,b\n# odd,"open\n,c\n', "t.txt:5: this row among the data"),
    ("take,note\r\r\n1,a\r\r\n3,b\r\r\n,c\r\r\n", "t.txt:7: this row among the data"),
    ("take,note\n\n,a\n\n3,b\n\n4,c\n", "t.txt:3: this row among the data"),
    ("1,a\n\n3,b\n\n,c\n", "t.txt:5: this row among the data"),
    (",take\n0,1\n1,3\n\n2,\n", "t.txt:5: this row among the data"),
    ("\ttake\n0\t1\n1\t\n2\t4\n", "t.txt:3: this row among the data"),
    ("\ttake\n0\t1\n3\n", "t.txt:3: this row among the data"),
    ("take\n0\t1\n1\t3\n", "t.txt:2: "),
    ("How many to take\nRules of game 2\n\n1\n3\n", "t.txt:4: this row among the data"),
    ("note,take\na,1\n#b,3\n", "t.txt:3: this is a whole row"),
    ('1,easy\n3,"\n4,"\n', "t.txt:2: a lone quote"),
    ("take,,\n1,,5\n", "t.txt:2: the number '5' has no label"),
    ("1;3;4\n", "t.txt:1: "),
    ("1, -3\n", "t.txt:1: this line has several numbers"),
    ("My takes\n\n1;+3\n2;+4\n", "t.txt:3: this line has several numbers"),
    ("1,2nd\n3\n", "t.txt:1: this line has several numbers"),
    ("1,000 takes\n3\n", "t.txt:1: this line has several numbers"),
    ("1,a\n3;b\n4\n", "t.txt:2: "),
    ("1;a\n3,b\n4\n", "t.txt:2: "),
    ("1 # a\nand so on\n4\n", "t.txt:2: "),
    ("1.5 # a\n4\n", "t.txt:1: "),
    ("1,000;\n3;\n", "could have decimals or thousands"),
    ("take\n1\n-\n4\n", "'-' is not a number"),
    ("take\n1\n#NV\n4\n", "'#NV' is not a number"),
]

# Each is right for the default game, and has this many cells.
TABLES = [
    *(
        (f"balls;limit;win\n2;1;{no}\n2;2;{yes}\n", 2)
        for no, yes in map(
            str.split,
            (
                "FALSCH WAHR",
                "FAUX VRAI",
                "FALSO VERDADERO",
                "FALSO VERO",
                "ONWAAR WAAR",
                "ЛОЖЬ ИСТИНА",
                "FAŁSZ PRAWDA",
                "L W",
                "lose win",
                "no yes",
                "N Y",
                "f t",
                "P N",
                "0,000 1,000",
            ),
        )
    ),
    ("balls;limit;win\n2;1;ЛОЖЬ\n2;2;ИСТИНА\n".encode("cp1251"), 2),
    ("balls,1,2\n1,N,N\n2,P,N\n", 4),
    ("balls,1\n2,N\n4,n\n3,y\n", 3),
    (",1,2,3\n0,0,0,0\n1,1,1,1\n2,0,1,1\n", 9),
    ('"","limit_1"\n"1",1\n"2",0\n', 2),
    ('"1" "2"\n"1" 1 1\n"2" 0 1\n', 4),
    ("Balls,Win\nby me\nballs,1\n2,0\n", 1),
    ("balls,win,\n2,0,\n3,1,\n,,\n,,by me\n", 2),
    (",win\n2,False\n3,True\n", 2),
    ("# balls limit_1 limit_2\n1 1 1\n2 0 1\n# done, 2 rows\n", 4),
    ("Balls 1 to 2\nballs|limit|win\n2|1|0\n", 1),
    ("balls,limit_1,limit_2\n1,1.000,1.000\n2,0.000,1.000\n", 4),
    ("balls,win\n1,0\n2,0\n3,1\n4,0\n5,1\n", 5),
]


def save_in_any_way(random, rows):
    """The bytes of a file with these rows, labels first, in a random mixture of forms."""
    titles = ["My game", "Each take and its limit", "Rules, v2; final", '"Two\nlines"', '5" balls', "Règles", ""]
    comments = ["# a comment", "#", "# the take and the limit", '# odd, "open', "#TODO", ""]
    notes = ["a", "two words", "x, y", "a;b", '6" bowl', "two\nlines", "é"]
    delimiter = random.choice(",,;\t| :")
    if random.random() < 0.5:
        place = random.randint(0, 2)
        rows = [row[:place] + [random.choice(notes) if i else "note"] + row[place:] for i, row in enumerate(rows)]
    spellings = [str, str, str.upper, lambda cell: cell + ".0" * cell.isdigit(), lambda cell: cell.replace("4", "４")]

    def save(cell):
        needs_quotes = delimiter in cell or "\n" in cell or random.random() < 0.1
        return '"' + cell.replace('"', '""') + '"' if needs_quotes else cell

    labels, *lines = [delimiter.join(save(random.choice(spellings)(cell)) for cell in row) for row in rows]
    if random.random() < 0.2:  # as R saves it
        labels = delimiter.join(f'"{label}"' for label in rows[0])
        lines = [
            delimiter.join([f'"{i}"', *(c if c.isdigit() else save(c) for c in row)]) for i, row in enumerate(rows[1:])
        ]
    for _ in range(random.randint(0, 3)):
        lines.insert(random.randint(1, len(lines)), random.choice([*comments, labels]))
    top = [f"sep={delimiter}"] * (delimiter == ":") + random.choices(titles + comments, k=random.randint(0, 6))
    text = "\n".join([*top, labels, *lines]) + random.choice(["", "\n", "\n\x1a"])
    encoding = random.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
    return text.replace("\n", random.choice(["\n", "\r\n", "\r"])).encode(encoding)


class Reading(Case):
    def test_rule_files(self):
        for content, warning in RULE_FILES:
            with self.subTest(content):
                self.write("r.csv", content)
                done = self.balltab("build --balls 12 --opening 4 --rule-file r.csv")
                self.assertEqual(done.out, solve(RULES, 12).csv())
                self.assertIn(warning, done.err)
                self.assertEqual(bool(done.err), bool(warning), done.err)

    def test_takes_files(self):
        for content in TAKES_FILES:
            with self.subTest(content):
                done = self.balltab("query 9 --takes-file -", input=content.encode())
                self.assertIn(" take 1, 3 or 4 balls", done.out)
                self.assertEqual(done.err, "")
        for content, cause in BAD_TAKES_FILES:
            with self.subTest(content):
                self.write("t.txt", content)
                self.refused("query 9 --takes-file t.txt", cause)

    def test_a_remark_above_or_below_the_takes_is_passed_over(self):
        for content, line in ("take,note\n,by me\n1,small\n3\n4\n", 2), ("take,note\n1,a\n3,b\n4,c\n,,by me\n", 5):
            done = self.balltab("query 9 --takes-file -", input=content.encode())
            self.assertIn(" take 1, 3 or 4 balls", done.out)
            self.assertIn(f"input:{line}: this row is passed over", done.err)

    def test_a_line_of_words_is_told_to_start_with_a_hash_and_that_mends_it(self):
        rules, takes = "query 9 --opening 4 --rule-file -", "query 9 --takes-file -"
        for command, above, below in [
            (takes, "1\n3\n", "4\n"),
            (takes, "take,note\n1,a\n3,b\n\n", ""),
            (rules, "take,limit,note\n1,4\n", "3,4\n"),
            (rules, "take limit\n1 4\n3 4\n", ""),
            ("verify -", "balls;1;2\n2;0;1\n", ""),
        ]:
            clean = self.balltab(command, input=(above + below).encode()).out
            remarks = ["Source: the handout", "Source: Smith, 2024", "(see page 7)", "来源"]
            for words in remarks + [",,big moves"] * bool(below):
                with self.subTest(above + words):
                    self.refused(command, "a remark, start it with '#'", input=f"{above}{words}\n{below}".encode())
                    done = self.balltab(command, input=f"{above}#{words}\n{below}".encode())
                    self.assertEqual((done.out, done.err), (clean, ""))
        for row in "a,3,x", "3rd,x,4", ",-,-", "#N/A,#N/A,4":
            self.assertNotIn("remark", self.refused(rules, input=f"name,take,limit\n,1,4\n{row}\n".encode()).err)

    def test_a_title_that_lists_numbers_is_no_row_unless_it_fits_the_labels(self):
        rules, takes = "query 9 --opening 4 --rule-file -", "query 9 --takes-file -"
        for command, content in [
            *((takes, top + "1\n2\n3\n4\n5\n") for top in ("", "take\n")),
            (takes, "name,take\na,1\n"),
            (rules, "take,limit\n1,4\n"),
            (rules, ",take,limit,note\n0,1,4,a\n"),
            ("verify -", "balls,1,2\n2,0,1\n"),
            ("verify -", "name,balls,1,2\na,2,0,1\n"),
        ]:
            clean = self.balltab(command, input=content.encode()).out
            titles = ["The game {1, 2, 3, 4, 5}", "S = {1,2,3,4}"]
            for title in titles + ["Takes 1, 3, 4", "取法1,3,4"] * (not content.startswith(",take")):
                with self.subTest(title=title, content=content):
                    done = self.balltab(command, input=f"{title}\n{content}".encode())
                    self.assertEqual((done.out, done.err), (clean, ""))
        for command, content in [
            ("verify -", "row 1,2,0,1\nname,balls,1,2\nrow 2,3,1,1\n"),
            ("verify -", "row 1,2,0,1\n\nMy table\nname,balls,1,2\nrow 2,3,1,1\n"),
            ("verify -", "row 1,2,0,1\nname,balls,1,2,3\nrow 2,3,1,1,1\n"),
            (rules, "level 1,3,4\n\nname,take,limit\nlevel 2,1,4\n"),
            (takes, "Takes, 1, 3\ntake\n1\n3\n"),
            (takes, "V1,1,3\ntake\n1\n3\n"),
        ]:
            self.refused(command, "input:1: this row of numbers is above the labels", input=content.encode())
        self.refused(takes, "input:1: ", "4 is not among", input=b"Takes 1, 3, 4\n1\n3\n")

    def test_only_the_first_ten_remarks_get_a_warning(self):
        content = "take,note\n" + ",,remark\n" * 30 + "1,a\n3,b\n4,c\n"
        done = self.balltab("query 9 --takes-file -", input=content.encode())
        self.assertIn(" take 1, 3 or 4 balls", done.out)
        self.assertEqual(done.err.count("this row is passed over"), 10)

    def test_a_first_take_behind_an_invisible_character_is_no_title(self):
        for mark, shown in ("\u200b", "\\u200B"), ("\u200e ", "\\u200E "), ("\u00ad\u2060", "\\u2060"), ("\1", "\\x01"):
            for line in "{}1", '"{}1"', "{}1 # one", "{}1,one", "Takes\n{}1":
                self.write("t.txt", line.format(mark) + "\n3\n4\n")
                self.refused("query 9 --takes-file t.txt", shown + "1", "is not a number")
        self.write("t.txt", b"\xa01\n3\n4\n")
        self.refused("query 9 --takes-file t.txt", "'\\xA01' is not a number")
        for title in "\u200bMy takes".encode(), "第1题".encode(), "\u0425\u043e\u0434 1".encode("cp1251"):
            self.assertIn("take 1 or 4 balls", self.balltab("query 9 --takes-file -", input=title + b"\n1\n4\n").out)

    def test_every_default_ignorable_character_counts_as_invisible(self):
        """These end the ranges of Default_Ignorable_Code_Point in Unicode 14, but for the byte-order mark."""
        ends = """AD 34F 61C 115F 1160 17B4 17B5 180B 180F 200B 200F 202A 202E 2060 206F 3164 FE00 FE0F FFA0 FFF0 FFF8
            1BCA0 1BCA3 1D173 1D17A E0000 E0FFF"""
        for code in (int(digits, 16) for digits in ends.split()):
            shown = f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"
            self.write("t.txt", f"{chr(code)}1\n3\n4\n")
            self.refused("query 9 --takes-file t.txt", f"'{shown}1' is not a number")

    def test_a_label_that_an_invisible_character_spoils_is_shown(self):
        rules, takes = "query 9 --opening 4 --rule-file -", "query 9 --takes-file -"
        for command, content, place in [
            (rules, "take\u200b,limit\n1,2\n2,4\n", "1: .*'take\\\\u200B'"),
            (rules, "Title\nno\u200bte;\ufe0ftake;limit\u2060\nx;1;2\n", "2: .*'\\\\uFE0Ftake'"),
            (takes, "n,ta\u00adke\n1,3\n", "1: .*'ta\\\\u00ADke'"),
            ("verify -", "balls\u200e\tlimit_1\n1\t1\n", "1: .*'balls\\\\u200E'"),
            ("verify -", "balls,limit,win\u3164\n1,1,1\n", "1: .*'win\\\\u3164'"),
        ]:
            self.assertRegex(self.refused(command, "invisible", input=content.encode()).err, place)
        self.refused(rules, "the column 'take' is missing", input="take\u00e9,limit\n1,2\n".encode("cp1252"))
        self.refused(rules, "the column 'limit' is missing", input="take,no\u200bte\n1,2\n".encode())

    def test_a_comment_in_a_header_keeps_its_emoji(self):
        header = self.balltab("build --balls 3 --format header --comment 'with ❤\ufe0f'").out
        self.assertIn("/* with ❤\ufe0f */", header)

    def test_seeded_mixtures_of_the_manuals_forms(self):
        random, expected = Random(1), solve(RULES, 12).csv()
        for _ in range(300):
            content = save_in_any_way(random, [["take", "limit"], ["1", "4"], ["3", "4"], ["4", "4"]])
            done = self.balltab("build --balls 12 --opening 4 --rule-file -", input=content, status=None)
            self.assertEqual(done.out, expected, (content, done.err))

    def test_numbers_between_spaces_in_a_takes_file_without_labels(self):
        for content, *phrases in [
            ("1 104 110\n", "t.txt:1: ", "the one take 1,104,110, or several numbers", "one take a line"),
            ("1 100\n2 200\n3 300\n", "t.txt:1: ", "the one take 1,100, or several numbers", "'n take'"),
            ("5\n7 100\n", "t.txt:2: ", "7,100"),
            ("1 3 4\n", "'1 3 4' is several numbers"),
            ("1\t100\n", "is several numbers"),
        ]:
            self.write("t.txt", content)
            self.refused("query 9 --takes-file t.txt", *phrases)
        for content, take in (
            ("1 000", 1000),
            ("1\u00a0100", 1100),
            ('"1 100"', 1100),
            ("take\n1 100", 1100),
            ("n take\n1 100", 100),
        ):
            self.assertIn(f" take {take} balls", self.balltab("query 9 --takes-file -", input=content.encode()).out)

    def test_refused_rule_files(self):
        for content, cause in BAD_RULE_FILES:
            with self.subTest(content):
                self.write("r.csv", content)
                self.refused("query 9 --opening 4 --rule-file r.csv", cause)

    def test_tables(self):
        for content, cells in TABLES:
            with self.subTest(content):
                self.write("t.csv", content)
                done = self.balltab("verify t.csv")
                self.assertRegex(done.out, rf"checked {cells} cells?, .*\nNo differences")
                self.assertEqual(done.err, "")

    def test_ambiguous_letters_are_refused(self):
        for cells, cause in (
            ("N,N", "'N' could mean no"),
            ("W,N", "'N' could mean no"),
            ("Y,P", "ambiguous"),
            ("P,F", "ambiguous"),
        ):
            self.write("t.csv", f"balls,1,2\n2,{cells}\n")
            self.refused("verify t.csv", "t.csv:2: ", cause)

    def test_a_known_label_that_the_shape_does_not_read_is_named(self):
        for label in "limit", "grundy":
            done = self.balltab("verify -", input=f"balls,{label},limit_1\n1,99,1\n".encode())
            self.assertIn(f"Not checked: column B ('{label}')", done.out)

    def test_invisible_characters_in_arguments_are_shown(self):
        for arguments, shown in [
            (["--balls", "100\r"], "'100\\r' is not a number"),
            (["--balls", "9", "--rule", "\ufefftake"], "    \\uFEFFtake\n    ^"),
            (["--balls", "9", "--rule", "t\t\x1b"], "    t\\t\\x1B\n       ^"),
            (["--balls", "9", "-o", "t.h\r"], "t.h\\r has no known suffix"),
            (["--balls", "9", "--rule-file", "r.csv\r"], "cannot read r.csv\\r"),
        ]:
            self.refused(["build", *arguments], shown)
