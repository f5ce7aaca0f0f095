"""The entry, its reading and the guide."""

import json
import re
import sqlite3
from contextlib import closing

from driver import WindowTest, wait

STAT_BLOCK = "Bite. Melee Weapon Attack: +4 to hit, reach 5 ft.\nHit: 7 (2d4 + 2) piercing damage."


def is_invalid(entry):
    return bool({"invalid", "invalid-entry"} & entry.states)


def saved_notes(app):
    with closing(sqlite3.connect(app.home / ".local/share/dicetray/dicetray.db")) as database:
        return [body for body, in database.execute("SELECT body FROM notes")]


class Entry(WindowTest):
    def begin(self):
        app = self.start()
        return app, app.find("Dice expression", "entry")

    def ask(self, line, status=0):
        return json.loads(self.app.cli("explain", "--format", "json", line, status=status))

    def test_enter_rolls_again_and_typing_replaces(self):
        app, entry = self.begin()
        app.type("40+2\n")
        wait("a selection", lambda: entry.selected_text == "40+2")
        app.key("Return")
        app.find("2 times in a row", "label")
        app.type("7")
        entry.wait_text("7")

    def test_up_and_down_recall_lines_after_a_restart_too(self):
        app, entry = self.begin()
        app.type("1d4\n1d6\n2d")
        for key, text in (("Up", "1d6"), ("Up", "1d4"), ("Down", "1d6"), ("Down", "2d")):
            app.key(key)
            entry.wait_text(text)
        app.restart()
        app.key("Up")
        app.find("Dice expression", "entry").wait_text("1d6")

    def test_the_reading_the_odds_and_a_hint_follow_the_typing(self):
        app, entry = self.begin()
        app.type("2d6")
        app.find(self.ask("2d6")["reading"])
        app.find(re.compile("2 to 12"))
        app.type("r1")
        app.find(self.ask("2d6r1")["hints"][0])
        app.key("Return")
        wait("the roll", lambda: "2d6r" in app.cli("history"))

    def test_an_unfinished_line_is_an_error_only_on_enter(self):
        app, entry = self.begin()
        app.type("2d6+")
        entry.wait_text("2d6+")
        app.find("…")
        self.assertFalse(is_invalid(entry))
        app.key("Return")
        app.find(self.ask("2d6+", status=2)["error"]["message"])
        self.assertTrue(is_invalid(entry))
        app.type("1")
        entry.wait_text("2d6+1")
        wait("the error to go", lambda: not is_invalid(entry))

    def test_a_fault_that_only_throwing_shows(self):
        app, entry = self.begin()
        app.type("6/(1d1-1)\n")
        app.find(re.compile("zero"))
        self.assertEqual((entry.text, entry.selected_text), ("6/(1d1-1)", ""))

    def test_fixes_are_buttons(self):
        app, entry = self.begin()
        app.type("6x4d6")
        app.find("6*4d6", "button")
        app.find("6#4d6", "button").click()
        entry.wait_text("6#4d6")
        app.key("Escape")
        app.type("flor(2)")
        app.find("floor(2)", "button")
        app.key("Tab", "Tab", "Return")
        entry.wait_text("floor(2)")
        entry.wait_focus()

    def test_names_are_completed(self):
        self.app.cli("sets", "import", "-", input="[Set]\nName = Mira\n[Variables]\ndex = 40\n"
                                                  "dc = 13\n[Rolls]\nLongbow = @dex+3\n")
        app, entry = self.begin()
        app.find("Longbow", "button")
        app.type("lon")
        app.find("Press Tab to complete the name.")
        app.key("Tab", "Return")
        app.find("Result").find("43", "label")
        app.type("1+@d")
        app.find("@dc", "button")
        app.find("@dex", "button").click()
        entry.wait_text("1+@dex")


class Guide(WindowTest):
    def test_an_example_is_found_and_goes_into_the_entry(self):
        app = self.start()
        entry = app.find("Dice expression", "entry")
        app.key("F1")
        app.find("Search the notation").wait_focus()
        examples = app.find("Examples")
        examples.find("2d6 + 3", "label")
        app.type("ability")
        examples.wait_gone("2d6 + 3", "label")
        examples.find("6#4d6kh3", "label").click()
        entry.wait_text("6#4d6kh3")
        app.wait_gone("Examples")
        entry.wait_focus()

    def test_by_keyboard(self):
        app = self.start()
        app.key("F1")
        app.find("Search the notation").wait_focus()
        app.type("wyvern")
        app.find(re.compile("^Nothing matches"))
        app.key("ctrl+a")
        app.type("fate\n")
        app.find("Dice expression", "entry").wait_text("4dF")


class Pasting(WindowTest):
    def begin(self):
        app = self.start(gtk_leaks=True)
        return app, app.find("Dice expression", "entry")

    def test_pasted_prose_opens_as_a_note(self):
        app, entry = self.begin()
        app.paste(STAT_BLOCK)
        app.find("Open as Note", "button").click()
        entry.wait_text("")
        app.find("Note", "entry")
        app.quit()
        self.assertEqual(saved_notes(app), [STAT_BLOCK])

    def test_enter_opens_pasted_lines_as_a_note(self):
        app, entry = self.begin()
        app.paste(STAT_BLOCK)
        app.find("Open as Note", "button")
        app.key("Return")
        app.find("+4 to hit", "button")
        entry.wait_text("")

    def test_a_long_paste_is_never_cut_short(self):
        app, entry = self.begin()
        text = f"{STAT_BLOCK}\n" * 900 + "The end."
        app.paste(text)
        app.find("Open as Note", "button").click()
        self.assertEqual(entry.text, "")
        app.find("Note", "entry")
        app.quit()
        self.assertEqual(saved_notes(app), [text])
