"""Prints a chosen game or table with its columns lined up, as pandas, R, sqlite3 and `column` do."""

from dataclasses import dataclass

from reference import BALL_GAME, Game, solve

BALLS = 12

SIMPLE_LABELS = ["name", "note", "id", "cost", "année"]
OTHER_LABELS = ["my note", "cost in euro", "round 20"]
SIMPLE_NOTES = ["jab", "uppercut", "é", "größer", "1", "7", "12", "2.5", "C#", "2026-12-29"]
OTHER_NOTES = ["", "", "", "light jab", "take it", "no limit", "très léger"]
OTHER_NOTES += ["Level 7", "Level 1", "2 hands", "a 1 b", "1 0"]


@dataclass
class Printed:
    text: str
    command: str
    meaning: str  # what the command prints if the file is read as it was meant
    is_simple: bool  # it has no index, and each cell and label is one word


def choose_game(random, has_limits):
    """The columns of a takes file or a rule file, each with its label first; the options that read it; and its game."""
    takes = random.sample(range(1, BALLS + 1), random.randint(2, 4))
    if not has_limits:
        game = Game("left", "balls", tuple(sorted(takes)))
        return [["take", *takes]], "--takes-file -", game
    limits = [random.randint(1, BALLS) for _ in takes]
    game = Game(opening="9", takes=tuple(takes), limits=tuple(limits))
    return random.sample([["take", *takes], ["limit", *limits]], 2), "--opening 9 --rule-file -", game


def choose_table(random, may_be_triangle):
    """The columns of a right table of the default game, and what its report must say."""
    solution = solve(BALL_GAME, BALLS)
    first = random.randint(1, 9)
    piles, limits = range(first, first + 4), range(1, random.randint(2, 3) + 1)
    is_triangle = may_be_triangle and random.random() < 0.5
    spelling, prefix = random.choice(["01", "LW", ("False", "True")]), random.choice(["limit_", ""])
    columns = [
        [f"{prefix}{limit}", *("" if is_triangle and limit > n else spelling[solution.row(n)[limit]] for n in piles)]
        for limit in limits
    ]
    cells = sum(cell != "" for column in columns for cell in column[1:])
    return [["balls", *piles], *columns], f"checked {cells} cells, piles {first} to {piles[-1]}, "


def add_notes(random, columns, is_simple, is_table):
    """A column of notes draws on only a few texts, so that its rows are often all shifted alike."""
    labels = random.choices(SIMPLE_LABELS + OTHER_LABELS * (not is_simple), k=random.randint(0, 3))
    texts = SIMPLE_NOTES + OTHER_NOTES * (not is_simple)
    # Beside a label with a number, or in a triangle, a note that says who wins can fill a limit's cell, and the row
    # then has one word for each label. Nothing is wrong with such a row as it stands.
    if is_table and ("round 20" in labels or any("" in column for column in columns)):
        texts = [text for text in texts if not {"0", "1", "no"} & set(text.split())]
    for label in labels:
        cells = random.choices(random.sample(texts, random.randint(1, 3)), k=len(columns[0]) - 1)
        place = random.choice([0, len(columns)]) if is_table else random.randint(0, len(columns))
        columns.insert(place, [label, *cells])


def line_up(random, columns):
    sides = random.choice([[str.ljust], [str.rjust], [str.ljust, str.rjust]])
    padded = []
    for column in columns:
        cells, pad = [str(cell) for cell in column], random.choice(sides)
        padded.append([pad(cell, max(map(len, cells))) for cell in cells])
    gap = " " * random.randint(1, 3)
    lines = [gap.join(row) for row in zip(*padded)]
    if random.random() < 0.2:
        lines.insert(1, gap.join("-" * max(2, len(column[0])) for column in padded))
    finish = random.choice([str, str.rstrip])
    return "".join(finish(line) + "\n" for line in lines)


def print_any(random):
    is_simple = random.random() < 0.25
    kind = random.choice(["takes", "rule", "table"])
    if kind == "table":
        columns, meaning = choose_table(random, not is_simple)
        command = "verify -"
    else:
        columns, options, game = choose_game(random, kind == "rule")
        command, meaning = f"build -q --shape long --balls {BALLS} {options}", solve(game, BALLS).csv("long")
    add_notes(random, columns, is_simple, kind == "table")
    if not is_simple and random.random() < 0.5:
        first = random.choice([0, 1, 8])
        columns.insert(0, ["", *range(first, first + len(columns[0]) - 1)])
    return Printed(line_up(random, columns), command, meaning, is_simple)
