"""Odds beside the entry, under a result, and in the Odds view."""

import re

from driver import WindowTest, wait


class Odds(WindowTest):
    def open(self, faces=None, **options):
        app = self.start(size=(960, 700), arguments=["--faces", faces] if faces else [], **options)
        self.entry = app.find("Dice expression")
        app.find("Odds", "page tab").click()
        app.find("What Are the Odds?", "label")
        self.entry.click()
        return app

    def enter(self, line):
        self.entry.text = line
        self.app.find(line, "label")

    def wait_row(self, *cells):
        def has_row():
            table = self.app.find("Table of odds")
            names = [node.name for node in table.walk() if not node.children and node.name]
            return any(tuple(names[i:i + len(cells)]) == cells for i in range(len(names)))

        wait(f"a row {cells}", has_row)

    def test_the_tray_follows_the_line_and_the_roll(self):
        app = self.start(arguments=["--faces", "3,17"])
        app.type("2d20kh1+5")
        summary = app.find("6 to 25, average 18.83", "label")
        below = app.find("d20", "button").box
        app.type("\n")
        app.find("Higher than 64% of such rolls", "label")

        app.type("1d20+5 vs 15")
        summary.wait_text("55% chance of success")
        app.type("+")
        summary.wait_text("")
        self.assertEqual(app.find("d20", "button").box, below)

    def test_an_estimate_is_marked_everywhere(self):
        app = self.open(faces="500000000")
        app.type("1d1000000000\n")
        app.find("Estimate: higher than 50% of such rolls", "label")
        app.find(re.compile("this is an estimate from 100000 throws"), "label")
        app.find(re.compile(r"^≈(49\.\d|50(\.\d)?)%$"), "label")
        summary = re.compile("^Estimate: 1 to 1000000000, average ≈")
        wait("both summaries", lambda: len(app.find_all(summary, "label")) == 2)

    def test_a_check_sets_the_target(self):
        app = self.open()
        self.enter("1d20+5 vs 15")
        app.find("55%", "label")
        target = app.find("Target")
        target.wait_text("15")

        target.text = "25"
        app.find("5%", "label")
        target.text = "26"
        app.find("0%", "label")

    def test_the_chart_is_read_by_pointer_and_keyboard(self):
        app = self.open()
        self.enter("2d6")
        app.find("Chart of odds").hover(x=60)
        app.find("2: 2.78%", "label")

        app.find("At Least", "button").click()
        app.find("Target").click(x=4)
        app.key("shift+Tab", "shift+Tab")
        app.find("≥7: 58.33%", "label")
        app.key("Right")
        app.find("≥8: 41.67%", "label")
        app.key("End", "Return")
        app.find("Target").wait_text("12")

    def test_the_table_marks_the_last_roll(self):
        app = self.open(faces="4,5")
        app.type("2d6\n")
        app.find("Show as Table", "button").click()
        self.wait_row("9 (rolled)", "11.11%")
        app.find("At Most", "button").click()
        self.wait_row("≤9 (rolled)", "83.33%")
        self.entry.text = "3d6"
        self.wait_row("≤10", "50.00%")

    def test_three_rolls_can_be_pinned(self):
        app = self.open()
        for line in ("1d12+4", "1d4", "1d6"):
            self.enter(line)
            pin = app.find("Pin to Compare", "button")
            pin.click()
            app.find(f"Unpin {line}", "button")

        self.enter("2d6+3")
        wait("no room for a fourth", lambda: "sensitive" not in pin.states)
        app.find("Show as Table", "button").click()
        self.wait_row("6", "5.56%", "8.33%", "0%", "16.67%")

        app.find("Unpin 1d4", "button").click()
        app.wait_gone("Unpin 1d4")
        wait("room again", lambda: "sensitive" in pin.states)

    def test_the_view_follows_a_preset_and_then_the_entry_again(self):
        app = self.open()
        self.enter("3d6")
        app.find("d20", "button").click()
        app.find("1 to 20, average 10.5", "label")
        app.type("+1")
        app.wait_gone("1 to 20, average 10.5")
        self.entry.text = ""
        app.find("1 to 20, average 10.5", "label")

    def test_each_roll_of_a_line_has_its_turn(self):
        app = self.open()
        self.entry.text = "1d20; 2d4"
        app.find("1/2", "button").click()
        app.find("2 to 8, average 5", "label")
