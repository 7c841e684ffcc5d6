"""What pattern, show and --explain say in words, against the table and the reference."""

import json
import re
from collections import Counter
from random import Random
from types import SimpleNamespace

import student
from harness import Case
from reference import GAMES, Game, function, random_games, solve

TAKES = "@ @,@ @,@,@,1# @-2# 2#-4# @,1#- squares powers-of-1@".split()
RULES = """# left take 2*take @*take @*take/@ (@*take+#)/@ take+#-# min(@*take,#*@) min(2*take,@000) max(1,take/@)
    ceil(1.@*take) take*take/@ @-take (@*left+#)/@ left/2 left/@-# left-@00 3*left/2-@""".split()
OPENINGS = "balls-1 balls-1 balls-# # balls/@ balls%3 balls".split()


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


def varied_games(count):
    """Yields the options of seeded games, each with its rule and opening as functions."""
    random = Random(1)

    def pick(forms):
        digit = {"#": (0, 6), "@": (1, 12)}
        return re.sub("[#@]", lambda mark: str(random.randint(*digit[mark[0]])), random.choice(forms))

    for _ in range(count):
        takes = pick(TAKES) if random.random() < 0.4 else "1-"
        rule = pick(RULES if takes == "1-" else RULES[:2] * 6 + RULES[:6])
        is_plain = "take" not in rule and random.random() < 0.7
        opening = rule.replace("left", "balls") if is_plain else pick(OPENINGS)
        options = ["--takes", takes, "--rule", rule, "--opening", opening] + ["--misere"] * (random.random() < 0.25)
        limit, first = function(rule, "take, left=0"), function(opening, "balls")
        yield options, SimpleNamespace(rule=limit, opening=lambda balls, first=first: max(0, min(first(balls), balls)))


def flat(text):
    return " ".join(text.split())


