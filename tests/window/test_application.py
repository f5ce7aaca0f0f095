"""The window as a whole: its layout, its dialogs, and how it starts and ends."""

import re
import sqlite3
import subprocess
from contextlib import closing

from driver import WindowTest, wait


def database_path(app):
    return app.home / ".local/share/dicetray/dicetray.db"


class Starting(WindowTest):
    def test_a_second_start_hands_over_its_file(self):
        app = self.start()
        (app.home / "cave.md").write_text("The fall costs 2d6 damage.\n")
        app.launch_again("cave.md")
        wait("the note", lambda: any("The fall" in n.text for n in app.find_all(role="entry")))
        self.assertEqual(len(app.children), 1)

    def test_a_seed_is_refused_while_it_runs(self):
        app = self.start()
        with self.assertRaises(subprocess.CalledProcessError) as caught:
            app.launch_again("--seed", "1")
        self.assertEqual(caught.exception.returncode, 2)

    def test_the_size_and_the_view_are_remembered(self):
        app = self.start(size=(900, 640))
        app.key("ctrl+shift+o")
        wait("the odds", lambda: "selected" in app.find("Odds", "page tab").states)
        app.restart()
        self.assertEqual(app.size, (900, 640))
        self.assertIn("selected", app.find("Odds", "page tab").states)
        app.find("Dice expression", "entry").wait_focus()


class Layout(WindowTest):
    def test_a_narrow_window_shows_the_tray_first_and_the_rest_one_tap_away(self):
        app = self.start(size=(360, 640))
        app.type("400+21\n")
        wait("the tray", lambda: "selected" in app.find("Tray", "page tab").states)
        for name in ("d4", "d100", "4d6 Drop Lowest", "Roll", "Copy"):
            box = app.find(name, "button").box
            self.assertTrue(0 <= box.x and box.x + box.width <= 360, name)

        app.find("History", "page tab").click()
        row = app.find(role="list").find("421", "label")
        self.assertLessEqual(row.box.x + row.box.width, 360)
        app.key("ctrl+l")
        wait("the tray", lambda: "selected" in app.find("Tray", "page tab").states)
        app.find("Dice expression", "entry").wait_focus()

        app.resize(960, 700)
        app.wait_gone("Tray", "page tab")
        self.assertIn("selected", app.find("History", "page tab").states)

    def test_it_fits_a_phone_with_large_text_from_right_to_left(self):
        app = self.start(size=(360, 640), large_text=True, rtl=True, high_contrast=True)
        app.type("6#4d6kh3\n")
        first, last = app.find("d4", "button").box, app.find("d100", "button").box
        self.assertTrue(0 <= last.x < first.x and first.x + first.width <= 360)

    def test_the_names_of_presets_wrap_when_they_do_not_fit(self):
        def boxes():
            return [app.find(name, "button").box
                    for name in ("Advantage", "Disadvantage", "4d6 Drop Lowest")]

        app = self.start(size=(1000, 900), large_text=True)
        self.assertEqual(len({box.y for box in boxes()}), 1)

        app.resize(360, 900)
        app.find("Tray", "page tab")
        advantage, disadvantage, scores = boxes()
        self.assertEqual(advantage.y, disadvantage.y)
        self.assertGreater(scores.y, advantage.y)
        self.assertEqual((scores.x, scores.x + scores.width),
                         (advantage.x, disadvantage.x + disadvantage.width))


class Dialogs(WindowTest):
    def test_the_shortcuts_are_listed(self):
        app = self.start()
        n_presets = len(app.find_all("4d6 Drop Lowest", "label"))
        app.key("ctrl+question")
        app.find("Roll a critical hit")
        # The last row, beside the preset of that name.
        wait("every row", lambda: sum(node.role == "label" and node.name == "4d6 Drop Lowest"
                                      for node in app.walk()) > n_presets)
        app.screenshot("shortcuts")
        app.key("Escape")
        app.wait_gone("Roll a critical hit")

    def test_about(self):
        app = self.start()
        app.find("Main Menu", "button").click()
        app.find("About Dice Tray", "menu item").click()
        app.find(re.compile(r"^\d+\.\d+\.\d+$"))


class Saving(WindowTest):
    def test_a_roll_just_before_the_end_is_saved(self):
        app = self.start()
        app.type("400+21\n")
        app.find("Result").find("421", "label")
        app.process.terminate()
        self.assertEqual(app.process.wait(), 0)
        self.assertIn("421", app.cli("history"))

    def test_it_asks_before_losing_a_roll(self):
        self.app.cli("roll", "--record", "1d6")
        app = self.start()
        with closing(sqlite3.connect(database_path(app))) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            app.type("400+21\n")
            app.find(re.compile("not saved yet"), "label")
            app.key("ctrl+q")
            app.find("Quit Anyway", "label")
            app.find("Cancel", "label").click()
            app.wait_gone("Quit Anyway", "label")
        app.wait_gone(re.compile("not saved yet"), "label")
        self.assertIn("421", app.cli("history"))

    def test_quitting_anyway(self):
        self.app.cli("roll", "--record", "1d6")
        app = self.start()
        with closing(sqlite3.connect(database_path(app))) as other_program:
            other_program.execute("BEGIN IMMEDIATE")
            app.type("400+21\n")
            app.key("ctrl+w")
            app.find("Quit Anyway", "label").click()
            wait("the end", lambda: app.process.poll() == 0)

    def test_it_says_where_a_damaged_file_went(self):
        path = database_path(self.app)
        path.parent.mkdir(parents=True)
        path.write_text("This is no database. " * 100)
        app = self.start()
        banner = app.find(re.compile("damaged"), "label")
        set_aside = [file for file in path.parent.iterdir() if b"no database" in file.read_bytes()]
        self.assertIn(set_aside[0].name, banner.text)
        app.find("Dismiss", "button").click()
        app.wait_gone(re.compile("damaged"), "label")
