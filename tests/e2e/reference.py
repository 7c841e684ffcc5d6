"""Expected results: Python works out a game's limits in fractions, and tests/reference solves it."""

import ast
import functools
import math
import os
import re
import subprocess
from array import array
from dataclasses import dataclass
from fractions import Fraction
from random import Random

VALUES = ("win", "take", "forced", "turns", "grundy")


def function(expression, names):
    if re.search(r"[./]", expression):
        expression = re.sub(r"[\d.]+", r"Fraction('\g<0>')", expression)
    scope = {"Fraction": functools.cache(Fraction), "floor": math.floor, "ceil": math.ceil}
    return eval(f"lambda {names}: floor({expression})", scope)


class ExactArithmetic(ast.NodeTransformer):
    """Turns Python's reading of a condition into the manual's."""

    def visit_BinOp(self, node):
        self.generic_visit(node)
        name = {ast.Mod: "remainder", ast.Div: "Fraction"}.get(type(node.op))
        return ast.Call(ast.Name(name, ast.Load()), [node.left, node.right], []) if name else node


def condition_function(condition):
    """A function of the pile and the take. It knows only the spelling that Python shares."""
    text = re.sub(r"\d+\.\d+", r"Fraction('\g<0>')", condition or "True")
    tree = ExactArithmetic().visit(ast.parse(f"lambda balls, take, left: {text}", mode="eval"))
    scope = {
        "Fraction": functools.cache(Fraction),
        "floor": math.floor,
        "ceil": math.ceil,
        "remainder": lambda a, b: a % abs(b) if b else a,
        "gcd": lambda a, b: math.gcd(int(a), int(b)),
        "is_prime": functools.cache(lambda x: x > 1 and all(x % d for d in range(2, math.isqrt(int(x)) + 1))),
        "is_square": lambda x: x >= 0 and math.isqrt(int(x)) ** 2 == x,
    }
    holds = eval(compile(ast.fix_missing_locations(tree), "condition", "eval"), scope)
    return functools.cache(lambda balls, take: holds(balls, take, balls - take)) if condition else lambda *_: True


@dataclass(frozen=True)
class Game:
    rule: str = "take"
    opening: str = "balls-1"
    takes: tuple = ()
    limits: tuple = ()  # one for each of the takes: the game of a rule file
    misere: bool = False
    condition: str = ""

    def options(self, case):
        """The game for the command line. A rule file goes to the test's folder."""
        options = ["--opening", self.opening] + ["--misere"] * self.misere
        options += [f"--only-if={self.condition}"] * bool(self.condition)
        if self.limits:
            rows = "".join(f"{take},{limit}\n" for take, limit in zip(self.takes, self.limits))
            return options + ["--rule-file", case.write("rules.csv", "take,limit\n" + rows)]
        if self.takes:
            options += ["--takes", ",".join(map(str, self.takes))]
        return options + ["--rule", self.rule]


