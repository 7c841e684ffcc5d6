"""Files as R, pandas, numpy, sqlite, input methods and spreadsheets in other languages save them."""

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
    ("take,limit,weight\n1,4,7,a\n3,4,8,b\n4,4,9,c\n", "the labels are one short"),
    ('# take, limit\ntake,limit\n1,4\n#\n#big takes\n# the "big" ones, added later\n3,4\n4,4\n# 5,1\n', ""),
    ('# limit;take\n# odd, "open\ntake,limit\n1,4\n# a,"b\n3,4\n#TODO\n#5,1\n4,4\n# "c', ""),
    ("# take,limit\n# the take and the limit\n1,4\nTake,Limit\n3,4\n4,4\n", ""),
    ("Each take and its limit\nby me, for fun\ntake;limit\n1;4\n3;4\n4;4\n", ""),
    ("The take and its limit\n# take,limit\n1,4\n3,4\n4,4\n", ""),
    ("note,take,limit\na,1,4\nb,3,4\n#3,4,4\n#only a note\n", "r.csv:4: this line starts with '#'"),
    ('note,take,limit,more\n#1,1,4,"two\nlines"\nb,3,4\nc,4,4\n', "starts with '#'"),
    ("\ufefftake,limit\n1,4\n\ufefftake,limit\n3,4\n\ufeff4,4\n", ""),
    ('take,limit,note\n1,4,the 6" bowl\n3,4,a "b" c"\n4,4,\n', ""),
    ("take，limit\n１，４\n３，４\u3000\n４，４\n", ""),
    ("take,limit\n1，4\n３,4\n4， 4\n", ""),
    ("note,take,limit\n甲，3个,1,4\n只有，注释\n乙,3,4\n丙,4,4\n", ""),
    ("take|limit\n1|4\n3|4\n4|4\n", ""),
    ("  take   limit\n     1       4\n     3       4 \n\n     4       4\n", ""),
]

BAD_RULE_FILES = [
    ("take limit\n1 1 4\n2 3 4\n", "R's row names"),
    ("take limit\n1 x\n3 4\n", "r.csv:2: column 'limit': 'x' is not a number"),
    ("take limit\n1 x\ntake limit\n3 4\n", "r.csv:2: column 'limit'"),
    ("# take,limit\n1,x\n", "r.csv:2: column 'limit': 'x' is not a number"),
    ("The take and its limit\n1,4\n", "no row of labels"),
    ("take\ntake,max\n1,4\n", "r.csv:2: the column 'limit' is missing"),
    ("The take and its limit\ntake,max\n1,4\n", "r.csv:2: the column 'limit' is missing"),
    ('take,limit,note\n1,4,"the 6 bowl\n3,4,\n', "r.csv:2: a quote opens and never closes"),
    ("take,limit\n1,4\ufeff3\n", "'4\\uFEFF3'"),
    ("take,limit\n1,4\u200b\n", "'4\\u200B'"),
    *((f"take,limit\n1,4\n{cell},4\n", f"'{cell}' is not a number") for cell in "#N/A ### #REF! #NAME? #NV #BEZUG! #ЗНАЧ!".split()),
]

# Each is right for the default game, and has this many cells.
TABLES = [
    *((f"balls;limit;win\n2;1;{no}\n2;2;{yes}\n", 2) for no, yes in map(str.split, (
        "FALSCH WAHR", "FAUX VRAI", "FALSO VERDADERO", "FALSO VERO", "ONWAAR WAAR", "ЛОЖЬ ИСТИНА", "FAŁSZ PRAWDA",
        "L W", "lose win", "no yes", "N Y", "f t", "P N", "0,000 1,000"))),
    ("balls;limit;win\n2;1;ЛОЖЬ\n2;2;ИСТИНА\n".encode("cp1251"), 2),
    ("balls,1,2\n1,N,N\n2,P,N\n", 4),
    ("balls,1\n2,N\n4,n\n3,y\n", 3),
    (",1,2,3\n0,0,0,0\n1,1,1,1\n2,0,1,1\n", 9),
    ('"","limit_1"\n"1",1\n"2",0\n', 2),
    ('"1" "2"\n"1" 1 1\n"2" 0 1\n', 4),
    ("Balls,Win\nby me\nballs,1\n2,0\n", 1),
    (",win\n2,False\n3,True\n", 2),
    ("# balls limit_1 limit_2\n1 1 1\n2 0 1\n# done, 2 rows\n", 4),
    ("Balls 1 to 2\nballs|limit|win\n2|1|0\n", 1),
    ("balls,limit_1,limit_2\n1,1.000,1.000\n2,0.000,1.000\n", 4),
    ("balls,win\n1,0\n2,0\n3,1\n4,0\n5,1\n", 5),
]


class Reading(Case):
    def test_rule_files(self):
        for content, warning in RULE_FILES:
            with self.subTest(content):
                self.write("r.csv", content)
                done = self.balltab("build --balls 12 --opening 4 --rule-file r.csv")
                self.assertEqual(done.out, solve(RULES, 12).csv())
                self.assertIn(warning, done.err)
                self.assertEqual(bool(done.err), bool(warning), done.err)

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
        for cells, cause in ("N,N", "'N' could mean no"), ("W,N", "'N' could mean no"), ("Y,P", "ambiguous"), ("P,F", "ambiguous"):
            self.write("t.csv", f"balls,1,2\n2,{cells}\n")
            self.refused("verify t.csv", "t.csv:2: ", cause)

    def test_a_known_label_that_the_shape_does_not_read_gets_a_warning(self):
        for label in "limit", "grundy":
            done = self.balltab("verify -", input=f"balls,{label},limit_1\n1,99,1\n".encode())
            self.assertIn(f"the column '{label}' is not checked", done.err)

    def test_invisible_characters_in_arguments_are_shown(self):
        for arguments, shown in [
            (["--balls", "100\r"], "'100\\r' is not a number"),
            (["--balls", "9", "--rule", "\ufefftake"], "    \\uFEFFtake\n    ^"),
            (["--balls", "9", "--rule", "t\t\x1b"], "    t\\t\\x1B\n       ^"),
            (["--balls", "9", "-o", "t.h\r"], "t.h\\r has no known suffix"),
            (["--balls", "9", "--rule-file", "r.csv\r"], "cannot read r.csv\\r"),
        ]:
            self.refused(["build", *arguments], shown)
