"""A file as people type it is read as it was meant, or refused."""

from collections import Counter
from random import Random

from harness import Case
from typed import STOPS, add_comments, type_any


class Typing(Case):
    def build(self, typed):
        done = self.balltab(typed.command, input=typed.text().encode(), status=None)
        self.assertIn(done.returncode, (0, 2), typed.text())
        return done

    def test_seeded_files(self):
        random, outcomes = Random(1), Counter()
        for _ in range(1500):
            typed = type_any(random)
            commented = add_comments(random, typed)
            done, with_comments = self.build(typed), self.build(commented)
            if typed.is_plain():
                self.assertEqual((done.out, done.err), (typed.meaning, ""), typed.text())
            if not typed.is_sound():
                self.assertIn(done.out, (typed.meaning, ""), typed.text())
            if not typed.is_sound() and not commented.is_sound():
                self.assertIn(with_comments.out, (typed.meaning, ""), commented.text())
            if done.out:
                self.assertIn(with_comments.out, (done.out, ""), commented.text())
            elif typed.habit in STOPS and "\t" in typed.text():
                self.assertRegex(done.err, r"\btabs\b", typed.text())
            outcomes[typed.habit, done.out == typed.meaning] += 1
            outcomes["misread"] += done.out not in (typed.meaning, "")
            outcomes["refused for a comment"] += bool(done.out) and not with_comments.out
        self.assertLess(outcomes.pop("misread"), 15)
        self.assertLess(outcomes.pop("refused for a comment"), 15)
        self.assertEqual(len(outcomes), 12, outcomes)
        self.assertGreater(min(outcomes.values()), 10, outcomes)
