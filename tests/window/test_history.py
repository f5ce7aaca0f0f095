"""The History view."""

import csv
import json
import re
import sqlite3
from pathlib import Path

from driver import WindowTest, wait, x11
from driver.waiting import TIMEOUT


class HistoryTest(WindowTest):
    def record(self, line, faces):
        self.app.cli("roll", "--record", "--faces", faces, line)

    def record_many(self, count):
        lines = "".join(f"Shot {number}: {number}+0d6\n" for number in range(1, count + 1))
        self.app.cli("roll", "--record", "-", input=lines)

    def saved(self):
        lines = self.app.cli("history", "--format", "json").splitlines()
        return [json.loads(line)["total"] for line in lines]

    def wait_saved(self, totals):
        wait(f"{totals} to be saved", lambda: self.saved() == totals)

    @property
    def database(self):
        return self.app.home / ".local/share/dicetray/dicetray.db"

    @property
    def rows(self):
        return self.app.find("Past rolls")

    def row(self, name):
        return self.rows.find(name, "list item")

    def wait_rows(self, *names):
        wait(f"the rows {names}",
             lambda: tuple(row.name for row in self.rows.find_all(role="list item")) == names)

    def choose(self, item):
        self.app.find("History Menu", "button").click()
        self.app.find(item, "menu item").activate()

    def save_as(self, path):
        name = wait("the file's name", lambda: next(
            (entry for entry in self.app.find_all(role="entry")
             if entry.text.endswith(path.suffix)), None))
        name.text = str(path)
        self.app.find(re.compile("^(_Save )?Save$"), "button").activate()


class Rows(HistoryTest):
    def test_a_roll_is_listed_explained_and_kept(self):
        app = self.start(arguments=["--faces", "3,17"])
        app.find("No Rolls Yet", "label")
        app.type("D&D <b>: 2d20kh1+5\n")
        row = self.row("D&D <b>: 22")
        self.assertEqual(row.labels(), ["Today", "D&D <b>", "2d20kh1 [3, 17] + 5", "22"])
        tooltip = app.tooltip(row)
        for part in ("2d20kh1+5", "two d20", "[3, 17]", "17 + 5 = 22"):
            self.assertIn(part, tooltip)

        app.restart()
        self.assertEqual(app.tooltip(self.row("D&D <b>: 22")), tooltip)

    def test_a_line_is_one_row_with_a_label_for_each_total(self):
        self.record("Longbow: 1d20+7; 1d8", "20,3")
        self.record("6#1d6", "1,2,3,4,5,6")
        self.record("1d20 vs 15", "9")
        self.record("3d10>=8", "8,9,1")
        self.start()
        self.assertEqual(self.row(re.compile(": 27, 3$")).labels()[-2:], ["27", "3"])
        self.assertEqual(self.row(re.compile("^6#")).labels()[-6:], list("123456"))
        self.assertEqual(self.row("1d20 vs 15: 9, failed").labels()[-2:], ["Failed", "9"])
        self.assertEqual(self.row("3d10>=8: 2 successes").labels()[-2:], ["2 successes", "2"])

    def test_days_have_headings(self):
        self.record_many(4)
        with sqlite3.connect(self.database) as database:
            database.execute("UPDATE history SET time = 1614945600000000 WHERE id <= 2")
        app = self.start(env={"TZ": "UTC"})
        app.type("9\n")
        self.row("9: 9")
        headings = [label for label in self.rows.labels() if re.search("day|March", label)]
        self.assertEqual(headings, ["Today", "5 March 2021"])

    def test_an_open_row_rolls_again_and_copies(self):
        self.record("Axe: 2d1kh1+2", "1,1")
        app = self.start()
        row = self.row("Axe: 3")
        row.click()
        row.find(re.compile(r"1 \+ 2 = 3"), "label")
        row.find("Copy Roll", "button").click()
        self.assertEqual(app.clipboard(), "Axe: 2d1kh1 [1, ~1~] + 2 = 3")
        row.find("Roll Again", "button").click()
        self.wait_rows("Axe: 3", "Axe: 3")
        self.wait_saved([3, 3])

    def test_a_row_is_saved_to_the_set_from_its_menu(self):
        self.record("Axe: 1d12+2", "5")
        app = self.start()
        self.row("Axe: 7").click(button=3)
        app.find("Save to Set", "menu item").activate()
        app.find("Axe", "button")

    def test_a_million_dice_fit_a_narrow_window(self):
        self.app.cli("roll", "--record", "1000#d1; 9007199254740991")
        self.app.cli("roll", "--record", "12#-9007199254740991+0d6")
        self.app.cli("roll", "--record", "1000000d1")
        app = self.start(size=(360, 700))
        app.key("ctrl+shift+h")
        self.assertIn("+999800", app.tooltip(self.row("1000000d1: 1000000")))
        self.assertEqual(app.size, (360, 700))


