"""Reads balltab's sentences as a student would: literally, and with nothing but the words to go on.

A sentence that fits no known form is an error, so that no new wording goes unchecked.
"""

import math
import re
from fractions import Fraction

LIST = r"\d+(?:(?:, | or | and | to )\d+)*"
OUT_OF_REACH = "the first larger pile from which no legal take(?: after the first move)? leaves x"
SHARES = "third quarter fifth sixth seventh eighth ninth tenth".split()


def count(text):
    return 10**18 if text == "10^18" else int(text.replace(",", ""))


def numbers(text):
    """The numbers of a list such as "0, 2 to 9 or 12"."""
    ranges = re.findall(r"(\d+)(?: to (\d+))?", text)
    return [n for first, last in ranges for n in range(int(first), int(last or first) + 1)]


def follow_base(terms, is_large_enough, last):
    addend = 0
    while terms[-1] <= last:
        while not is_large_enough(terms[addend], terms[-1]):
            addend += 1
        terms.append(terms[-1] + terms[addend])
    return terms


def read_terms(text, rule, last):
    """The terms up to `last`. `rule` is the opponent's limit after a take, which the rules in words give."""
    listed, rest = re.match(rf"({LIST})(.*)", text).groups()
    terms = numbers(listed)
    if not rest.startswith("..."):
        return terms
    if end := re.match(r"\.\.\., which end at (\d+)\.", rest):
        last = min(last, int(end[1]) - 1)
    if rest.startswith("..., each twice the one before."):
        return follow_base(terms, lambda term, top: term == top, last)
    if rest.startswith("..., each the sum of the two before."):
        while terms[-1] <= last:
            terms.append(terms[-1] + terms[-2])
        return terms
    if "last one plus the smallest term that, as a take, would let the opponent take the last one." in rest:
        return follow_base(terms, lambda term, top: rule(term) >= top, last)
    if share := re.search(r"last one plus the smallest term that is at least (?:an? )?(\S+) of it\.", rest):
        part = Fraction(1, 3 + SHARES.index(share[1])) if share[1] in SHARES else Fraction(share[1])
        return follow_base(terms, lambda term, top: term >= part * top, last)
    if re.match(rf"\.\.\. After a term x, the next(, if there is one,)? is {OUT_OF_REACH}\.", rest):
        for pile in range(terms[-1] + 1, last + 1):
            terms += [pile] * (pile - rule(1, pile) > terms[-1])
        return terms
    formula = r"\(?(\d*)x(?: ([-+] \d+))?\)?(?:/(\d+), rounded down)?\."
    start, *step = re.match(rf"\.\.\. After a term x(?: from (\d+) on)?, the next is {formula}", rest).groups()
    factor, constant, divisor = int(step[0] or 1), int((step[1] or "0").replace(" ", "")), int(step[2] or 1)
    terms = [term for term in terms if term <= int(start or terms[0])]  # The step has to give the listed ones too.
    while terms[-1] <= max(last, numbers(listed)[-1]):
        terms.append((factor * terms[-1] + constant) // divisor)
        assert terms[-1] > terms[-2], text
    assert terms[: len(numbers(listed))] == numbers(listed), text
    return terms


def last_term_of_sum(balls, terms):
    term = 0
    for largest in reversed(terms):
        if balls >= largest:
            term, balls = largest, balls % largest
    return term


def read_piles(text, rule, last):
    """The test for a pile that follows "when the pile"."""
    if found := re.match(r"is a multiple of (\d+)\.", text):
        return lambda balls: balls % int(found[1]) == 0
    if found := re.match(r"is (0 or )?odd\.", text):
        return lambda balls: balls % 2 == 1 or (balls == 0 and bool(found[1]))
    if found := re.match(rf"(is 0 or )?leaves a remainder of ({LIST}) when divided by (\d+)\.", text):
        remainders = set(numbers(found[2]))
        return lambda balls: balls % int(found[3]) in remainders or (balls == 0 and bool(found[1]))
    if text.startswith("is one less than a power of 2."):
        return lambda balls: balls & (balls + 1) == 0
    found = re.match(r"is (0 or (?=\D))?(?:one of the terms |a power of 2: |a Fibonacci number: )?(\d.*)", text)
    return {*read_terms(found[2], rule, last), *[0] * bool(found[1])}.__contains__


def read_claim(text, game, last):
    """What the words after "the" say of a pile's opening: a function that is true if the opener loses."""
    if found := re.match(r"opener always (loses|wins)\.", text):
        return lambda balls: found[1] == "loses"
    if found := re.match(r"opener loses (?:only )?when the pile (.*)", text):
        return read_piles(found[1], game and game.rule, last)
    found = re.match(r"player to move wins exactly when (no take is legal or )?the last term.*? terms are (.*)", text)
    terms, aside = read_terms(found[2], game.rule, last), "the pile, less one ball," in text
    return lambda balls: not (
        (found[1] and game.opening(balls) == 0) or 0 < last_term_of_sum(balls - aside, terms) <= game.opening(balls)
    )


def stated_losses(text, game, last):
    """Maps each pile up to `last` that a statement covers to whether the opener loses it."""
    if found := re.match(r"A move wins (?:only )?when the pile that it leaves (.*)", text):
        is_goal, nearest, losses = read_piles(found[1], game.rule, last), -math.inf, {}
        for balls in range(last + 1):
            is_won_at_once = game.misere and game.opening(balls) == 0
            losses[balls] = balls - nearest > game.opening(balls) and not is_won_at_once
            nearest = balls if is_goal(balls) else nearest
        return losses
    scope = r"(?:The|From pile (\S+) (?:on|to pile (\S+)), the|For piles up to (\S+), the) (.*)"
    first, seen_to, proved_to, claim = re.match(scope, text).groups()
    if "too many to print here" in claim and "--format json" in claim:
        return {}
    first, bound = count(first or "0"), seen_to or proved_to
    assert (bound is None) == text.endswith("Proved for every pile."), text
    last = min(last, count(bound)) if bound else last
    claim, _, early = claim.partition(f" Below pile {first:,}, the ")
    losses = dict(zip(range(first, last + 1), map(read_claim(claim, game, last), range(first, last + 1))))
    if first > 0:
        losses |= zip(range(first), map(read_claim(early, game, last), range(first)))
    return losses


def looked_up_take(text, balls):
    divisor = re.search(r"divide the pile by (\d+)", text)
    advice = r"take (\d+)|no take wins|a losing pile|you lose, unless|you cannot move, and so win"
    rows = re.findall(rf"(pile|remainder) ({LIST})( or more)?: (?:{advice})", text)
    for noun, places, goes_on, take in reversed(rows):
        number = balls if noun == "pile" else balls % int(divisor[1])
        if number in numbers(places) or (goes_on and number > int(places)):
            return int(take or 0)
    raise AssertionError(f"nothing for {balls} in {text}")


def advised_take(text, balls, rule=None):
    """The take that "How to play" gives a pile, whatever its limit. It is 0 if none, and None if it names no takes."""
    if re.search("How to play: (divide|look)", text):
        return looked_up_take(text, balls)
    if found := re.search(r"How to play: leave the opponent (one more than )?a multiple of (\d+)\.", text):
        return next((take for take in range(1, balls + 1) if (balls - take) % int(found[2]) == bool(found[1])), 0)
    if found := re.search(r"How to play: leave the opponent a pile of (\d+)\.", text):
        return max(0, balls - int(found[1]))
    if "How to play: take down to the nearest losing pile." in text:
        losses = stated_losses(text[: text.index(" First losing")], None, balls)
        return next((take for take in range(1, balls + 1) if losses[balls - take]), 0)
    if "How to play: take down to the nearest such pile." in text:
        goals = re.search("when the pile that it leaves (.*)", text) or re.search("when the pile (.*)", text)
        is_goal = read_piles(goals[1], rule, balls)
        return next((take for take in range(1, balls + 1) if is_goal(balls - take)), 0)
    return None


def read_amount(text):
    """A function of the pile and of what is left, for words such as "3 balls" or "half the pile (rounded up)"."""
    if found := re.fullmatch(r"(\d+|one)(?: balls?)?", text):
        return lambda balls, left: 1 if found[1] == "one" else int(found[1])
    if text in ("the pile", "the whole pile", "the number of balls", "the number that it leaves"):
        return lambda balls, left: left if "leaves" in text else balls
    form = r"(?:exactly )?(?:an? )?(\S+)(?: of)? the pile(?: \(rounded (down|up)\))?"
    share, rounding = re.fullmatch(form, text).groups()
    names = ["half", *SHARES]
    part = Fraction(1, 2 + names.index(share)) if share in names else Fraction(share)
    return lambda balls, left: {"down": math.floor, "up": math.ceil, None: Fraction}[rounding](part * balls)


def is_multiple(number, of):
    return any(of * k == number for k in range(number + 1))


def share_a_factor(a, b):
    return any(is_multiple(a, k) and is_multiple(b, k) for k in range(2, max(a, b) + 1))


def is_said_of_zero(has_it):
    """A pupil cannot be expected to know these of 0, so a sentence has to say it."""
    return lambda x, *others: has_it(x, *others) if x > 0 else None


PROPERTIES = {
    "even|an even number": is_said_of_zero(lambda x: is_multiple(x, 2)),
    "odd|an odd number": lambda x: not is_multiple(x, 2),
    "a prime": lambda x: sum(is_multiple(x, k) for k in range(1, x + 1)) == 2,
    "a square": is_said_of_zero(lambda x: any(k * k == x for k in range(x + 1))),
}
RELATIONS = {
    "less than ": lambda x, y: x < y,
    "more than ": lambda x, y: x > y,
    "at least ": lambda x, y: x >= y,
    "at most ": lambda x, y: x <= y,
    "a divisor of ": lambda x, y: is_multiple(y, x),
    "a multiple of ": is_said_of_zero(is_multiple),
    "(?:a number that )?shares? a factor above 1 with ": is_said_of_zero(share_a_factor),
    "(?:a number above 0 that )?shares? no factor above 1 with ": lambda x, y: x > 0 and not share_a_factor(x, y),
    "": lambda x, y: x == y,
}


def any_of(qualities):
    """The first quality that holds settles it. The pupil must be sure of each one before that."""

    def holds(*known):
        for has_it in qualities:
            answer = has_it(*known)
            assert answer is not None, "the sentence does not say whether 0 counts"
            if answer:
                return True
        return False

    return holds


def read_quality(text):
    """A function of a number, the pile and what is left. It gives None where the pupil would have to guess."""
    for words, has_it in PROPERTIES.items():
        if re.fullmatch(words, text):
            return lambda x, *_: has_it(x)
    words = next(words for words in RELATIONS if re.match(words, text))
    rest = text[re.match(words, text).end() :]
    if words == "" and re.search(r"(half|of) the pile$", rest):
        assert rest.startswith("exactly "), "a pupil would round this"
    amount = read_amount(rest)
    return lambda x, balls, left: RELATIONS[words](x, amount(balls, left))


def read_demand(text):
    """A function of the pile and the take, for words such as "be 1, 2 or 5" or "leave neither 0 nor a square"."""
    verb, denial, qualities, zero = re.fullmatch(
        r"(be |leave |)(anything but |neither |)(.*?)( \(0 included\))?", text
    ).groups()
    assert not (denial and zero), "that could allow 0 or forbid it"
    choices = ["0"] * bool(zero) + re.split(" nor " if denial == "neither " else ", | or ", qualities)
    assert denial != "anything but " or len(choices) == 1, text
    has_one = any_of([read_quality(choice) for choice in choices])
    return lambda balls, take: has_one(balls - take if verb == "leave " else take, balls, balls - take) != bool(denial)


def read_must(text):
    verb = "(?=be |leave |share )"
    choices = [re.split(f"(?:, and | and |, ){verb}", choice) for choice in re.split(f", or {verb}", text)]
    choices = [[read_demand(words) for words in choice] for choice in choices]
    return lambda balls, take: any(all(demand(balls, take) for demand in choice) for choice in choices)


def read_condition(text):
    """The test of a pile and a take that the sentences from "A take" on describe."""
    tests = []
    for sentence in text.removesuffix(".").split(". "):
        mood, words = re.fullmatch(r"(?:A take|It) (must|may not) (.*)", sentence).groups()
        assert " not " not in words and (mood == "must" or " and " not in words), "a reader could carry the denial on"
        tests.append((read_must(words), True) if mood == "must" else (read_demand(words), False))
    return lambda balls, take: all(test(balls, take) == wanted for test, wanted in tests)
