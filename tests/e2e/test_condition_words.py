"""A condition in words, and what balltab says of one that is mistyped."""

import re
from random import Random

from harness import Case
from reference import condition_function
from student import read_condition

SIGNS = "==", "!=", "<", "<=", ">", ">="


def random_test(random):
    """A test that has words."""
    subject, k = random.choice(["take", "left"]), random.randint(1, 6)
    whole = random.choice(["balls", str(k), "left" if subject == "take" else "2"])
    share = random.choice(["balls/2", f"balls/{k + 2}", f"{k}*balls/7"])
    size = random.choice([whole, "0", share, f"floor({share})", f"ceil({share})"])
    a, b = random.sample([subject, whole], 2)
    c, d = (name if name != "1" else "6" for name in (a, b))
    first, sign, second = random.choice(
        [(subject, random.choice(SIGNS), size)] * 3
        + [(subject, random.choice(SIGNS[:2]), size)] * 2
        + [(f"{k + 1}*{subject}", random.choice(SIGNS), random.choice(["balls", f"{k}*balls", "balls/2"]))]
        + [(f"({a} % {b})", *random.choice(["== 0", "!= 0", "> 0", "< 1", ">= 1", "<= 0"]).split())] * 2
        + [(f"gcd({c}, {d})", *random.choice(["== 1", "!= 1", "> 1", "< 2", ">= 2", "<= 1"]).split())]
        + [(f"{subject} % 2", random.choice(SIGNS[:2]), random.choice("01"))]
    )
    swapped = f"{second} {sign.translate(str.maketrans('<>', '><'))} {first}"
    forms = [f"{first} {sign} {second}", swapped] * 3 + [f"is_prime({subject})", f"is_square({subject})"]
    return random.choice(["", "", "not "]) + random.choice(forms)


def random_near_miss(random):
    """A test that is shaped like one with words, but may well mean something else."""
    terms = "take take left balls 0 1 2 3 (-1) (2*take) (take+1) (balls-1) (2*balls) floor(balls/2) floor(left/2)"
    a, b, c = (random.choice(terms.split()) for _ in range(3))
    sign, k = random.choice(SIGNS), random.randint(-1, 3)
    forms = [f"({a} % {b}) {sign} {k}", f"{k} {sign} gcd({a}, {b})", f"({a} % {b}) {sign} {c}", f"{a} {sign} {b}"]
    forms += [f"{a} {sign} {b}/2" if b != "1" else f"{a}/5 {sign} 1/10"]  # take <= 1/2 could be a share
    return random.choice(forms + [f"{a} {sign} 3*{b}/2", f"is_prime({a})", f"is_square({a})"])