class Solution:
    def __init__(self, game, balls):
        self.balls = balls
        opening = function(game.opening, "balls")
        self.opening = [max(0, min(opening(pile), pile)) for pile in range(balls + 1)]
        listed = dict(zip(game.takes, game.limits))
        rule = (lambda take, _: listed[take]) if listed else function(game.rule, "take, left")
        self.next_limit = lambda take, left: max(0, min(rule(take, left), left))
        holds = condition_function(game.condition)
        self.allows = lambda pile, take: (not game.takes or take in game.takes) and holds(pile, take)

        numbers = array("i", [balls, game.misere] + self.opening)
        for take in range(1, balls + 1):
            lefts = range(balls - take + 1)
            numbers.extend(self.next_limit(take, left) if self.allows(take + left, take) else -1 for left in lefts)
        output = subprocess.run(
            [os.environ["REFERENCE"]], input=numbers.tobytes(), stdout=subprocess.PIPE, check=True
        ).stdout
        size = 4 * len(VALUES) * (balls + 1) ** 2
        self.cells = array("i", output[:size])
        self.answers, self.few_answers = output[size:].decode().split("-\n")

    def row(self, balls, value="win"):
        """The values for limits 0 to the largest pile."""
        width = len(VALUES) * (self.balls + 1)
        return self.cells[balls * width + VALUES.index(value) : (balls + 1) * width : len(VALUES)]

    def winning_takes(self, balls, limit):
        return [take for take, wins in enumerate(self.row(balls, "take")[: limit + 1]) if wins]

    def legal_takes(self, balls, limit):
        return [take for take in range(1, min(balls, limit) + 1) if self.allows(balls, take)]

    def positions_in_play(self):
        """Every (balls, limit) that some line of play reaches from an opening."""
        limits = [{limit} for limit in self.opening]
        for balls in reversed(range(self.balls + 1)):
            for take in self.legal_takes(balls, max(limits[balls])):
                limits[balls - take].add(self.next_limit(take, balls - take))
        return [(balls, limit) for balls in range(self.balls + 1) for limit in sorted(limits[balls])]

    def summary(self, balls):
        limit = self.opening[balls]
        smallest = min(self.winning_takes(balls, balls), default=0)
        first_move = min(self.winning_takes(balls, limit), default=0)
        return [balls, smallest, limit, self.row(balls)[limit], first_move]

    def table(self, shape="grid", value="win", columns=None):
        """The rows of a CSV table, labels first."""
        piles = range(self.balls + 1)
        columns = range(1, (columns or self.balls) + 1)
        axis = "take" if value == "take" else "limit"
        if shape == "summary":
            labels = "balls smallest_winning_take opening_limit opening_wins opening_take"
            return [labels.split()] + [self.summary(pile) for pile in piles]
        grid = [self.row(pile, value)[1 : len(columns) + 1] for pile in piles]
        if shape == "grid":
            labels = ["balls"] + [f"{axis}_{k}" for k in columns]
            return [labels] + [[pile, *grid[pile]] for pile in piles]
        labels = ["balls", axis, "win" if value == "take" else value]
        return [labels] + [(pile, k, grid[pile][k - 1]) for pile in piles for k in columns]

    def csv(self, *options, delimiter=",", **more):
        return "".join(delimiter.join(map(str, row)) + "\n" for row in self.table(*options, **more))


solve = functools.lru_cache(maxsize=None)(Solution)

BALL_GAME = Game()

# One of each kind that a writer treats differently.
GAMES = (
    Game("2*take"),
    Game("2.3*take"),
    Game("3", "3", misere=True),
    Game("left/2", "balls/2"),
    Game("take-1", "balls-2", misere=True),
    Game("left", "balls", takes=(1, 3, 4)),
    Game("take+1", "balls/3", takes=(2, 3, 4, 9), misere=True),
    Game("left", "balls", takes=(1, 4, 9, 16, 25, 36, 49, 64, 81, 100)),
    Game(opening="4", takes=(1, 2, 3, 4), limits=(2, 4, 3, 1)),
    Game(opening="balls", takes=(2, 3, 5, 7, 11, 13, 300), limits=(9, 0, 10**12, 2, 2, 13, 1)),
    Game("max(1,min(3*take/2,left/3))+(7-take)%3", "ceil((9-balls)/4)+floor((-balls)/3)+balls"),
    Game("1000000007*take*left/3000000021/7", "min(balls,70000)*70000/70001"),
)

# Odd openings, takes that play never allows, a preperiod of the rows, and games with no move.
ODD_GAMES = (
    Game("1", "balls"),
    Game("1", "1"),
    Game("3", "balls%5"),
    Game("2", "3", takes=(1, 2, 9)),
    Game("left", "balls-1", takes=(2, 4, 7)),
    Game("take/2", "0"),
    Game("2", "2", takes=(5,), misere=True),
    Game("left/2", "balls"),
    Game("left/3", "balls/3", misere=True),
)

