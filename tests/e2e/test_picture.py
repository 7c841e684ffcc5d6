"""The SVG heat map, read back cell by cell."""

import re
from xml.etree import ElementTree

from harness import Case
from reference import BALL_GAME, CONDITIONAL_GAMES, GAMES, VALUES, solve

SVG = "{http://www.w3.org/2000/svg}"
MEANINGS = {
    "win": ["the player to move loses", "the player to move wins"],
    "take": ["this take loses or is not allowed", "this take wins"],
    "forced": ["depends on the play", "won however it is played", "lost however it is played"],
}


class Picture(Case):
    def picture(self, *options):
        return ElementTree.fromstring(self.balltab("build --format svg", *options).out)

    def labels_by_cell(self, picture):
        """Paints the runs, and looks each cell's colour up in the legend."""
        pairs = zip(picture, picture[1:])
        legend = {a.get("fill"): b.text for a, b in pairs if a.tag == SVG + "rect" and a.get("x")}
        background, *paths = picture.find(SVG + "svg")
        width, height = int(background.get("width")), int(background.get("height"))
        rows = [[legend[background.get("fill")]] * width for _ in range(height)]
        for path in paths:
            for run in re.findall(r"M(\d+) (\d+)\.5h(\d+)", path.get("d")):
                x, y, length = map(int, run)
                rows[y][x : x + length] = [legend[path.get("stroke")]] * length
        return rows

    def test_every_cell_has_the_colour_of_its_value(self):
        for game in *GAMES, *CONDITIONAL_GAMES[:3]:
            for value in VALUES[: 4 if game.misere else 5]:
                picture = self.picture("--balls 40 --columns 33 --value", value, game.options(self))
                rows = self.labels_by_cell(picture)
                self.assertEqual((len(rows), len(rows[0])), (41, 33))
                for labels, cells in zip(rows, solve(game, 40).table("grid", value)[1:]):
                    for label, cell in zip(labels, cells[1:]):
                        if value in MEANINGS:
                            self.assertEqual(label, MEANINGS[value][cell])
                        else:
                            band = [int(number) for number in re.findall(r"\d+", label)]
                            self.assertTrue(band[0] <= cell <= band[-1], (game, value, label, cell))

    def test_title_axes_rules_and_losing_openings(self):
        picture = self.picture("--balls 16")
        texts = [text.text for text in picture.iter(SVG + "text")]
        for text in (
            "Who wins, piles 0 to 16",
            "balls",
            "The opener may not take the whole pile.",
            "Proved for every pile.",
        ):
            self.assertIn(text, texts)
        marked = [int(text.text) for text in picture.findall(SVG + "text") if text.text.isdigit()]
        self.assertEqual(sorted(marked), [n for n in range(17) if not solve(BALL_GAME, 16).summary(n)[3]])

    def test_each_number_stands_beside_its_arrow(self):
        for balls in 60, 100, 1000:
            picture = self.picture("--rule 2t --balls", balls)
            arrows = [
                path for path in picture.findall(SVG + "path") if int(re.match(r"M(\d+)", path.get("d"))[1]) > 700
            ]
            heights = iter(int(re.match(r"M\d+ (\d+)", arrow.get("d"))[1]) for arrow in arrows)
            labels = [text for text in picture.findall(SVG + "text") if re.fullmatch(r"[\d, ]+", text.text)]
            named = [(int(pile), label) for label in labels for pile in label.text.split(",")]
            self.assertEqual([pile for pile, _ in named][:8], [0, 1, 2, 3, 5, 8, 13, 21])
            self.assertEqual(len({label.get("x") for label in labels}), 1)
            for _, label in named:
                self.assertLess(abs(int(label.get("y")) - next(heights)), 7)
            self.assertEqual([i for i, arrow in enumerate(arrows) if arrow.get("fill")], [1])
            self.assertIn("the opener may take nothing", "".join(picture.itertext()))

    def test_crowded_losing_openings_keep_their_period(self):
        losing = [n for n in range(1001) if n % 7 in (0, 2)]
        texts = [text.text for text in self.picture("--takes 1,3,4 --shape grid --balls 100").findall(SVG + "text")]
        self.assertEqual([int(text) for text in texts if text.isdigit()], losing[:30])
        texts = [text.text for text in self.picture("--takes 1,3,4 --shape grid --balls 1000").findall(SVG + "text")]
        self.assertEqual([text for text in texts if text.isdigit()], [])
        self.assertIn(", ".join(map(str, losing[:20])), texts[-1])

    def test_a_plain_game_is_drawn_by_pile_unless_the_options_ask_for_a_grid(self):
        for options, is_by_pile in [
            ("--rule 3 --misere", True),
            ("--only-if balls%take==0 --value grundy", True),
            ("--rule 3 --value take", False),
            ("--rule 3 --columns 5", False),
            ("--rule 3 --shape grid", False),
            ("--rule 2t", False),
        ]:
            self.balltab("build --balls 21 -o t.svg -o t.csv", options)
            drawn = self.read("t.svg")
            self.assertEqual("<title>pile 21" in drawn, is_by_pile, options)
            self.assertRegex(self.read("t.csv"), "^balls,(limit|take)_1,")
            command = ElementTree.fromstring(drawn).find(SVG + "desc").text
            self.call(["sh", "-c", re.search("balltab build.*", command)[0]], env=self.with_balltab_installed())
            self.assertEqual(self.read("t.svg"), drawn)

    def test_the_rules_come_first_and_the_pattern_stands_apart(self):
        for options in "--rule 3 --misere", "--rule 2t":
            texts = list(self.picture("--balls 21", options).iter(SVG + "text"))
            rules = next(text for text in texts if text.text.startswith("Whoever moves last"))
            pattern = next(text for text in texts if text.text.startswith("The opener loses"))
            self.assertGreater(int(pattern.get("y")), int(rules.get("y")) + 24)

    def test_a_picture_of_many_runs_opens_in_librsvg(self):
        self.need("rsvg-convert")
        self.balltab("build --rule 1 --opening balls --value take --balls 2500 -o t.svg")
        self.assertTrue(self.call("rsvg-convert -w 100 t.svg").stdout.startswith(b"\x89PNG"))

    def test_draws_runs_not_cells(self):
        self.assertLess(len(self.balltab("build --format svg --balls 4096").out), 100_000)

    def test_smallest_tables_and_hostile_names_stay_well_formed(self):
        for balls in 0, 1:
            name = "<a>&]]>\x01.svg"
            self.balltab("build --value turns --balls", balls, ["-o", name])
            picture = ElementTree.fromstring(self.read(name))
            self.assertIn("""-o "$(printf '<a>&]]>\\001.svg')\"""", picture.find(SVG + "desc").text)
