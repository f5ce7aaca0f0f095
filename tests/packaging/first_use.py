"""What anyone does first with an installed copy, in a Flatpak or not."""

import json

from driver import WindowTest, wait


class FirstUse(WindowTest):
    def recorded_totals(self):
        lines = self.app.cli("history", "--format", "json").splitlines()
        return [json.loads(line)["total"] for line in lines]

    def test_the_command_line_rolls(self):
        total = self.app.cli("roll", "--faces", "6,5,1,4", "--format", "total", "4d6v + 3")
        self.assertEqual(total, "18\n")

    def test_files_arrive_on_standard_input(self):
        found = self.app.cli("scan", "--format", "json", "-", input="Hit: 7 (2d4 + 2) damage.")
        self.assertEqual(json.loads(found)["roll"], "2d4+2")

    def test_the_window_rolls_and_shares_its_history(self):
        self.app.cli("roll", "--record", "--faces", "3", "d6 + 700")
        app = self.start()
        app.find("703", "label")

        app.find("Dice expression", "entry").wait_focus()
        app.type("5d1 + 800\n")
        app.find("805", "label")
        app.find("d20", "button").activate()
        wait("three recorded rolls", lambda: len(self.recorded_totals()) == 3)
        self.assertIn(self.recorded_totals()[0], range(1, 21))

        app.restart()
        app.find("805", "label")
