"""dicetray-cli amend, through the history."""

import shutil
import unittest
from pathlib import Path

from cli_test import CliTest

TESTS = Path(__file__).parent.parent

COIN = """game "Coin"
roll coin "Toss"
dice tossed "Coins" = 2d2
value total "Heads" = count(tossed, =2)
verdict heads "Heads" good if total > 0
verdict tails "Tails" bad
"""


class AmendTest(CliTest):
    def roll(self, line, faces):
        self.cli("roll", line, "--faces", faces, "--record")

    def test_cases(self):
        lines = (TESTS / "cases/amend.tsv").read_text().splitlines()
        for line, faces, steps, expected in [row.split("\t") for row in lines[1:]]:
            with self.subTest(line=line, steps=steps):
                self.roll(line, faces)
                steps = steps.split(" ; ")
                for number, step in enumerate(steps, 1):
                    words, _, faces = step.partition(" @ ")
                    fails = expected[0] == "!" and number == len(steps)
                    result, = self.objects("amend", "--faces", faces, *words.split(),
                                           status=2 * fails)
                if fails:
                    self.assertEqual("!" + result["error"]["code"], expected)
                    continue
                found = {f"total={result['total']}"}
                found |= {f"{key}={value}" for key, value in result.get("values", {}).items()}
                found |= {"+" + key for key, is_on in result.get("flags", {}).items() if is_on}
                found.add(f"verdict={result.get('verdict', {}).get('id')}")
                found.add(f"passed={result.get('check', {}).get('passed', 0):d}")
                self.assertLessEqual(set(expected.split()), found)

    def test_an_amendment_is_a_new_entry(self):
        self.roll("Bow: 1d20+5; 1d8", "7,3")
        self.roll("1d4", "1")
        first = self.objects("history")[-1]["id"]
        hit, damage = self.objects("amend", "add", "1d6", "--entry", str(first), "--faces", "4")
        self.assertEqual((hit["total"], hit["name"], hit["parent"], damage["total"]),
                         (16, "Bow", first, 3))
        self.cli("amend", "reroll", "1", "--index", "1", "--faces", "8")

        history = self.objects("history")
        self.assertEqual([result["total"] for result in history], [16, 8, 16, 3, 1, 12, 3])
        self.assertEqual(history[0]["parent"], hit["id"])
        self.assertNotIn("parent", history[-1])
        text = self.cli("history", "--limit", "1")
        self.assertIn("12, then +1d6: 16", text)
        self.assertIn("3, then 1 die rerolled: 8", text)
        found = self.objects("history", "--search", "rerolled")
        self.assertEqual([result["total"] for result in found], [16, 8])

    def test_the_history_tells_of_the_damage_where_only_that_changed(self):
        self.roll("dnd.attack(5, 15, 1d8+3)", "7")
        self.cli("amend", "add", "1d4", "--faces", "3,2")
        self.cli("amend", "reroll", "3", "--faces", "8")
        self.assertIn("Miss (12), then +1d4: Hit (15, 5 damage), "
                      "then 1 die rerolled: Hit (11 damage)", self.cli("history", "--limit", "1"))

    def test_odds_throw_nothing(self):
        self.roll("dnd.attack(5, 15, 1d8+3)", "7")
        odds, = self.objects("amend", "add", "1d6", "--odds")
        self.assertAlmostEqual(odds["verdicts"]["hit"], 4 / 6)
        self.assertAlmostEqual(odds["means"]["damage"], 4 / 6 * 7.5)
        self.roll("dnd.attack(5, 15, 1d8+3)", "12,6")
        odds, = self.objects("amend", "reroll", "1", "--odds")
        self.assertAlmostEqual(odds["means"]["damage"], 10 / 20 * 9 + 1 / 20 * 13.5)
        self.roll("yacht", "6,6,6,6,1")
        odds, = self.objects("amend", "again", "5", "--odds")
        self.assertAlmostEqual(odds["verdicts"]["five"], 1 / 6)
        self.assertEqual(len(self.objects("history")), 3)

    def test_each_half_of_doubled_damage_has_its_own_dice(self):
        self.roll("dnd.attack(5, 15, 2d4kh1)", "12,4,4")
        odds, = self.objects("amend", "reroll", "1", "--odds")
        self.assertAlmostEqual(odds["means"]["damage"], 10 / 20 * 4 + 1 / 20 * (4 + 3.125))
        self.cli("amend", "reroll", "1", "--faces", "20,1,1")
        odds, = self.objects("amend", "add", "1", "--odds")
        self.assertAlmostEqual(odds["means"]["damage"], 5)

    def totals(self, *arguments):
        return [result["total"] for result in self.objects("amend", *arguments)]

    def test_critical(self):
        self.roll("Bow: 1d20+7; 1d8+4; 1d6; 2", "20,3,5")
        self.assertEqual([odds["mean"] for odds in self.objects("amend", "critical", "--odds")],
                         [3 + 4.5 + 4, 5 + 3.5])
        self.cli("amend", "critical", "--faces", "8", status=2)
        self.assertEqual(self.totals("critical", "--faces", "2"), [27, 9, 7, 2])
        self.cli("amend", "critical", status=2)
        self.cli("amend", "critical", "--index", "1", status=2)
        self.assertEqual(len({result["id"] for result in self.objects("history")}), 3)

        self.roll("2#1d20 vs AC 10; 2#1d8", "12,20,1,2")
        self.assertEqual(self.totals("critical", "--faces", "5"), [12, 20, 1, 7])
        self.assertEqual(self.totals("critical", "--index", "2", "--faces", "3"), [12, 20, 4, 7])
        self.roll("Axe: 1d20; 1d12", "19,4")
        self.assertEqual(self.totals("critical", "--faces", "6"), [19, 10])
        self.roll("2d6+3", "1,2")
        self.assertEqual(self.totals("critical", "--faces", "3,4"), [13])
        self.roll("1d4; 2d6", "3,1,2")
        self.cli("amend", "critical", status=2)
        self.assertEqual(self.totals("critical", "--index", "1", "--faces", "3,4"), [3, 10])
        self.roll("dnd.attack(5, 15, 1d8+3)", "20,6,6")
        self.cli("amend", "critical", status=2)

    def test_adding_to_damage(self):
        self.roll("dnd.attack(5, 15, 1d8+3)", "12,6")
        result, = self.objects("amend", "add", "1d6", "--damage", "--faces", "4")
        self.assertEqual((result["total"], result["values"]["damage"]), (17, 13))
        self.roll("Bow: 1d20+7; 1d8+4", "10,3")
        self.assertEqual(self.totals("add", "2", "--damage"), [17, 9])
        self.cli("amend", "reroll", "1", "--damage", status=2)
        for line, faces in ("1d20", "5"), ("blades 1", "4"):
            self.roll(line, faces)
            self.cli("amend", "add", "2", "--damage", status=2)

    def test_adding_to_a_count(self):
        self.roll("2d10>=8", "9,1")
        result, = self.objects("amend", "add", "1d10>=8", "--faces", "9")
        self.assertEqual((result["total"], result["hints"]), (2, []))
        self.roll("2d10>=8", "9,1")
        result, = self.objects("amend", "add", "1d10", "--faces", "9")
        self.assertEqual((result["total"], len(result["hints"])), (10, 1))

    def test_a_deleted_game_keeps_its_rules(self):
        self.cli("games", "import", "-", stdin=COIN)
        self.roll("coin", "1,1")
        self.cli("games", "delete", "coin")
        self.cli("games", "import", "-", stdin=COIN.replace("> 0", "> 1"))
        result, = self.objects("amend", "reroll", "2", "--faces", "2")
        self.assertEqual(result["verdict"]["id"], "heads")

    def test_every_roll_of_format_1(self):
        (self.home / "dicetray").mkdir()
        shutil.copy(TESTS / "history/formats/1.db", self.home / "dicetray/dicetray.db")
        for before in self.objects("history"):
            with self.subTest(before["expression"]):
                after = self.objects("amend", "add", "1", "--entry", str(before["id"]),
                                     "--index", str(before["index"]))[before["index"]]
                self.assertAlmostEqual(after["total"], before["total"] + 1)
                self.assertEqual(after["dice"], before["dice"])

    def test_refusals(self):
        self.cli("amend", "reroll", "1", status=2)
        self.roll("cthulhu", "70,3")
        for words in "add 2", "reroll", "reroll 0", "reroll x", "benny", "reroll 1 --index 1":
            self.cli("amend", *words.split(), status=2)
        self.cli("amend", "push", "--entry", "99", status=2)
        self.cli("amend", "push", "--faces", "0,1,1", status=2)
        self.assertEqual(len(self.objects("history")), 1)


if __name__ == "__main__":
    unittest.main()