class Words(Case):
    def rules(self, condition):
        return " ".join(self.balltab("query 9", ["--only-if", condition]).out.split())

    def read_back(self, condition):
        """Checks the sentence, and returns whether there is one."""
        found = re.search(r"(A take (?:must|may not) .*?) Whoever", self.rules(condition))
        if found:
            said, holds = read_condition(found[1]), condition_function(condition)
            moves = [(balls, take) for balls in range(1, 22) for take in range(1, balls + 1)]
            self.assertEqual([m for m in moves if said(*m) != holds(*m)], [], f"{condition}: {found[1]}")
        return bool(found)

    def test_each_sentence_allows_exactly_the_takes_of_its_condition(self):
        random = Random(1)
        for _ in range(700):
            forms = ["{}"] * 4 + ["{} and {}", "{} or {}", "{} or {} and {}", "{} and {} or {} and {}"]
            forms += ["{} and {} and {} and {}", "{} or {} or {} or {}", "{} and {} and {} or {}"]
            form = random.choice(forms + ["not ({} and {})", "not ({} or {})", "not (({} or {}) and {})"])
            condition = form.format(*(random_test(random) for _ in range(4)))
            self.assertTrue(self.read_back(condition), condition)

    def test_a_near_miss_gets_a_true_sentence_or_none(self):
        random = Random(1)
        self.assertIn(sum(self.read_back(random_near_miss(random)) for _ in range(1200)), range(40, 600))

    def test_the_usual_conditions(self):
        for condition, sentence in [
            ("balls % take == 0 and take < 9", "must be a divisor of the number of balls and be less than 9"),
            (
                "take == 1 or is_prime(take) and balls % take == 0",
                "must be 1, or be a prime and be a divisor of the number of balls",
            ),
            ("left == 2 or left == 1", "must leave 2 balls or 1 ball"),
            ("left == 1 or left == 2", "must leave 1 or 2 balls"),
            ("left == 0 or left == 3 or left == 1", "must leave 0, 3 balls or 1 ball"),
            ("take == 1 or take == floor(balls/2)", "must be 1 or half the pile (rounded down)"),
            ("gcd(take,balls) == 1", "must share no factor above 1 with the number of balls"),
            ("take >= balls/2", "must be at least half the pile"),
            ("is_prime(left)", "must leave a prime"),
            ("take % 2 == 1 and left > 0", "must be odd and leave at least one ball"),
            ("left % 5 != 0", "may not leave 0 or a multiple of 5"),
            ("take <= left", "must be at most the number that it leaves"),
            ("take == 1 or take == balls/2", "must be 1 or exactly half the pile"),
            ("balls % take != 0", "may not be a divisor of the number of balls"),
            ("take == 1 or take == 2 or take == 5", "must be 1, 2 or 5"),
            ("take != 3 and take != 4 and take <= 6", "must be at most 6. It may not be 3 or 4"),
            (
                "take > 1 and take < balls and balls % take == 0",
                "must be more than 1, be less than the pile, and be a divisor of the number of balls",
            ),
            ("2*take <= balls", "must be at most half the pile"),
            ("take != 3 and take != 4 or left == 0", "must be neither 3 nor 4, or leave 0 balls"),
            ("take == 1 or not is_square(left)", "must be 1, or leave neither 0 nor a square"),
        ]:
            self.assertIn(f"pile. A take {sentence}. Whoever", self.rules(condition))
            self.assertTrue(self.read_back(condition))
            for form in "header", "svg":
                text = self.balltab("build --balls 9 --format", form, ["--only-if", condition]).out
                self.assertIn(f"A take {sentence}.", " ".join(re.sub(r"<.*?>|\n \*", " ", text).split()))

    def test_a_doubtful_sentence_gives_way_to_the_formula(self):
        text = self.rules("take < left or balls == 2")
        self.assertIn("only if take < left or balls == 2. Here take is the number taken, balls is the pile", text)
        self.assertIn("left is what the move leaves", text)
        for condition in "take > 2 and (take < 5 or left == 0)", "(balls % 2)*take == 0":
            self.assertIn(f"A take is allowed only if {condition}.", self.rules(condition))
        self.assertIn("take &#60; balls-2", self.balltab("build --format svg --balls 9 --only-if t<n-2").out)

    def test_the_spellings_that_have_proofs_are_named_under_any_condition(self):
        advice = "Conditions get no proofs, so a bound is better spelled with --rule, and a fixed set of takes with"
        for condition in "take <= balls/2", "take <= 3", "is_prime(left)":
            self.assertIn(advice, " ".join(self.balltab("pattern --only-if", [condition]).out.split()))
            self.refused(["query", "1e12", "--only-if", condition], "no proved pattern", advice)
        self.assertNotIn("Conditions", self.balltab("pattern --takes squares").out)
        self.assertNotIn("Conditions", self.refused("query --takes squares 1e12").err)

    def test_piles_that_are_0_or_odd(self):
        for options, words in [
            ("--only-if 'balls % take == 0 and take < balls'", "the opener loses when the pile is 0 or odd."),
            ("--rule 1 --misere", "The opener loses when the pile is odd."),
            ("--takes 1,2 --only-if 'left > 0'", "when the pile is 0 or leaves a remainder of 1 when divided by 3."),
        ]:
            text = " ".join(self.balltab("pattern", options).out.split())
            self.assertIn(words, text)
            self.assertNotIn("Below", text)