class Scrolling(HistoryTest):
    def test_pages_load_and_new_rolls_stay_in_sight(self):
        self.record_many(70)
        app = self.start()
        top = self.row("Shot 70: 70").box.y
        self.assertEqual(self.rows.find_all("Shot 1: 1"), [])
        for total in (101, 102):
            app.type(f"{total}\n")
            row = self.row(f"{total}: {total}")
            wait("the new row to be at the top", lambda: row.box.y == top)

        def reached_the_end():
            self.rows.scroll(20)
            return self.rows.find_all("Shot 1: 1")

        oldest = wait("the oldest roll", reached_the_end, seconds=120)[0]
        app.type("103\n")
        wait("the roll to be saved", lambda: self.saved()[0] == 103)
        self.assertEqual(oldest.name, "Shot 1: 1", "whoever has scrolled down stays there")

    def test_end_shows_all_of_a_tall_last_row(self):
        self.record("Volley: 12#1d6", ",".join("1" * 12))
        self.record_many(30)
        app = self.start()
        self.row("Shot 30: 30")
        app.key("ctrl+f", "Tab", "Tab")

        def reached_the_end():
            app.key("End")
            return app.focused().name.startswith("Volley")

        wait("the oldest roll", reached_the_end)
        row, rows = app.focused(), self.rows.box
        wait("its totals", lambda: row.labels().count("1") == 12)
        wait("all of it in sight", lambda: row.box.y + row.box.height <= rows.y + rows.height + 1)

    def test_tab_enters_at_the_newest_row(self):
        app = self.start()
        app.type("1\n2\n3\n")
        self.wait_rows("3: 3", "2: 2", "1: 1")
        app.key("ctrl+f", "Tab", "Tab")
        self.row("3: 3").wait_focus()

    def test_a_row_that_opens_at_the_bottom_comes_into_sight(self):
        self.record_many(7)
        app = self.start(size=(360, 640))
        app.key("ctrl+shift+h")
        self.row("Shot 1: 1").click()
        button = self.rows.find("Copy Roll", "button")
        wait("its buttons to be in sight", lambda: 0 < button.box.y + button.box.height
             <= self.rows.box.y + self.rows.box.height)
        app.screenshot("history-opened")

    def test_rolls_of_the_command_line_appear(self):
        app = self.start()
        app.type("1\n")
        self.wait_saved([1])
        self.record("Bot: d6", "4")
        self.wait_rows("Bot: 4", "1: 1")

    def test_search(self):
        self.record("Épée: d%", "42")
        self.record_many(50)
        app = self.start()
        app.key("ctrl+f")
        app.type("d%")
        self.wait_rows("Épée: 42")
        app.type("x")
        app.find("No Rolls Found", "label")
        app.key("Escape")
        self.row("Shot 50: 50")


