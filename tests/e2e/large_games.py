"""Games at sizes that the reference cannot fill: closed forms, periods of the reference, and plain loops.

Each knows only the smallest winning take of a pile, and works the rest out from the rules.
"""

import bisect
import functools
import itertools
import math
from dataclasses import replace

from reference import Game, condition_function, function, solve


class Lazy:
    """Stands for a list that is too long to make."""

    def __init__(self, look_up):
        self.look_up = look_up

    def __getitem__(self, key):
        return self.look_up(key)

    __contains__ = __getitem__


class Large:
    """Answers as reference.Solution does, for any pile."""

    def __init__(self, game, smallest, terms=(), named=""):
        self.game, self.smallest, self.terms, self.named = game, smallest, terms, named
        listed, holds = dict(zip(game.takes, game.limits)), condition_function(game.condition)
        rule = (lambda take, _: listed[take]) if listed else function(game.rule, "take, left")
        opening = function(game.opening, "balls")
        self.next_limit = lambda take, left: max(0, min(rule(take, left), left))
        self.opening = Lazy(lambda balls: max(0, min(opening(balls), balls)))
        self.allows = lambda balls, take: (not game.takes or take in game.takes) and holds(balls, take)

    def options(self, case):
        if self.named:
            return [*replace(self.game, takes=()).options(case), "--takes", self.named]
        return self.game.options(case)

    def legal_takes(self, balls, limit):
        """Only the first five."""
        sizes = itertools.takewhile(lambda take: take <= min(balls, limit), self.game.takes or itertools.count(1))
        return list(itertools.islice((take for take in sizes if self.allows(balls, take)), 5))

    def wins(self, balls, limit):
        return 0 < self.smallest(balls) <= limit or (self.game.misere and not self.legal_takes(balls, limit))

    def winning_takes(self, balls, limit):
        def is_winning(take):
            is_legal = 0 < take <= min(balls, limit) and self.allows(balls, take)
            return is_legal and not self.wins(balls - take, self.next_limit(take, balls - take))

        return Lazy(is_winning)

    def row(self, balls):
        return Lazy(lambda limit: self.wins(balls, limit))

    def summary(self, balls):
        return [balls, self.smallest(balls), self.opening[balls], self.wins(balls, self.opening[balls])]


def base(game, last=10**18):
    """By Schwenk's theorem, the smallest winning take is the smallest term of the greedy sum."""
    rule, terms, addend = function(game.rule, "take, left"), [1], 0
    while terms[-1] <= last:
        while addend < len(terms) and rule(terms[addend], 0) < terms[-1]:
            addend += 1
        if addend == len(terms):
            break
        terms.append(terms[-1] + terms[addend])

    def smallest(balls):
        rest, term = balls - game.misere, 0
        while rest > 0:
            term = terms[bisect.bisect_right(terms, rest) - 1]
            rest %= term
        return term

    return Large(game, smallest, terms)


def ladder(game, losing):
    """A take wins if it leaves one of these losing piles."""
    return Large(game, lambda balls: balls - max((pile for pile in losing if pile < balls), default=balls))


class Climb:
    """A rule of `left` whose limit rises by 0 or 1, worked out in exact integers."""

    def __init__(self, rule):
        value = function(rule, "left")
        self.limit = functools.cache(lambda pile: max(0, min(value(pile), pile)))

    def first_beyond(self, pile):
        """The first pile that cannot reach this one, or 2 * 10^18 if none is smaller."""
        return bisect.bisect_right(range(2 * 10**18), pile, lo=pile, key=lambda n: n - self.limit(n))

    def terms(self, misere, last=10**18, most=math.inf):
        terms = [next(pile for pile in itertools.count() if self.limit(pile)) if misere else 0]
        while len(terms) < most and (term := self.first_beyond(terms[-1])) <= last:
            terms.append(term)
        return terms

    def value(self, pile):
        """Levine's recurrence for the Grundy values."""
        while pile > 0 and self.limit(pile) == self.limit(pile - 1):
            pile -= self.limit(pile) + 1
        return self.limit(pile)


def periodic(game, named=""):
    """The reference's smallest winning takes, with the period that they show from pile 100 to pile 200."""
    known = [solve(game, 200).summary(balls)[1] for balls in range(201)]
    period = next(period for period in range(1, 34) if known[100:-period] == known[100 + period :])
    return Large(game, lambda balls: known[min(balls, 100 + (balls - 100) % period)], named=named)


def by_loop(game, last):
    """The recurrence itself, for a game whose winning takes are small."""
    known = [0]
    large = Large(game, known.__getitem__)
    for balls in range(1, last + 1):
        wins = large.winning_takes(balls, balls)
        known.append(next((take for take in range(1, balls + 1) if take in wins), 0))
    return large


def squares(last):
    """The lowest pile that no square leads from to a losing one is the next to lose."""
    takes = tuple(k * k for k in range(1, math.isqrt(last) + 1))
    steps, open_piles, losing, pile = sum(1 << take for take in takes), (2 << last) - 1, set(), 0
    while open_piles:
        losing.add(pile)
        open_piles ^= open_piles & steps | 1
        distance = (open_piles ^ open_piles - 1).bit_length() - 1
        open_piles, pile = open_piles >> distance, pile + distance
    smallest = functools.cache(lambda balls: next((take for take in takes if balls - take in losing), 0))
    return Large(Game("left", "balls", takes), smallest, named="squares")


def powers(base, misere=False):
    """Under an even base K, the piles with an even remainder below K by K + 1 lose."""

    def smallest(balls):
        remainder = max(balls - misere, 0) % (base + 1)
        return 1 if remainder % 2 else base if remainder == base else 0

    takes = tuple(base**k for k in range(60) if base**k <= 10**18)
    return Large(Game("left", "balls", takes, misere=misere), smallest, named=f"powers-of-{base}")
