"""Types a chosen game as people do, with tab stops or with delimiters, and without quotes."""

from dataclasses import dataclass, replace
from operator import itemgetter

from reference import Game, solve

BALLS = 12
STOPS = {"tab stops of 4": 4, "tab stops of 8": 8}
DATA = "take", "limit"

NAMES = ["jab", "hook", "uppercut", "light jab", "Level 7", "small_handful", "odd, prime", "C#", ""]
NOTES = ["quick", "a bit slow", "quick, cheap", "3 hits", "2026-12-29", "7", "", ""]
NUMBERS = ["1", "7", "11", "28", "101", "500", ""]
COMMENTS = ["# big", "#3", "# was 3", "# was 3,4", "# 1;2\t3", '# the "big" one', '# 6" or so', '# a, "b" or c']


@dataclass
class Typed:
    habit: str
    has_row_names: bool
    rows: list[list[str]]  # the cells that were meant, with the labels first
    lines: list[str]
    command: str
    meaning: str  # what the command prints if the file is read as it was meant

    def text(self):
        return "".join(line + "\n" for line in self.lines)

    def delimiter(self):
        return "\t" if self.habit in STOPS else self.habit[0]

    def is_plain(self):
        """One delimiter stands between all its cells, none has a comma, and every column has a label."""
        return self.habit not in STOPS and not self.has_row_names and "," not in "".join(sum(self.rows, []))

    def is_sound(self):
        """A row has slipped into the very bytes of another row, so that no reader could tell."""
        labels, *typed = ([cell.strip() for cell in line.split(self.delimiter())] for line in self.lines)
        if self.has_row_names:  # an empty last cell makes up for the name
            typed = [cells if cells[-1] else cells[:-1] for cells in typed]
        return any(passes_for_another(labels, cells, row) for cells, row in zip(typed, self.rows[1:]))


def passes_for_another(labels, cells, meant):
    """Whether there is one cell under each label, but perhaps the last, and the data is not what was meant."""
    pairs = list(zip(labels, cells + [""]))
    has_shape = len(labels) - len(cells) in (0, 1) and all(label or not cell for label, cell in pairs)
    data = [(cell, own) for (label, cell), own in zip(filter(itemgetter(0), pairs), meant) if label in DATA]
    return has_shape and any(cell.split("#")[0].strip() != own for cell, own in data)


def choose_game(random):
    """The columns of data, each with its label first; the options that read them; and their game."""
    large = random.choice([[], [], [1000], [1500]])
    takes = random.sample(range(2, BALLS + 1), random.randint(2, 4))
    if random.random() < 0.5:
        takes += large
        return [["take", *takes]], "--takes-file -", Game("left", "balls", tuple(sorted(takes)))
    limits = random.choices([*range(2, BALLS + 1), *large * 3], k=len(takes))
    game = Game(opening="9", takes=tuple(takes), limits=tuple(limits))
    return random.sample([["take", *takes], ["limit", *limits]], 2), "--opening 9 --rule-file -", game


def choose_rows(random, columns):
    spelling = random.choice(["{}", "{:,}"])
    columns = [[label, *map(spelling.format, cells)] for label, *cells in columns]
    for label, texts in random.sample([("id", NUMBERS), ("cost", NUMBERS), ("name", NAMES), ("note", NOTES)], 3):
        if random.random() < 0.6:
            place = {"name": 0, "note": len(columns)}.get(label, random.randint(0, len(columns)))
            columns.insert(place, [label, *random.choices(random.sample(texts, 3), k=len(columns[0]) - 1)])
    return [list(row) for row in zip(*columns)]


def line_up(rows, stop):
    """Each cell gets as many tabs as take it to the first stop past the longest cell of its column."""
    ends = [max(map(len, column)) // stop + 1 for column in zip(*rows)]
    return [[cell + "\t" * (end - len(cell) // stop - 1) for cell, end in zip(row, ends)] for row in rows]


def type_any(random):
    columns, options, game = choose_game(random)
    rows = meant = choose_rows(random, columns)
    habit = random.choice([*STOPS, "\t", ",", ", ", ";"])
    # A row with a split note runs, as `2,11,quick, cheap` must, and so ends the doubt about row names. The manual
    # therefore asks for R's quotes, and these two habits do not meet here.
    has_split_cell = "," in habit and "," in "".join(sum(rows, []))
    has_row_names = habit not in STOPS and not has_split_cell and random.random() < 0.15
    if has_row_names:
        rows = [rows[0], *([str(number), *row] for number, row in enumerate(rows[1:], 1))]
    if habit in STOPS:
        rows = [[*row[:-1], row[-1].rstrip()] for row in line_up(rows, STOPS[habit])]
    drops_last_cell = not has_row_names and random.random() < 0.5
    gap = "\t" if habit in STOPS else habit
    lines = [gap.join(row[:-1] if drops_last_cell and not row[-1] else row) for row in rows]
    if drops_last_cell and habit in STOPS:
        lines = [line.rstrip() for line in lines]
    command = f"build -q --shape long --balls {BALLS} {options}"
    return Typed(habit, has_row_names, meant, lines, command, solve(game, BALLS).csv("long"))


def add_comments(random, typed):
    """The same file with a comment at the end of some rows."""
    labels, *rows = typed.lines
    mark = random.choice([" ", "  ", typed.delimiter() if typed.delimiter() in labels else " "])
    rows = [row + (mark + random.choice(COMMENTS)) * (random.random() < 0.6) for row in rows]
    return replace(typed, lines=[labels, *rows])
