"""`dicetray-cli odds`. The program's path is the first argument."""

import json
import subprocess
import sys
import unittest

PROGRAM = sys.argv.pop(1)


def run(*arguments, input="", status=0):
    done = subprocess.run([PROGRAM, "odds", *arguments], input=input, capture_output=True,
                          encoding="utf-8")
    assert done.returncode == status, done.stderr
    return done.stdout


def answers(*arguments, **options):
    return [json.loads(line) for line in run("--format=json", *arguments, **options).splitlines()]


class Json(unittest.TestCase):
    def test_every_field(self):
        self.assertEqual(answers("Coins: 2d2"), [{
            "line": 1, "index": 0, "count": 1, "expression": "2d2", "name": "Coins",
            "kind": "sum", "exact": True, "min": 2, "max": 4, "mean": 3,
            "stddev": 0.7071067811865476, "omitted": 0, "failing": 0, "hints": [],
            "outcomes": [[2, 0.25], [3, 0.5], [4, 0.25]],
        }])

    def test_one_object_for_each_roll(self):
        check, repeated = answers("1d4+@x vs 5; 6#1d2", "--var", "x=1")
        self.assertEqual(check["outcomes"], [[0, 0.75], [1, 0.25]])
        self.assertEqual((repeated["index"], repeated["count"], repeated["max"]), (1, 2, 2))

    def test_an_endless_tail_is_reported(self):
        odds, = answers("-1d6!")
        self.assertEqual((odds["min"], odds["max"], odds["exact"]), (None, -1, True))
        self.assertTrue(0 < odds["omitted"] < 1e-12)
        self.assertAlmostEqual(sum(p for _, p in odds["outcomes"]) + odds["omitted"], 1, 14)

    def test_an_estimate_is_marked(self):
        odds, = answers("1d1000000000")
        self.assertEqual((odds["exact"], odds["samples"]), (False, 100000))

    def test_failing_throws_are_not_hidden(self):
        odds, = answers("1/(1d2-1)")
        self.assertEqual((odds["failing"], odds["outcomes"]), (0.5, [[1, 0.5]]))

    def test_a_bad_line_gets_only_its_error(self):
        first, second, third = answers("-", input="2d6+\n1d6; 1/(1d1-1)\n1d2\n", status=2)
        self.assertEqual(first["error"]["code"], "syntax")
        self.assertEqual(second["error"]["code"], "math")
        self.assertEqual((third["line"], third["mean"]), (3, 1.5))


class Text(unittest.TestCase):
    def test_chart(self):
        self.assertEqual(run("2d2").splitlines(), [
            "2d2",
            "2 to 4, average 3",
            "Standard deviation 0.71",
            "",
            "  Result  Exactly  At Least  At Most",
            "       2      25%      100%      25%  " + "█" * 18,
            "       3      50%       75%      75%  " + "█" * 36,
            "       4      25%       25%     100%  " + "█" * 18,
        ])

    def test_a_wide_roll_is_binned(self):
        lines = run("1000d6").splitlines()
        self.assertLess(len(lines), 50)
        self.assertLessEqual(max(map(len, lines)), 80)
        self.assertEqual(lines[1], "1000 to 6000, average 3500")
        self.assertIn("3500–3509", "".join(lines))

    def test_a_name_cannot_drive_the_terminal(self):
        self.assertNotIn("\x1b", run("1d2 # \x1b[2J"))


if __name__ == "__main__":
    unittest.main()
