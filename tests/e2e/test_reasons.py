"""What query --explain says, sentence by sentence and row by row, against the reference."""

import re
from collections import Counter
from random import Random

import large_games
import student
from harness import Case
from reference import CONDITIONAL_GAMES, GAMES, ODD_GAMES, Game, random_games, random_rises, solve

BASES = Game(), Game("take", "balls-2", misere=True), Game("min(2*take,5)", "balls/2"), Game("8*take"), Game("take-1")
PERIODS = (
    Game("left", "balls", takes=(2, 4, 7)),
    Game("left", "balls", takes=(1, 4), misere=True),
    Game("left", "balls-1", takes=(2, 4, 7), misere=True),
    Game("3", "3"),
)
LADDERS = Game("(left-1)/2", "(balls-1)/2"), Game("max(left/2,left-9)", "max(balls/2,balls-9)"), *random_rises(20)


def flat(text):
    return " ".join(text.split())


class Reason:
    """Each sentence that a reason can have, with what makes it true of one position."""

    def __init__(self, solution, balls, limit, misere):
        self.solution, self.balls, self.limit, self.misere = solution, balls, limit, misere
        self.smallest = large_games.Lazy(lambda pile: solution.summary(pile)[1])
        self.take, self.rest = self.smallest[balls], balls - misere
        self.left = balls - self.take
        self.terms = self.find_terms()
        self.is_won = 0 < self.take <= limit
        self.next_limit = solution.next_limit(self.take, self.left) if self.take else 0
        self.lost_position = (self.left, self.next_limit) if self.is_won else (balls, limit)
        self.period = None

    def find_terms(self):
        rests = range(1, self.solution.balls + 1 - self.misere)
        return [rest for rest in rests if self.smallest[rest + self.misere] == rest]

    def makes_the_take(self, take, left=None):
        return self.is_won and take == self.take and left in (None, self.left)

    def is_greedy_sum(self, total, text):
        rest, greedy = total, []
        while rest > 0:
            term = max(term for term in self.terms if term <= rest)
            greedy.append(f"{rest // term} x {term}".removeprefix("1 x "))
            rest %= term
        if found := re.search(r"\((\d+) more terms\)", text):
            greedy[-2 - int(found[1]) : -2] = [found[0]]
        return total == self.rest and text == " + ".join(greedy) and term == self.take

    def notes_period(self, pile, remainder, period):
        self.period = period
        return pile == self.balls and pile % period == remainder

    def alike(self, pile, first):
        """The piles from `first` on with the remainder of this one, which has to be among them."""
        assert pile >= (first or 0)
        return [other for other in range(first or 0, self.solution.balls + 1) if (other - pile) % self.period == 0]

    def is_losing(self, pile):
        return not self.solution.summary(pile)[3]

    def is_the_lost_pile(self, take, left, pile):
        return self.makes_the_take(take, left) if take else pile == self.balls and not self.is_won

    def are_the_terms(self, words, step=None):
        """Whether the words name just the piles that it wins to leave, as far as the reference goes."""
        words = {"0 or a power of 2": "0 or a power of 2: 1, 2..., each twice the one before"}.get(words, str(words))
        last = min(self.balls, 3000)
        is_term = student.read_piles(f"is {words}{(step or '').removeprefix('.') if '...' in words else ''}.",
                                     self.solution.next_limit, last)
        losses = [not self.solution.row(n)[self.solution.next_limit(1, n)] for n in range(last + 1)]
        return list(map(is_term, range(last + 1))) == losses

    def keeps_the_win(self, take, reply):
        """Whether the reply is legal and wins, after this take from the lost position."""
        left = self.lost_position[0] - take
        limit = self.solution.next_limit(take, left)
        if reply == 0:
            return self.misere and not self.solution.legal_takes(left, limit)
        return reply in self.solution.winning_takes(left, limit)

    def are_the_replies(self, start, text, goes_on):
        form = r"(\d+) (?:(?:is answered )?by (\d+)|is the last move)"
        replies = [re.fullmatch(form, part).groups(0) for part in text.split(", ")]
        legal = self.solution.legal_takes(*self.lost_position)
        return (
            (start != "Every") == self.is_won
            and [int(take) for take, _ in replies] == legal[: len(replies)]
            and bool(goes_on) == (len(legal) > len(replies))
            and all(self.keeps_the_win(int(take), int(reply)) for take, reply in replies)
        )

    def wins_sooner(self, take):
        def turns(take):
            return self.solution.row(self.balls - take, "turns")[self.solution.next_limit(take, self.balls - take)]

        return take in self.solution.winning_takes(self.balls, self.limit) and turns(take) < turns(self.take)

    def forms(self):
        solution, balls, limit, take, rest = self.solution, self.balls, self.limit, self.take, self.rest
        remainder = r"(\d+) leaves a remainder of (\d+) when divided by (\d+)"
        ladder = r"(one less than a power of 2|0 or a power of 2|one of the terms .*), and such piles lose(.*)"
        term = r"(?:Taking (\d+) leaves (\d+), which|(\d+)) is "
        such = r", and such piles (?:from (\d+) on )?"
        return {
            "Set one ball aside for the loser": lambda: self.misere,
            r"The game's terms up to (\d+) are ([\d, andto]+)": lambda a, b: (
                a == rest and student.numbers(str(b)) == [term for term in self.terms if term <= rest]
            ),
            r"The game's terms up to (\d+) are (.+), which balltab pattern explains": lambda a, b: (
                a == rest and student.numbers(b) == self.terms[: len(student.numbers(b))]
            ),
            r"(\d+) = (.+), a sum of the .* in which each is the largest that fits": self.is_greedy_sum,
            "A player (who can move )?wins exactly when the last term of that sum may be taken": lambda a: (
                bool(a) == self.misere and self.is_won == solution.row(balls)[limit]
            ),
            r"(\d+) is one of the .*, so no take below (\d+) wins": lambda a, b: a == b == take == rest,
            r"You may take at most (\d+), which is less than the (\d+)": lambda a, b: a == limit < b == take,
            r"Taking the (\d+) leaves the opponent the last ball": lambda a: self.misere and self.makes_the_take(a, 1),
            r"Taking the (\d+) lets the opponent take at most (\d+), which is less than the (\d+)": lambda a, b, c: (
                self.makes_the_take(a) and b == self.next_limit < c == self.smallest[self.left]
            ),
            r"Taking (\d+) leaves the opponent (nothing|no take)": lambda a, b: (
                self.makes_the_take(a)
                and (b == "nothing") == (self.left == 0)
                and not solution.legal_takes(*self.lost_position)
            ),
            r"Taking (\d+) leaves (\d+), a losing pile": lambda a, b: self.makes_the_take(a, b) and self.is_losing(b),
            r"Taking (\d+) leaves (\d+)(?: and lets the opponent take at most (\d+))?": lambda a, b, c: (
                self.makes_the_take(a, b)
                and solution.legal_takes(b, b if c is None else c) == solution.legal_takes(*self.lost_position)
            ),
            r"Taking (\d+) would win, but you may take at most (\d+)": lambda a, b: take == a > b == limit,
            r"Taking (\d+) wins sooner": self.wins_sooner,
            r"(Every|Then every) take loses: (.*?)(, and so on)?": self.are_the_replies,
            r"(After that, answer|The opponent answers) a take of k with (\d+) - k": lambda a, b: (
                a.startswith("After") == self.is_won
                and all(self.keeps_the_win(k, b - k) for k in solution.legal_takes(*self.lost_position))
            ),
            term + ladder: lambda *parts: self.is_the_lost_pile(*parts[:3]) and self.are_the_terms(*parts[3:]),
            term + r"(?:the only losing pile|a losing pile\. Only the piles (.*) lose)": lambda a, b, c, piles: (
                self.is_the_lost_pile(a, b, c) and self.are_the_terms(piles or self.lost_position[0])
            ),
            "A move wins (?:only )?when the pile that it leaves is (.*)": self.are_the_terms,
            remainder: self.notes_period,
            rf"{remainder}{such}lose": lambda a, b, c, first: (
                self.notes_period(a, b, c) and not self.is_won and all(map(self.is_losing, self.alike(a, first)))
            ),
            rf"Taking (\d+) leaves (\d+), with a remainder of (\d+){such}lose": lambda a, b, c, first: (
                self.makes_the_take(a, b) and b % self.period == c and all(map(self.is_losing, self.alike(b, first)))
            ),
            rf"{remainder}{such}have (?:no winning take|the smallest winning take (\d+))": lambda a, b, c, first, d: (
                self.notes_period(a, b, c) and {self.smallest[pile] for pile in self.alike(a, first)} == {d or 0}
            ),
        }


