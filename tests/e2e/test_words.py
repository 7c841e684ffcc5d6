"""What pattern and show say in words, against the table and the reference."""

import re
from random import Random
from types import SimpleNamespace

import student
from harness import Case
from reference import GAMES, ODD_GAMES, Game, as_typed, function, random_games, random_ladders, random_rises, solve

TAKES = "@ @,@ @,@,@,1# @-2# 2#-4# @,1#- squares powers-of-1@".split()
RULES = """# left take 2*take @*take @*take/@ (@*take+#)/@ take+#-# min(@*take,#*@) min(2*take,@000) max(1,take/@)
    ceil(1.@*take) take*take/@ @-take (@*left+#)/@ left/2 left/@-# left-@00 3*left/2-@""".split()
ODD_RISES = "max(left/20,left-2000)", "max(left/3,left/2-100)", "min(left/5,2000)", "(left-left%2)/2"
OPENINGS = "balls-1 balls-1 balls-# # balls/@ balls%3 balls".split()


PERIODS = (
    Game("left", "balls%3", takes=(2, 4, 7)),
    Game("left", "balls", takes=(2, 4, 7), misere=True),
    Game("left", "balls", takes=(3, 5)),
    Game("4", "4"),
    Game("4", "2", misere=True),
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
        rule = as_typed(rule) if "left" not in rule else rule
        options = ["--takes", takes, "--rule", rule, "--opening", opening] + ["--misere"] * (random.random() < 0.25)
        limit, first = function(rule, "take, left=0"), function(opening, "balls")
        yield options, SimpleNamespace(
            rule=limit, opening=lambda n, first=first: max(0, min(first(n), n)), misere="--misere" in options
        )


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

    def test_the_losing_piles_of_wider_ladders_in_words(self):
        forms = set()
        odd = [Game(rule, opening) for rule in ODD_RISES for opening in (rule.replace("left", "balls"), "balls/4")]
        for game in (*random_rises(150), *odd):
            options, opening = game.options(self), function(game.opening, "balls")
            known = SimpleNamespace(
                rule=function(game.rule, "take, left"),
                opening=lambda n, opening=opening: max(0, min(opening(n), n)),
                misere=game.misere,
            )
            for statement in self.statements(options):
                with self.subTest(game):
                    if not statement.startswith("No pattern") and self.check_statement(statement, options, known):
                        forms.update(re.findall("if there is|first larger|first move|x from|is x|only when", statement))
        self.assertEqual(len(forms), 6, forms)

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
        checked = set()
        for game in (*GAMES, *ODD_GAMES, *PERIODS, *random_games(60), *random_ladders(40), *random_rises(60)):
            text, solution = flat(self.balltab("pattern --balls 5000", game.options(self)).out), solve(game, 90)
            positions = solution.positions_in_play()
            if not any(solution.legal_takes(*position) for position in positions):
                # Intervals cannot show that an opening such as balls-max(balls,1) is always 0.
                is_plain_to_see = game.opening.count("balls") <= 1
                self.assertTrue("How to play" not in text or not is_plain_to_see and "If you may" in text, game)
            if student.advised_take(text, 0, solution.next_limit) is None:
                continue
            kinds = r"How to play: (divide|look|take down to the nearest .|leave the opponent (one|a pile|a m))"
            checked.add(re.search(kinds, text)[0])
            advice = [student.advised_take(text, balls, solution.next_limit) for balls in range(91)]
            for balls, limit in positions:
                wanted = min(solution.winning_takes(balls, limit), default=0)
                # Told to make a take, and not warned about the limit, the student makes it even if it is illegal.
                is_held_back = advice[balls] > limit and re.search("If you may not|a multiple of \\d+\\. After", text)
                self.assertEqual(0 if is_held_back else advice[balls], wanted, (game, balls, limit))
            if re.search("How to play: (divide|look)", text):
                self.assertLessEqual(max(advice), max(limit for _, limit in positions), text)
        self.assertEqual(len(checked), 7)

    def test_misere_advice_never_discourages_a_player_who_cannot_move(self):
        self.assertIn(
            "pile 0 or 1: you cannot move, and so win", self.balltab("pattern --takes 2,5 --opening n%4 --misere").out
        )
        warned = 0
        for options, game in varied_games(120):
            text = flat(self.balltab("pattern --balls 600", options, "--misere").out)
            self.assertNotIn("no take wins", text, options)
            if "If you may not" in text:
                warned += 1
                self.assertIn("unless you have no legal take: then you have won.", text, options)
        self.assertGreater(warned, 30)

    def test_answering_k_with_the_rest_of_the_period_keeps_the_win(self):
        for game in Game("3", "3"), Game("3", "3", misere=True), Game("5", "2"), Game("9", "9", (1, 2), misere=True):
            text, solution = flat(self.balltab("pattern", game.options(self)).out), solve(game, 90)
            total = int(re.search(r"After that, answer a take of k with (\d+) - k\.", text)[1])
            for balls in range(total + 1, 91):
                left = balls - student.advised_take(text, balls)
                is_won = total < left < balls < left + total
                for take in solution.legal_takes(left, solution.next_limit(1, left)) * is_won:
                    limit = solution.next_limit(take, left - take)
                    self.assertIn(total - take, solution.winning_takes(left - take, limit))

    def test_advice_covers_the_first_move_unless_the_opening_is_wider_than_the_proof(self):
        self.assertIn("How to play: divide", self.balltab("pattern --takes squares --rule 9").out)
        said = self.balltab("pattern --takes squares --rule 9 --opening n").out
        self.assertIn("How to play after the first move:", said)

    def test_ladders_have_their_plain_names(self):
        for rule in "floor(left/2)", "(left-left%2)/2", "left-ceil(left/2)", "max(0,left/2)":
            self.assertIn("is one less than a power of 2.", flat(self.balltab("pattern --rule", [rule]).out))
        self.assertIn("0 or a power of 2", flat(self.balltab("pattern --rule (left-1)/2").out))
        self.assertIn("at most a third of the pile.", flat(self.balltab("query --rule left/3 9").out))
        self.assertIn("at most 2/5 of the pile.", flat(self.balltab("query --rule 0.4*left 9").out))

    def test_every_proved_pattern_says_how_to_play(self):
        proved = 0
        for options, _ in varied_games(80):
            text = flat(self.balltab("pattern --balls 600", options).out)
            if self.ask("pattern --balls 600", options)["proved"]:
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
        answer = self.ask("pattern --takes powers-of-2,powers-of-3")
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