# Well-known conditions, and some that never hold, start late, or need wide arithmetic.
CONDITIONAL_GAMES = (
    Game("left", "balls", condition="balls % take == 0 and take < balls"),
    Game("left", "balls", condition="take == 1 or is_prime(take) and balls % take == 0"),
    Game("left", "balls", misere=True, condition="take == 1 or take == floor(balls/2)"),
    Game("left", "balls", condition="is_prime(take+1)"),
    Game("left", "balls", misere=True, condition="take >= balls/2"),
    Game("2*take", "balls-1", misere=True, condition="gcd(take, balls) > 1 or is_square(left)"),
    Game("left", "balls", condition="take > 5 and take < 3 or take < take"),
    Game("left", "balls", misere=True, condition="take < 0"),
    Game("left", "balls", misere=True, condition="take >= 37 and take % 2 == 1"),
    Game("left/2", "balls/2", condition="(1000000007*take*balls - 5) % (left - 4) < 3"),
)


def smallest_zeckendorf_term(balls):
    small, large = 1, 1
    while large < balls:
        small, large = large, small + large
    return balls if large == balls else smallest_zeckendorf_term(balls - small)


# By the game's options: the smallest winning take of a pile from 1, the opening, and the rule.
CLOSED_FORMS = {
    "--rule take": (lambda n: n & -n, lambda n: n - 1, lambda take, left: take),
    "--rule 2*take": (smallest_zeckendorf_term, lambda n: n - 1, lambda take, left: 2 * take),
    "--rule left/2": (lambda n: n + 1 - 2 ** (n.bit_length() - 1), lambda n: n // 2, lambda take, left: left // 2),
    "--takes 1,3,4": (lambda n: [0, 1, 0, 1, 4, 3, 4][n % 7], lambda n: n, lambda take, left: left),
    "--takes 1-3 --misere": (lambda n: (n - 1) % 4, lambda n: n, lambda take, left: left),
    "--rule 3000000000": (lambda n: (n - 1) % 3000000001 + 1, lambda n: 3 * 10**9, lambda take, left: 3 * 10**9),
}


def random_expression(random, names, depth=3):
    if depth == 0 or random.random() < 0.15:
        return random.choice(names * 2 + ["1", "2", "3", "0.5", "2.3"])
    a, b = (random_expression(random, names, depth - 1) for _ in range(2))
    k = random.randint(2, 5)
    forms = f"({a}+{b}) ({a}-{b}) ({a}*{b}) ({a}/{k}) ({a}/1.5) (floor({a})%{k}) (-{a}) ceil({a})"
    return random.choice(forms.split() + [f"min({a},{b})", f"max({a},{b})"])


def as_typed(limit):
    """A limit that never allows a take is refused unless it says 0."""
    value = function(limit, "take, left, balls")
    return limit if any(value(take, pile, pile) >= 1 for take in range(1, 20) for pile in range(2, 80)) else "0"


def random_limit(random, names, depth=3):
    return as_typed(random_expression(random, names, depth))


def random_games(count):
    random = Random(1)
    for _ in range(count):
        takes = random.sample(range(1, 15), random.randint(1, 9)) if random.random() < 0.3 else ()
        yield Game(
            random_limit(random, ["take", "take", "left"]),
            random_limit(random, ["balls"]),
            tuple(takes),
            misere=random.random() < 0.3,
        )


def random_ladders(count):
    """Every other one is misere. Most are plain, and most rise by 0 or 1 from a pile to the next."""
    random = Random(1)
    for number in range(count):
        divisor = random.randint(1, 7)
        factor = random.randint(1, divisor + 2 * (random.random() < 0.25))
        rule = f"({factor}*left+({random.choice([0, random.randint(-9, 9), random.randint(-60, 30)])}))/{divisor}"
        opening = random.choice([rule.replace("left", "balls")] * 6 + ["balls-1", "balls/2", "3"])
        yield Game(rule, opening, misere=number % 2 == 1)


def random_rise(random, depth=2):
    """A rule of `left` that mostly rises by 0 or 1, though not always."""
    d, k = random.randint(2, 7), random.randint(1, 12)
    if depth == 0:
        line = f"({random.randint(1, d + (random.random() < 0.1))}*left+({random.randint(-9, 9)}))/{d}"
        return random.choice([line] * 4 + ["left", f"(left-{k})"])
    a, b = (random_rise(random, random.randint(0, depth - 1)) for _ in range(2))
    forms = [f"floor({a})", f"ceil({a})", f"(ceil({a})+{k % 3})", f"(left-floor({a}))", f"floor({a})/{d}"]
    forms += [f"max({k},{a})", f"min({a},{k})", f"min({a},{b})", f"max({a},{b})", f"(floor({a})+ceil({b}))/2"]
    forms += [f"(left-(left+{k})%{d})/{d}", f"(floor(left/{d})+left%2)", f"({a}+left%{d}/{d})"]
    return random.choice(forms + [f"2*floor({a}/2)", f"max(1,{k}-{a})", f"(floor({a})%{k + 1})"])


def random_rises(count):
    """Every other one is misere, and most are plain."""
    random = Random(42)
    for number in range(count):
        rule = as_typed(random_rise(random))
        opening = random.choice([rule.replace("left", "balls")] * 8 + ["balls-1", "balls", "3", "balls%3"])
        yield Game(rule, opening, misere=number % 2 == 1)


def random_number(random, names, depth):
    """Always a whole number."""
    if depth == 0 or random.random() < 0.2:
        return random.choice(names * 3 + ["0", "1", "2", "3", "5", "12", "(-3)"])
    a, b = (random_number(random, names, depth - 1) for _ in range(2))
    k = random.randint(2, 5)
    difference = f"(-{b}+{a})" if (a + b).isdigit() else f"({a}-{b})"  # 1-3 could be a range
    forms = [f"({a}+{b})", difference, f"({a}*{b})", f"({k}*{a})", f"({a} % {b})", f"({a}%{k})"]
    forms += [f"floor({a}/{k})", f"ceil({a}/1.5)", f"(-{a})", f"min({a},{b})", f"max({a},{b})", f"gcd({a},{b})"]
    return random.choice(forms)


def random_condition(random, names, depth=2):
    if depth > 0 and random.random() < 0.6:
        a, b = (random_condition(random, names, depth - 1) for _ in range(2))
        return random.choice([f"{a} and {b}", f"{a} or {b}", f"({a} or {b})", f"not {a}", f"not ({a} and {b})"])
    a, b = (random_number(random, names, random.randint(0, 2)) for _ in range(2))
    name, k = random.choice(names), random.randint(0, 3)
    forms = [f"{a} {sign} {b}" for sign in ("==", "!=", "<", "<=", ">", ">=")]
    fraction = f"{a}/14 <= {b}/35" if b.isdigit() else f"{a} <= {b}/2.5"  # take <= 1/2.5 could be a share
    forms += [f"is_prime({a})", f"is_square({a})", fraction, f"{a}/2 == {b}/3"]
    forms += [f"{a} % {name} == 0", f"{k} == {a} % ({name} - {k})", f"not ({a} % ({k} - {name})) != {b}"]
    return random.choice(forms)


def random_conditional_games(count, seed=1):
    """Half are plain, and a quarter of the conditions read only `take`."""
    random = Random(seed)
    for _ in range(count):
        condition = random_condition(random, ["take"] if random.random() < 0.25 else ["take", "take", "balls", "left"])
        takes = tuple(sorted(random.sample(range(1, 25), random.randint(1, 14)))) if random.random() < 0.3 else ()
        rule = random.choice(["left", "left", "left/2", "7"])
        opening, limits = rule.replace("left", "balls"), ()
        if random.random() < 0.5:
            rule, opening = random_limit(random, ["take", "take", "left"], 2), random_limit(random, ["balls"])
            limits = tuple(random.randint(0, 20) for _ in takes) * (random.random() < 0.5)
        yield Game(rule, opening, takes, limits, random.random() < 0.3, condition)


def joint_game(solution, misere=False):
    """Returns the functions from a tuple of (balls, limit) to whether it is won, and to its winning moves."""

    def wins(piles):
        is_stuck = not any(solution.legal_takes(*pile) for pile in piles)
        return misere if is_stuck else bool(winning_moves(piles))

    @functools.cache
    def winning_moves(piles):
        return [
            {"pile": place + 1, "take": take}
            for place, (balls, limit) in enumerate(piles)
            for take in solution.legal_takes(balls, limit)
            if not wins((*piles[:place], (balls - take, solution.next_limit(take, balls - take)), *piles[place + 1 :]))
        ]

    return wins, winning_moves