class LargeReason(Reason):
    """The same, of a game from large_games."""

    def find_terms(self):
        return self.solution.terms

    def alike(self, pile, first):
        """Only the first few, and the last few up to this one."""
        assert pile >= (first or 0)
        piles = range(pile, (first or 0) - 1, -self.period)
        return [*piles[:50], *piles[-50:]]


class Reasons(Case):
    def check_sentences(self, text, reason):
        """Returns the forms that it met."""
        forms, met = reason.forms(), []
        why = flat("".join(re.findall(r"Why: (.*?)\n(?:\n|Grundy value|You (?:win|lose) however)", text, re.S)))
        self.assertEqual(bool(why), "has no legal take" not in flat(text), text)
        for sentence in re.findall(r"(.*?)\.(?: (?!After a term|Only the piles)|$)", why):  # those two go with the last
            fits = [(form, found) for form in forms if (found := re.fullmatch(form, sentence))]
            self.assertEqual(len(fits), 1, sentence)
            form, found = fits[0]
            parts = [int(part) if part and part.isdigit() else part for part in found.groups()]
            self.assertTrue(forms[form](*parts), sentence)
            met.append(form)
        return met

    def check_rows(self, text, solution, balls, limit):
        """Every take has a row or is counted in a fold, and every reply wins."""
        takes = iter(solution.legal_takes(balls, limit))
        for row in "".join(re.findall(r"who wins there\n(.*?)\n\n", text, re.S)).splitlines():
            if fold := re.fullmatch(r" +\.\.\. (\d+) more, (?:won by the opponent|of which you win (\d+))", row):
                folded = {next(takes) for _ in range(int(fold[1]))}
                self.assertGreaterEqual(len(folded), 4)
                self.assertEqual(len(folded & set(solution.winning_takes(balls, limit))), int(fold[2] or 0))
                continue
            take = next(takes)
            left, next_limit = balls - take, solution.next_limit(take, balls - take)
            replies = solution.winning_takes(left, next_limit)
            stuck = "opponent, who cannot move" if solution.row(left)[next_limit] else "you"
            verdict = f"opponent, by taking {replies[0]}" if replies else stuck
            self.assertRegex(row, rf"^ +{take} +{left}( +{next_limit})?  {verdict}$")
        self.assertEqual(list(takes), [])

    def check_play(self, text, solution, balls, limit):
        """Up to its fold, the play shows legal takes under the true limits."""
        shown = "".join(re.findall(r"turn  player.*?\n(.*?)\n(?: +\.\.\.|\w)", text, re.S))
        for row in shown.splitlines():
            *limits, take, left = map(int, row.split()[2:])
            self.assertIn(limits, ([limit], []))
            self.assertIn(take, solution.winning_takes(balls, limit) or solution.legal_takes(balls, limit))
            self.assertEqual(left, balls - take)
            balls, limit = left, solution.next_limit(take, left)

    def test_each_sentence_and_row_is_true(self):
        random, seen = Random(1), Counter()
        for game in (*BASES, *PERIODS, *GAMES, *ODD_GAMES, *CONDITIONAL_GAMES[:6], *random_games(20), *LADDERS):
            solution = solve(game, 70)
            for balls in 2, 3, 4, 9, 16, *random.sample(range(71), 6):
                given = random.choice([[], [], [random.randint(1, 5)], [balls]])
                text = self.balltab("query --explain", game.options(self), balls, given).out
                limit = min(balls, *given or [solution.opening[balls]])
                with self.subTest(game=game, balls=balls, given=given):
                    reason = Reason(solution, balls, limit, game.misere)
                    seen.update(self.check_sentences(text, reason))
                    self.check_rows(text, solution, balls, limit)
                    self.check_play(text, solution, balls, limit)
                    self.assertEqual("complete" in text, solution.row(balls, "forced")[limit] != 0)
        self.assertEqual(set(seen), set(reason.forms()))

    def check_large(self, solution, balls, given=()):
        """Checks the answer past the analysis, and returns the forms of its sentences."""
        game, asked = solution.game, [*solution.options(self), balls, *given]
        text, bare = (self.balltab("query", option, asked).out for option in ("--explain", ""))
        with self.subTest(asked):
            verdict, *added, rules = text.split("\n\n")
            self.assertEqual(f"{verdict}\n\n{rules}", bare)
            self.assertRegex(flat(added[-1]), "are left out, .* only up to (20|1,000),000 balls.$")
            self.assertEqual("Grundy" in added[-1], not game.misere)
            limit = min(balls, *given or [solution.opening[balls]])
            self.assertEqual(" wins." in flat(verdict), solution.wins(balls, limit))
            return self.check_sentences(text, LargeReason(solution, balls, limit, game.misere))
        return []

    def test_each_sentence_is_true_at_every_size(self):
        bases = *BASES, Game("2*take"), Game("1000*take"), Game("2.5*take", "balls-2", misere=True)
        periods = *PERIODS, Game("3", "3", misere=True), Game("3", "balls%5"), GAMES[6], GAMES[8]
        halves, misere_halves = [2**k - 1 for k in range(61)], [3 * 2**k - 1 for k in range(60)]
        solutions = [*map(large_games.base, bases), *map(large_games.periodic, periods)]
        solutions += [
            large_games.ladder(Game("left/2", "balls/2"), halves),
            large_games.ladder(Game("left/2", "balls-1"), halves),
            large_games.ladder(Game("floor(left/2)", "floor(balls/2)"), halves),
            large_games.ladder(Game("max(1,left/2)", "max(1,balls/2)"), [0, *misere_halves]),
            large_games.periodic(Game("min(left/2,10)", "min(balls/2,10)")),
            large_games.ladder(Game("left/2", "balls/2", misere=True), misere_halves),
            large_games.ladder(Game("left", "balls"), [0]),
            large_games.ladder(Game("left", "balls", misere=True), [1]),
            large_games.powers(4),
            large_games.powers(10**6, misere=True),
            large_games.powers(2 * 10**7),
        ]
        random, seen = Random(1), Counter()
        for solution in solutions:
            piles = [2**32 - 1, 2**32, 2**32 + 1, 2**53 - 1, 2**53 + 1, 10**18, random.randint(10**10, 10**18)]
            piles += [term + solution.game.misere for term in solution.terms[-2:-1] if term > 10**10]
            piles += [] if solution.named else [10**6 + 1]
            for balls in piles:
                given = random.choice([[random.randint(0, 5)], [random.randint(1, balls)], [balls]])
                seen.update(self.check_large(solution, balls) + self.check_large(solution, balls, given))
        unseen = set(LargeReason(solution, 1, 1, False).forms()) - set(seen)
        self.assertEqual(unseen, {r"Taking (\d+) wins sooner"})

    def test_a_game_without_a_pattern_gets_its_reason_from_the_table(self):
        """With proper divisors, the even piles win, and taking 1 leaves an odd one."""
        divisors = Game("left", "balls", condition="balls % take == 0 and take < balls")
        for solution, last in [
            (large_games.squares(1_000_004), 1_000_004),
            (large_games.Large(divisors, lambda balls: 1 - balls % 2), 1_000_002),
            (large_games.by_loop(Game("take%5", "4"), 30_000), 30_000),
        ]:
            for balls, given in (last, []), (last - 1, []), (last, [2]):
                self.assertTrue(self.check_large(solution, balls, given))

    def test_a_named_set_under_a_constant_rule_at_any_size(self):
        """Its period holds only for the limits that play can give."""
        solution = large_games.periodic(Game("10", "10", takes=(1, 4, 9)), named="squares")
        for balls in range(10**18 - 5, 10**18):
            self.assertTrue(self.check_large(solution, balls))

    def test_a_named_set_under_a_constant_rule_claims_no_smallest_take_of_every_pile(self):
        """Only the takes up to 10 repeat. From 100, a larger square wins too, and from other piles only such a one."""
        text = flat(self.balltab("query --takes squares --rule 10 100 3 --explain").out)
        self.assertIn("Why: ", text)
        self.assertNotIn("such piles", text)

    def test_an_overflow_leaves_out_only_the_analysis(self):
        for rule, balls in ("take*take*take*take", 100000), ("take*take*take*take*take", 10000):
            solution = large_games.base(Game(rule), balls)
            text, bare = (self.balltab("query", option, "--rule", rule, balls).out for option in ("--explain", ""))
            verdict, *added, rules = text.split("\n\n")
            self.assertEqual(f"{verdict}\n\n{rules}", bare)
            self.assertRegex(flat(added[-1]), "are left out, since .* could overflow 64 bits.$")
            self.assertTrue(self.check_sentences(text, LargeReason(solution, balls, balls - 1, False)))
            self.refused(f"query --explain --format json --rule {rule} {balls}", "could overflow")

    def test_a_pile_past_the_last_term_that_is_proved(self):
        """This rule is `take`, but it could overflow from about 3 * 10^9 on."""
        solution = large_games.base(Game("min(take,take*take)", "balls-1"))
        self.assertTrue(self.check_large(solution, 3 * 10**9))
        for options in [
            [*solution.options(self), 10**18],
            "--rule 1000000t 1e18",
            "--takes squares 1e12",
            "--takes squares --rule 10 1e12 50",
            "--only-if take<=3 1e12",
            "--rule 3 --opening n*n*n 1e18",
        ]:
            plain, explained = (self.balltab("query", option, options, status=2) for option in ("", "--explain"))
            self.assertEqual((explained.out, explained.err), ("", plain.err))

    def test_only_a_sum_of_very_many_terms_is_shortened(self):
        whole = " + ".join(str(2**k) for k in reversed(range(19)))
        self.assertIn(f"524287 = {whole}, a sum", flat(self.balltab("query --explain", 2**19 - 1).out))
        short = "1048575 = 524288 + 262144 + 131072 + (15 more terms) + 2 + 1, a sum"
        self.assertIn(short, flat(self.balltab("query --explain", 2**20 - 1).out))

    def test_a_reason_shows_the_play(self):
        for options, *phrases in [
            ("--takes squares 34", "1 is answered by 16", "1 33 opponent, by taking 16"),
            ("--rule 2*take 44", "Taking 10 wins sooner.", "turn player limit take left 1 you 43 10 34"),
            ("--rule 3*take 50", "The game's terms up to 50 are 1 to 4, 6, 8, 11, 15, 21, 29 and 40."),
            ("--rule left/2 100", "Taking 37 leaves 63, which is one less than a power of 2, and such piles lose."),
            ("--rule floor(left/2) 127", "Why: 127 is one less than a power of 2, and such piles lose."),
            ("--rule take-1 10", "Why: Taking 1 leaves the opponent no take."),
            ("--rule 3 --misere 21", "The opponent answers a take of k with 4 - k."),
        ]:
            text = flat(self.balltab("query --explain", options).out)
            for phrase in phrases:
                self.assertIn(phrase, text)

    def test_an_answer_past_the_end_of_a_long_takes_file_says_where_it_ends(self):
        self.write("long.txt", "".join(f"{n * n}\n" for n in range(1, 51)))
        self.write("short.txt", "1\n3\n4\n")
        for command in "query", "sum 7":
            for options, is_past in ("long.txt 2501", True), ("long.txt 2500", False), ("short.txt 99", False):
                text = flat(self.balltab(command, "--takes-file", options).out)
                self.assertEqual("The takes file ends at 2,500" in text, is_past)
                notes = self.balltab(command, "--format json --takes-file", options).err
                self.assertEqual("The takes file ends at 2,500" in notes, is_past)
