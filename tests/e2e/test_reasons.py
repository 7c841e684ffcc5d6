"""What query --explain says, sentence by sentence and row by row, against the reference."""

import re
from collections import Counter
from random import Random

import student
from harness import Case
from reference import CONDITIONAL_GAMES, GAMES, ODD_GAMES, Game, random_games, solve

BASES = Game(), Game("take", "balls-2", misere=True), Game("min(2*take,5)", "balls/2"), Game("8*take"), Game("take-1")
PERIODS = (
    Game("left", "balls", takes=(2, 4, 7)),
    Game("left", "balls", takes=(1, 4), misere=True),
    Game("left", "balls-1", takes=(2, 4, 7), misere=True),
    Game("3", "3"),
)


def flat(text):
    return " ".join(text.split())


class Reason:
    """Each sentence that a reason can have, with what makes it true of one position."""

    def __init__(self, solution, balls, limit, misere):
        self.solution, self.balls, self.limit, self.misere = solution, balls, limit, misere
        self.piles = range(solution.balls + 1)
        self.smallest = [solution.summary(pile)[1] for pile in self.piles]
        self.take, self.rest = self.smallest[balls], balls - misere
        self.left = balls - self.take
        self.terms = [pile - misere for pile in self.piles if self.smallest[pile] == pile - misere > 0]
        self.is_won = 0 < self.take <= limit
        self.next_limit = solution.next_limit(self.take, self.left) if self.take else 0
        self.lost_position = (self.left, self.next_limit) if self.is_won else (balls, limit)
        self.period = None

    def makes_the_take(self, take, left=None):
        return self.is_won and take == self.take and left in (None, self.left)

    def is_greedy_sum(self, total, text):
        parts = [int(term) for times, term in re.findall(r"(?:(\d+) x )?(\d+)", text) for _ in range(int(times or 1))]
        greedy = [max(term for term in self.terms if term <= total - sum(parts[:i])) for i in range(len(parts))]
        return total == self.rest == sum(parts) and parts == greedy and parts[-1] == self.take

    def notes_period(self, pile, remainder, period):
        self.period = period
        return pile == self.balls and pile % period == remainder

    def alike(self, pile, first):
        """The piles from `first` on with the remainder of this one, which has to be among them."""
        assert pile >= (first or 0)
        return [other for other in self.piles[first or 0 :] if (other - pile) % self.period == 0]

    def is_losing(self, pile):
        return not self.solution.summary(pile)[3]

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
        such = r", and such piles (?:from (\d+) on )?"
        return {
            "Set one ball aside for the loser": lambda: self.misere,
            r"The game's terms up to (\d+) are ([\d, andto]+)": lambda a, b: (
                a == rest and student.numbers(str(b)) == [term for term in self.terms if term <= rest]
            ),
            r"The game's terms up to (\d+) are (.+), which balltab pattern explains": lambda a, b: (
                a == rest and student.numbers(b) == self.terms[: len(student.numbers(b))]
            ),
            r"(\d+) = ([\d x+]+), a sum of the .* in which each is the largest that fits": self.is_greedy_sum,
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


class Reasons(Case):
    def check_sentences(self, text, reason):
        """Returns the forms that it met."""
        forms, met = reason.forms(), []
        why = flat("".join(re.findall(r"Why: (.*?)\n(?:\n|Grundy value|You (?:win|lose) however)", text, re.S)))
        self.assertEqual(bool(why), "has no legal take" not in flat(text), text)
        for sentence in re.findall(r"(.*?)\.(?: |$)", why):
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
        for game in (*BASES, *PERIODS, *GAMES, *ODD_GAMES, *CONDITIONAL_GAMES[:6], *random_games(20)):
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

    def test_a_reason_shows_the_play(self):
        for options, *phrases in [
            ("--takes squares 34", "1 is answered by 16", "1 33 opponent, by taking 16"),
            ("--rule 2*take 44", "Taking 10 wins sooner.", "turn player limit take left 1 you 43 10 34"),
            ("--rule 3*take 50", "The game's terms up to 50 are 1 to 4, 6, 8, 11, 15, 21, 29 and 40."),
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