class Deleting(HistoryTest):
    def test_delete_and_undo_by_keyboard(self):
        self.record_many(3)
        app = self.start()
        self.row("Shot 3: 3")
        app.key("ctrl+f", "Tab", "Tab", "Down")
        self.row("Shot 2: 2").wait_focus()
        app.key("Return")
        app.find("Delete Roll", "button")
        app.key("Tab")
        self.rows.find("Roll Again", "button").wait_focus()
        app.key("shift+Tab", "Return")
        app.wait_gone("Delete Roll", "button")

        app.key("Delete")
        self.wait_rows("Shot 3: 3", "Shot 1: 1")
        self.row("Shot 1: 1").wait_focus()
        app.key("Delete")
        self.wait_rows("Shot 3: 3")
        app.key("Delete")
        app.find("No Rolls Yet", "label")
        app.key("ctrl+z")
        self.wait_rows("Shot 3: 3", "Shot 2: 2", "Shot 1: 1")
        self.wait_saved([3, 2, 1])

    def test_delete_from_the_menu_and_from_an_open_row(self):
        self.record_many(3)
        app = self.start()
        self.row("Shot 2: 2").click(button=3)
        app.find("Delete", "menu item").activate()
        self.wait_rows("Shot 3: 3", "Shot 1: 1")
        self.row("Shot 1: 1").click()
        app.find("Delete Roll", "button").click()
        self.wait_rows("Shot 3: 3")
        self.wait_saved([3])

    def clear(self, count):
        self.choose("Clear History…")
        self.app.find(re.compile(f"{count} rolls? will be deleted"), "label")
        self.app.find(re.compile("^(C_lear )?Clear$"), "button").activate()
        self.app.find("No Rolls Yet", "label")

    def undo(self, title):
        self.app.find(title, "label").parent.parent.find(re.compile("Undo$"), "button").activate()

    def test_a_later_deletion_leaves_clearing_undoable(self):
        self.record_many(2)
        app = self.start()
        self.row("Shot 2: 2")
        self.clear(2)
        app.find("Dice expression").click()
        app.type("7\n")
        self.row("7: 7")
        app.key("ctrl+f", "Tab", "Tab", "Delete")
        app.find("1 roll deleted", "label")
        app.key("ctrl+z", "ctrl+z")
        self.wait_rows("7: 7", "Shot 2: 2", "Shot 1: 1")
        self.wait_saved([7, 2, 1])

        self.clear(3)
        app.restart()
        app.find("No Rolls Yet", "label")
        self.assertEqual(self.saved(), [])

    def test_up_does_not_recall_what_was_deleted(self):
        app = self.start()
        entry = app.find("Dice expression")
        app.type("7\n8\n")
        self.wait_rows("8: 8", "7: 7")
        app.key("ctrl+f", "Tab", "Tab", "Delete", "ctrl+l", "Escape", "Up")
        entry.wait_text("7")
        self.undo("1 roll deleted")
        self.wait_rows("8: 8", "7: 7")

        self.clear(2)
        entry.click()
        app.key("Escape", "Up")
        app.type("9")
        entry.wait_text("9")
        self.undo("History cleared")
        self.wait_rows("8: 8", "7: 7")
        app.key("ctrl+l", "Escape", "Up")
        entry.wait_text("8")


class Tools(HistoryTest):
    def test_statistics_leave_out_given_faces(self):
        self.record("3d4", "1,1,1")
        self.app.cli("roll", "--record", "4d6dl1")
        app = self.start()
        self.choose("Statistics")
        app.find("Too early to tell", "label")
        app.find(re.compile("^4 throws, .* 3.5 is expected"), "label")
        self.assertEqual(len(app.find_all("How often each face came up")), 1)
        app.find("Counts", "label").click()
        app.find("Came Up", "label")
        app.key("Escape")
        app.wait_gone("Came Up")

    def test_statistics_reach_the_last_die_and_the_last_face(self):
        self.app.cli("roll", "--record", "9d23; 4d2; 3d3; 2d4; 1d5")
        app = self.start()
        self.choose("Statistics")
        app.find(re.compile("^Every throw in the history counts"), "label")
        self.assertEqual(len(app.find_all("How often each face came up")), 5)
        app.find("Counts", "label").click()
        grid = app.find("Came Up", "label").parent
        wait("every face", lambda: grid.labels()[3::3] == [str(n) for n in range(1, 24)])

    def test_a_row_may_go_while_its_menu_is_open(self):
        self.record("d6", "4")
        app = self.start()
        self.row("d6: 4").click(3)
        app.find("Roll Again", "menu item")
        app.cli("roll", "--record", "-", input="5\n" * 250)
        app.wait_gone("d6: 4", "list item")
        app.key("alt+2")
        wait("the roll", lambda: "1d6" in app.cli("history", "--limit", 1))

    def test_rows_answer_after_a_slow_right_click(self):
        self.record("d1000000", "4")
        app = self.start()
        for count in 2, 3, 4:
            top = self.row("d1000000: 4").box.y
            self.row("d1000000: 4").hover()
            x11.xdotool("mousedown", 3, "sleep", 0.5, "mouseup", 3)
            app.find("Roll Again", "menu item").wait_focus()
            app.key("Return")
            wait("the roll", lambda: len(self.saved()) == count)
            wait("the row to move down", lambda: self.row("d1000000: 4").box.y > top)

    def export_as_csv(self):
        path = self.app.home / "rolls.csv"
        self.choose("Export as CSV…")
        self.save_as(path)
        return path

    def assert_export_outlasts(self, ending):
        self.app.cli("roll", "--record", "--format", "total", "-", input="1000#3d6\n" * 300)
        app = self.start(gtk_leaks=True)
        path = self.export_as_csv()
        app.wait_gone(re.compile("^(_Save )?Save$"), "button")
        ending()
        self.assertEqual(app.process.wait(TIMEOUT), 0)
        self.assertEqual(path.read_text().count("\n"), 300_001)

    def test_quitting_does_not_cut_an_export_short(self):
        self.assert_export_outlasts(lambda: self.app.key("ctrl+q"))

    def test_logging_out_does_not_cut_an_export_short(self):
        self.assert_export_outlasts(lambda: self.app.process.terminate())

    def test_export(self):
        self.record("d6 # =SUM(A1)", "4")
        app = self.start(gtk_leaks=True)
        self.row("=SUM(A1): 4")
        path = self.export_as_csv()
        app.find("History exported", "label")
        with open(path, newline="", encoding="utf-8-sig") as file:
            self.assertEqual([(row["name"], row["total"]) for row in csv.DictReader(file)],
                             [("'=SUM(A1)", "4")])


