"""Games in dicetray-cli: the line, its JSON, and the user's own games."""

import csv
import io
import unittest

from cli_test import CliTest

COIN = """game "Coin"
roll coin "Toss"
input coins "Coins" 1..9 = 1
dice tossed "Coins" = (coins)d2
value total "Heads" = count(tossed, =2)
verdict heads "Heads up" good if total > 0
verdict tails "Tails" bad
"""

MIRA = """[Set]
Name = Mira
[Variables]
dex = 4
[Rolls]
Bow = dnd.attack(@dex+3, damage=1d8+@dex)
Prowl = blades @dex
Fate = 1d6
"""


class GamesTest(CliTest):
    def check_lines(self, cases, *options):
        """Each line is its expression, with ? for a hint; or !, its error and its first fix."""
        answers = self.objects("explain", "-", *options, status=2, stdin="\n".join(cases))
        for (line, expected), answer in zip(cases.items(), answers, strict=True):
            with self.subTest(line):
                error = answer.get("error")
                self.assertEqual(" ".join(["!" + error["code"], *error["fixes"][:1]]) if error
                                 else answer["expression"] + "?" * bool(answer["hints"]), expected)

    def test_lines(self):
        self.check_lines({
            "blades 3": "blades.action(3)",
            "Blades (3) # Prowl": "blades.action(3)",
            "Prowl: 2#blades(@n+1)": "blades.action(3)",
            "/r vampire 7 hunger 2 difficulty=@n": "vampire(7, hunger=2, difficulty=2)",
            "fate + 2": "fate(2)",
            "cthulhu 50 -1 hard": "cthulhu(50, bonus=-1, hard)",
            "pbta adv": "pbta(0, adv)",
            "pbta (adv)": "pbta(0, adv)",
            "dnd.attack(+7, 16, max(1, 1d4)) with advantage":
                "dnd.attack(7, ac=16, damage=max(1, 1d4), adv)",
            "onering(3, weary=yes, mode=dis)": "onering(3, dis, weary)",
            "yacht": "yacht()",

            "Vampire 2d6": "2d6?",
            "Fate (1d6)": "1d6?",
            "savage d8": "1d8?",
            "1d100<=60 hard": "1d100<=60[hard]?",

            "baldes 3": "!unknown-name blades 3",
            "dnd.atack(5)": "!unknown-name dnd.attack(5)",
            "vampire(5, hungr=2)": "!unknown-name vampire(5, hunger=2)",
            "pbta(mode=avd)": "!unknown-name pbta(mode=adv)",
            "blades(n)": "!unknown-name blades(@n)",
            "vampire(5, 6)": "!impossible",
            "blades(1d4)": "!impossible",
            "blades(1.5)": "!impossible",
            "blades(1, 2)": "!syntax",
            "blades(3": "!syntax blades(3)",
            "blades(3)+1": "!syntax",
            "1d6+blades(3)": "!syntax",
            "fate 1 + 2": "!syntax",
            "dnd.attack(+7 to hit)": "!syntax",
            "vampire(5, pool=6)": "!ambiguous",
            "vampire(hunger=2, 5)": "!ambiguous",
        }, "--var", "n=2")

    def test_saved_rolls(self):
        self.cli("sets", "import", "-", stdin=MIRA)
        self.check_lines({
            "Bow adv + 1d4 vs AC 16": "dnd.attack(4+3+1d4, ac=16, damage=1d8+4, adv)?",
            "Bow ac=12 dex=0": "dnd.attack(0+3, ac=12, damage=1d8+0)",
            "Prowl dex=1": "blades.action(1)",
            "fate +2": "1d6+2",
            "fate(2)": "fate(2)",
            "Bow*2": "!syntax",
            "Bow<=12": "!syntax",
            "Prowl+1": "!impossible",
            "Prowl vs 4": "!impossible",
        }, "--set", "Mira")

    def test_json_and_history(self):
        line = "shadowrun(3)"
        rolled, = self.objects("roll", line, "--faces", "1,1,5", "--record")
        expected = {"kind": "game", "game": "shadowrun", "total": 1, "flags": {"glitch": True},
                    "verdict": {"id": "success", "text": "Success", "tone": "good"},
                    "values": {"total": 1}}
        self.assertEqual({key: rolled[key] for key in expected}, expected)
        self.assertEqual(len({die["pool"] for die in rolled["dice"]}), 1)

        symbols, = self.objects("roll", "genesys(1, difficulty=0)", "--faces", "7", "--record")
        self.assertEqual(symbols["dice"][0]["symbols"], ["success", "advantage"])
        for stored, fresh in zip(self.objects("history"), [symbols, rolled], strict=True):
            del fresh["line"]
            self.assertEqual({key: stored[key] for key in fresh}, fresh)

        self.assertEqual([r["text"] for r in self.objects("history", "--search", "glitch")], [line])
        rows = list(csv.DictReader(io.StringIO(self.cli("history", "--format", "csv"))))
        self.assertEqual([row["verdict"] for row in rows], ["success", "success"])

    def test_odds(self):
        odds, = self.objects("odds", "blades 1")
        self.assertEqual((odds["kind"], odds["exact"], odds["mean"]), ("game", True, 3.5))
        self.assertAlmostEqual(odds["verdicts"]["partial"], 1 / 3)
        self.assertAlmostEqual(odds["means"]["total"], 3.5)
        self.assertRegex(self.cli("odds", "blades 1"), r"Failure +50%")

    def test_own_game(self):
        self.cli("roll", "Fireball 8d6; max(1, 2); blades 2")
        file = self.home / "coin.game"
        file.write_text(COIN)
        self.assertIn("Heads up", self.cli("roll", "coin 2", "--faces", "1,2", "--game", file))
        self.assertEqual(list(self.home.iterdir()), [file])

        self.cli("roll", "coin", status=2)
        self.cli("games", "import", file)
        self.cli("games", "import", file, status=2)
        self.assertEqual(self.cli("games", "show", "coin"), COIN)
        self.assertEqual(len(self.objects("games")), 38 + 1)
        self.cli("roll", "coin (2)", "--faces", "1,2", "--record")

        self.cli("games", "delete", "coin")
        self.cli("roll", "coin", status=2)
        self.assertIn("Heads up", self.cli("history"))

    def test_a_game_and_a_batch_of_rolls_are_copied_at_once(self):
        self.cli("roll", "1d6", "--record")
        self.cli("games", "import", "-", stdin=COIN)
        (self.home / "dicetray/dicetray.db").write_bytes(b"")
        self.assertEqual(self.cli("games", "show", "coin"), COIN)

        self.cli("roll", "-", "--record", stdin="coin\n" * 100)
        (self.home / "dicetray/dicetray.db").write_bytes(b"")
        self.assertEqual(len(self.objects("history")), 101)

    def test_faulty_game(self):
        error, = self.objects("games", "import", "-", stdin=COIN.replace("tossed,", "tosed,"),
                              status=2)
        self.assertIn("Line 5", error["error"]["message"])
        self.cli("games", "import", "-", stdin=self.cli("games", "show", "fate"), status=2)


if __name__ == "__main__":
    unittest.main()