class Slips(Case):
    def test_each_is_refused_with_what_to_type(self):
        for condition, slip, remedy in [
            ("take**2 < balls", "**", "take*take"),
            ("take^2 < balls", "^", "take*take"),
            ("take <= sqrt(balls)", "sqrt", "take*take <= balls"),
            ("take == n//2", "//", "floor(n/2)"),
            ("take <> 2", "<>", "write !="),
            ("take !== 2", "!==", "write !="),
            ("take => 2", "=>", "write >="),
            ("take =< 2", "=<", "write <="),
            ("take === 2", "===", "write =="),
            ("balls mod take == 0", "mod", "take % 3 == 1"),
            ("12 MOD take == 0", "MOD", "take % 3 == 1"),
            ("mod(balls, take) == 0", "mod", "take % 3 == 1"),
            ("take = 1 mod 3", "mod", "take % 3 == 1"),
            ("take = 1 (mod 3)", "mod", "take % 3 == 1"),
            ("take in (1,2)", "in", "take == 1 or take == 2"),
            ("t > 1 and t not in (2,3)", "not", "take != 1 and take != 2"),
            ("AND(t > 1, t < 4)", "AND", "a and b"),
            ("t > 1 and OR (t < 3, t > 5)", "OR", "a and b"),
            ("balls % take", "balls", "compare it with 0"),
            ("!(balls % take)", "(", "compare it with 0"),
            ("t > 1 and n % t and (t < 9)", "n %", "compare it with 0"),
            ("take <= 12.5% balls", "%", "0.125*balls"),
            ("take <= 50% of balls", "of", "0.5*x"),
            ("take <= 50%*balls", "*", "no percentages"),
            ("take <= (balls*50%)", ")", "no percentages"),
        ]:
            caret = f"    {condition}\n    {' ' * condition.index(slip)}^"
            self.refused(["query", 9, "--only-if", condition], "--only-if: ", remedy, caret)

    def test_a_rule_gets_only_the_remedies_that_it_can_follow(self):
        self.refused("query 9 --rule take^2", "--rule: ", "take*take")
        self.refused("query 9 --opening n//2", "--opening: ", "floor(n/2)")
        self.refused("query 9 --rule 'left mod 3'", "a % b")
        self.refused("query 9 --opening 50%balls", "no percentages")
        self.assertNotIn("write", self.refused("query 9 --rule 't ≤ 3'", "expected an operator").err)

    def test_a_pasted_formula_gives_the_files_of_its_ascii_spelling(self):
        too_long_to_spell = "".join(f" or t={k}" for k in range(1, 110))
        for option, pasted, typed in [
            ("--opening", "n−1", "n-1"),
            ("--opening", "n\u00a0–\u202f2", "n - 2"),
            ("--rule", "2×take", "2*take"),
            ("--rule", "3t÷2", "3t/2"),
            ("--only-if", "2 ≤ t and t ≠ 4 or t≥n−1", "2 <= t and t != 4 or t>=n-1"),
            ("--only-if", "t ≥ n−1" + too_long_to_spell, "t >= n-1" + too_long_to_spell),
            ("--takes", "1–3", "1-3"),
            ("--takes", "{1,\u00a04\u00a0−\u00a06, 9–}", "1,4-6,9-"),
            ("--takes", "3,1\u00a0000", "3,1000"),
        ]:
            for form in "csv", "header", "svg":
                one, other = (self.balltab("build -q --balls 20 --format", form, [option, f]) for f in (pasted, typed))
                self.assertEqual((one.out, one.err), (other.out, ""), pasted)