class Patterns(Case):
    def check_statement(self, statement, options, game):
        """The table goes well past every number in the statement, other than the bound of a base."""
        named = [student.count(number) for number in re.findall(r"\d+(?:,\d{3})*", statement)]
        last = max([1000] + [2 * number + 50 for number in named if number < 3 * 10**6])
        table = self.balltab("build -q --shape piles --balls", last, options).out.split()[1:]
        stated = student.stated_losses(statement, game, last)
        wrong = [balls for balls, loses in stated.items() if loses != table[balls].endswith(",0")]
        self.assertEqual(wrong[:5], [], statement)
        return bool(stated)

    def statements(self, options):
        by_pattern = flat(self.balltab("pattern --balls 600", options).out.split("\n\n")[0])
        shown = flat(self.balltab("show --balls 1 --shape piles", options).out)
        return {by_pattern, re.search("player to move wins (.*?) ?Losing openings", shown)[1]} - {""}

    def test_the_losing_piles_in_words_are_those_of_the_table(self):
        checked = 0
        for options, game in varied_games(250):
            for statement in self.statements(options):
                with self.subTest(options=options):
                    checked += not statement.startswith("No pattern") and self.check_statement(statement, options, game)
        self.assertGreater(checked, 150)

    def test_lists_that_end_are_given_with_their_end(self):
        for options, ending in [
            ("--rule left-2000000", "only when the pile is 0 to 2000000. Proved for every pile."),
            ("--rule left-20000000", "only when the pile is 0 to 20000000. Proved for every pile."),
            ("--rule 'min(2t,832040)' --opening balls-1", "832040 and 1346269. Proved for every pile."),
            ("--rule 'min(2t,1134903170)' --opening balls-1", "..., which end at 1836311903. The next term is"),
        ]:
            for statement in self.statements(options):
                self.assertIn(ending, statement)
                self.assertNotIn("so on", statement)

    def test_how_to_play_gives_the_smallest_winning_take_that_play_allows(self):
        checked = 0
        for game in (*GAMES, *ODD_GAMES, Game("left", "balls%3", takes=(2, 4, 7)), *random_games(60)):
            text, solution = flat(self.balltab("pattern --balls 5000", game.options(self)).out), solve(game, 90)
            positions = solution.positions_in_play()
            if not any(solution.legal_takes(*position) for position in positions):
                # Intervals cannot show that an opening such as balls-max(balls,1) is always 0.
                is_plain_to_see = game.opening.count("balls") <= 1
                self.assertTrue("How to play" not in text or not is_plain_to_see and "If you may" in text, game)
            if re.search("How to play: (divide|look)", text):
                checked += 1
                for balls, limit in positions:
                    advised = student.advised_take(text, balls)
                    self.assertEqual(advised * (advised <= limit), min(solution.winning_takes(balls, limit), default=0))
                widest = max(limit for _, limit in positions)
                self.assertLessEqual(max(student.advised_take(text, balls) for balls in range(91)), widest, text)
        self.assertGreater(checked, 5)

    def test_every_proved_pattern_says_how_to_play(self):
        proved = 0
        for options, _ in varied_games(80):
            text = flat(self.balltab("pattern --balls 600", options).out)
            if json.loads(self.balltab("pattern --balls 600 --format json", options).out)["proved"]:
                proved += 1
                self.assertRegex(text, "Proved for every pile|This is proved", options)
                self.assertRegex(text, "How to play|There is nothing to play", options)
        self.assertGreater(proved, 40)

    def test_a_game_without_a_move_gets_no_advice(self):
        for options in (
            "--rule take/2 --opening 0",
            "--takes 5 --rule 2 --misere",
            "--takes 2,3 --rule take --opening 3-balls",
            "--rule left/2 --opening 0",
        ):
            text = flat(self.balltab("pattern", options).out)
            self.assertIn("There is nothing to play: the opener never has a legal take.", text)
            self.assertNotIn("How to play", text)

    def test_a_search_that_balls_ended_says_so(self):
        for options, is_cut in [
            ("--takes 2,5,7 --balls 25", True),
            ("--takes 2,5,7 --balls 25 --value grundy", True),
            ("--takes powers-of-1048576 --balls 100", True),
            ("--takes 2,5,7 --balls 99", False),
            ("--takes squares --balls 25", False),
        ]:
            self.assertEqual("It was --balls that ended" in self.balltab("pattern", options).out, is_cut, options)
            done = self.balltab("pattern --format json", options)
            self.assertEqual("It was --balls that ended" in done.err, is_cut, options)

    def test_two_sets_of_powers_have_no_proof(self):
        answer = json.loads(self.balltab("pattern --takes powers-of-2,powers-of-3 --format json").out)
        self.assertFalse(answer["proved"])

    def test_a_game_without_limits_does_not_mention_them(self):
        for command in "query 20", "query 20 --explain", "pattern", "pattern --value grundy", "show", "sum 5 6":
            for game in "--takes 1,3,4", "--rule left", "--takes 1,3,4 --rule 9", "--takes squares":
                self.assertNotRegex(self.balltab(command, game).out, r"limit|at most|\bmod\b", (command, game))

    def test_the_rules(self):
        self.write("rules.csv", "take,limit\n1,2\n2,2\n5,1\n")
        self.write("takes.txt", "".join(f"{n}\n" for n in range(1, 99, 2)))
        for options, words in [
            ("--takes 1,3,4", "Two players in turn take 1, 3 or 4 balls from a pile. Whoever"),
            ("--takes 1", "take 1 ball from"),
            ("--takes 2-5,9-", "take 2 to 5, or 9 or more balls"),
            ("--takes 3,primes,cubes", "must be 3, a cube (1, 8, 27...), or a prime (2, 3, 5, 7, 11...)."),
            ("--takes-file takes.txt", "one that the takes file lists (the first are 1, 3, 5, 7, 9 and 11)."),
            ("--rule 3", "from a pile. In one move, a player may take at most 3. Whoever"),
            ("--rule left --opening 3", "The opener may take at most 3. After that, a player may take any number."),
            ("--rule-file rules.csv --opening 2", "at most 2 after a take of 1 or 2, and 1 after 5."),
        ]:
            self.assertIn(words, flat(self.balltab("query 9", options).out))


