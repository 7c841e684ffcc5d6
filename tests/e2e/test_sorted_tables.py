"""verify passes no table whose rows a sort has put above its labels."""

from itertools import permutations

from harness import Case
from takes_files import lines

MOVE = "move the labels to the top"


class SortedTables(Case):
    def verify(self, *rows):
        return self.balltab("verify -", input=lines(*rows).encode()).out

    def assert_refused(self, line, *rows):
        with self.subTest(rows):
            self.refused("verify -", f"input:{line}: ", MOVE, input=lines(*rows).encode())

    def test_in_no_order_of_its_lines_does_a_wrong_table_pass(self):
        """Pile 4 is lost under the limit 2."""
        for delimiter in ",;\t| ":
            labels, *rows = (row.replace(",", delimiter) for row in ("balls,limit_1,limit_2", "4,L,W", "3,W,W"))
            for order in permutations([labels, *rows]):
                if order[0] == labels:
                    self.assertIn("1 difference", self.balltab("verify -", input=lines(*order).encode(), status=1).out)
                else:
                    self.assert_refused(order.index(labels), *order)

    def test_it_is_refused_in_every_shape(self):
        for rows in [
            ("4,FALSE", "balls,win", "3,TRUE"),
            ("4,-1", "balls,forced", "3,1"),
            ("small,a,4,2,L", "name,note,balls,limit,win", "big,b,3,1,W"),
            ("4,L,W", ",limit_1,limit_2", "3,W,W"),
            ('"1,000",L,W', "balls,1,2", "3,W,W"),
            ("1,1,,", "balls,1,2,3", "3,1,1,1"),
            ("1,W,,", ",limit_1,limit_2,limit_3", "3,W,W,W"),
            ("0,,", "balls,1,2", "3,W,W"),
        ]:
            self.assert_refused(1, *rows)

    def test_a_title_that_is_set_off_or_does_not_fit_is_passed_over(self):
        for above in "Version,2", "Win,Lose", "2026-12-29,10:30", "2026", "4,by me", "4,L\n", "# 4,L", "#4,L":
            self.assertRegex(self.verify(above, "balls,win", "3,W"), "checked 1 cell, .*\nNo differences", above)
        self.assertIn("No differences", self.verify("2,L,", "balls,1,2", "3,W,W"))

    def test_a_very_wide_row_of_a_triangle(self):
        limits = range(1, 60000)
        labels = ",".join(["name", *(f"limit_{limit}" for limit in limits), "balls"])
        self.assert_refused(1, "first,W" + "," * len(limits) + "1", labels, "second" + ",W" * len(limits) + ",3")