class Backups(HistoryTest):
    def choose_main(self, item):
        self.app.find("Main Menu", "button").click()
        self.app.find(item, "menu item").activate()

    def test_back_up_and_restore(self):
        self.record("d6", "4")
        app = self.start(gtk_leaks=True)
        path = app.home / "all.db"
        self.row("d6: 4")
        self.choose_main("Back Up…")
        self.save_as(path)
        app.find(re.compile("^Backed up: 1 roll, "), "label")

        self.record("d8", "5")
        self.wait_rows("d8: 5", "d6: 4")
        self.choose_main("Restore…")
        wait("the file chooser",
             lambda: x11.xdotool("getactivewindow", "getwindowname") == "Open Backup")
        app.key("ctrl+l", "ctrl+a")
        app.paste(str(path))
        wait("the file chooser to close",
             lambda: not app.find_all("Open Backup") or app.key("Return"))
        app.find(re.compile("^It holds 1 roll, "), "label")
        app.screenshot("restore-question")
        app.find(re.compile("^(_Restore )?Restore$"), "button").activate()
        self.wait_rows("d6: 4")
        app.find(re.compile("dicetray.db.replaced-"), "label")
        app.screenshot("restored")

    def test_an_open_note_gives_way_to_a_restored_one(self):
        note = self.app.home / "troll.md"
        note.write_text("# Troll\n2d6")
        app = self.start(arguments=[str(note)])
        app.find("Troll", "label")
        app.cli("restore", Path(__file__).parent.parent / "history/formats/1.db")
        app.find("Goblin", "label")
        app.find("Épée", "button")
        self.assertIn("1 set, 1 note", app.cli("backup", app.home / "all.db"))


class Faults(HistoryTest):
    def test_the_window_rolls_on_while_the_file_is_locked(self):
        self.record("d6", "4")
        locker = sqlite3.connect(self.database, isolation_level=None)
        self.addCleanup(locker.close)
        locker.execute("BEGIN EXCLUSIVE")
        app = self.start()
        app.type("5\n")
        self.wait_rows("5: 5", "d6: 4")
        banner = re.compile("locked.*rolls are not saved")
        app.find(banner, "label")

        locker.close()
        app.wait_gone(banner, "label")
        self.assertEqual(self.saved(), [5, 4])

    def test_a_damaged_file_is_set_aside(self):
        self.database.parent.mkdir(parents=True)
        self.database.write_text("This is no database.")
        app = self.start()
        banner = app.find(re.compile("damaged-"), "label")
        [kept] = self.database.parent.glob("*damaged*")
        self.assertIn(str(kept), banner.text)
        self.assertEqual(kept.read_text(), "This is no database.")
        app.type("5\n")
        self.wait_saved([5])