class Reasons(Case):
    def forms(self, solution, balls, limit, misere):
        """Each sentence that a reason can have, with what makes it true."""
        piles = range(solution.balls + 1)
        smallest = [solution.summary(pile)[1] for pile in piles]
        take, rest, said = smallest[balls], balls - misere, {}
        terms = [pile - misere for pile in piles if smallest[pile] == pile - misere > 0]
        is_won = 0 < take <= limit
        reply = solution.next_limit(take, balls - take) if take else 0
        has_reply = bool(solution.legal_takes(balls - take, reply))

        def is_greedy_sum(total, text):
            parts = [
                int(term) for times, term in re.findall(r"(?:(\d+) x )?(\d+)", text) for _ in range(int(times or 1))
            ]
            greedy = [max(term for term in terms if term <= rest - sum(parts[:i])) for i in range(len(parts))]
            return total == rest == sum(parts) and parts == greedy and parts[-1] == take

        def notes_remainder(pile, remainder, period=None):
            said.update(remainder=remainder, period=period or said["period"])
            return pile % said["period"] == remainder

        def alike(first):
            return [pile for pile in piles[first or 0 :] if pile % said["period"] == said["remainder"]]

        every = r"Every pile (?:from (\d+) on )?with that remainder"
        return {
            "Set one ball aside for the loser": lambda: misere,
            r"(\d+) = ([\d x+]+), a sum of the .* in which each is the largest that fits": is_greedy_sum,
            "A player (who can move )?wins exactly when the last one may be taken": lambda a: (
                bool(a) == misere and is_won == solution.row(balls)[limit]
            ),
            r"(\d+) is one of the .*, so no take below (\d+) wins": lambda a, b: a == b == take == rest,
            r"You may take at most (\d+), which is less than the (\d+)": lambda a, b: a == limit < b == take,
            r"Taking the (\d+) leaves the opponent (nothing|the last ball)": lambda a, b: (
                is_won and a == take == rest and (b != "nothing") == misere
            ),
            r"Taking the (\d+) lets the opponent take at most (\d+), which is less than the (\d+)": lambda a, b, c: (
                is_won and a == take and b == reply < c == smallest[balls - take]
            ),
            "Every take leaves a position that the opponent wins": lambda: take == 0,
            r"The nearest losing pile (below|that the game's takes reach from) (\d+) is (\d+), "
            r"which needs a take of (\d+)(?:, but you may take at most (\d+))?": lambda where, *numbers: (
                (where == "below") == (len(solution.legal_takes(balls, balls)) == balls)
                and numbers == (balls, balls - take, take, None if is_won else limit)
                and not solution.summary(balls - take)[3]
            ),
            r"The smallest take that would win is (\d+), but you may take at most (\d+)": lambda a, b: take
            == a
            > b
            == limit,
            r"Taking (\d+) leaves (\d+) and lets the opponent take at most (\d+), and no such take (wins|is legal)": (
                lambda a, b, c, d: is_won and (a, b, c, d == "wins") == (take, balls - take, reply, has_reply)
            ),
            r"(\d+) leaves a remainder of (\d+) when divided by (\d+)": lambda a, b, c: a == balls
            and notes_remainder(a, b, c),
            r"Taking (\d+) leaves (\d+), with a remainder of (\d+)": lambda a, b, c: (
                is_won and (a, b) == (take, balls - take) and notes_remainder(b, c)
            ),
            every
            + " is a losing pile": lambda first: (
                balls - take * is_won in alike(first)
                and not any(solution.summary(pile)[3] for pile in alike(first))
                and (balls in alike(first)) != is_won
            ),
            every
            + r" has (?:no winning take|the smallest winning take (\d+))": lambda first, a: (
                balls in alike(first) and {smallest[pile] for pile in alike(first)} == {a or 0}
            ),
        }

    def test_each_sentence_of_a_reason_is_true(self):
        random, seen = Random(1), Counter()
        bases = Game(), Game("take", "balls-2", misere=True), Game("min(2*take,5)", "balls/2"), Game("8*take")
        periods = Game("left", "balls", takes=(2, 4, 7)), Game("left", "balls", takes=(1, 4), misere=True)
        for game in (*bases, *periods, *GAMES, *ODD_GAMES, *random_games(20)):
            solution = solve(game, 70)
            for balls in 2, 3, 4, 9, 16, *random.sample(range(71), 6):
                given = random.choice([[], [], [random.randint(1, 5)], [balls]])
                text = self.balltab("query --explain", game.options(self), balls, given).out
                forms = self.forms(solution, balls, min(balls, *given or [solution.opening[balls]]), game.misere)
                self.assertEqual("Why: " in text, "has no legal take" not in flat(text), text)
                for sentence in re.findall(r"(.*?)\. ?", flat("".join(re.findall(r"Why: (.*?)\n\n", text, re.S)))):
                    form, found = next((form, found) for form in forms if (found := re.fullmatch(form, sentence)))
                    parts = [int(part) if part and part.isdigit() else part for part in found.groups()]
                    self.assertTrue(forms[form](*parts), (game, balls, given, sentence))
                    seen[form] += 1
        self.assertEqual(set(seen), set(forms))
