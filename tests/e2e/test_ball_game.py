"""The default game, in every CSV shape and header layout, at the sizes where types change."""

from compilers import LAYOUTS, HeaderCase
from reference import BALL_GAME, solve

SIZES = (0, 1, 2, 255, 256, 257, 1000)


class BallGame(HeaderCase):
    def test_one_run_writes_both_files(self):
        done = self.balltab("build --balls 100 -o out/balls.csv -o out/balls.h")
        self.assertIn("no more than the opponent just took", done.err)
        self.assertIn("out/balls.csv: written\nout/balls.h: written\n", done.err)
        self.assertEqual(done.out, "")
        self.assertIn("#define BALLS_MAX_BALLS 100\n", self.read("out/balls.h"))
        rows = [line.split(",") for line in self.read("out/balls.csv").splitlines()[1:]]
        losing = [pile for pile, row in enumerate(rows) if pile < 2 or row[pile - 1] == "0"]
        self.assertEqual(losing, [0, 1, 2, 4, 8, 16, 32, 64])

    def test_every_cell_of_every_shape(self):
        for balls in SIZES:
            for shape in ("grid", "long", "summary"):
                with self.subTest(balls=balls, shape=shape):
                    done = self.balltab("build --balls", balls, "--shape", shape)
                    self.assert_same_lines(done.out, solve(BALL_GAME, balls).csv(shape))
                    self.assertEqual(done.err, "")

    def test_every_answer_of_every_layout(self):
        for balls in SIZES:
            for layout in LAYOUTS:
                with self.subTest(balls=balls, layout=layout):
                    self.build_header(BALL_GAME, balls, layout)
                    self.assert_same_lines(self.answers(), solve(BALL_GAME, balls).answers)
