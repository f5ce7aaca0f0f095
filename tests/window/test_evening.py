"""An evening at the table, played three times: by pointer, by keyboard, and 360 px wide.

`Evening` is the story and what must come of it. Each player says how it does each step.
"""

import json
import re

from driver import WindowTest, wait, x11

LONGBOW = "Longbow: 1d20+7; 1d8+4"
MAUL = "Maul: 1d20+7; 2d6+4"

MONSTER = """Marsh Hound
Hit Points 26 (4d8 + 8)
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 10 (2d6 + 3) piercing damage.
"""

MAX_TABS = 24

# --faces would have to fit every line. This seed has a natural 20 in the second round.
SEED = "475"

# The faces that each roll of the evening throws, and its totals.
ROLLS = {
    "scores": ([1, 1, 6, 5, 3, 3, 5, 6, 4, 3, 5, 6, 2, 4, 4, 6, 5, 4, 2, 6, 1, 4, 1, 1],
               [12, 14, 15, 14, 15, 6]),
    "first fireball": ([6, 2, 6, 6, 6, 1, 1, 6], [34]),
    "advantage": ([2, 13, 8], [20, 12]),
    "natural 20": ([20, 1], [27, 5]),
    "critical": ([20, 1, 6], [27, 11]),
    "fireball": ([6, 6, 3, 3, 4, 5, 1, 3], [31]),
    "bite": ([8], [13]),
    "bite's damage": ([6, 6], [15]),
    "tens again": ([10, 8, 4, 8, 9, 9, 10, 5], [6]),
    "fate": ([1, -1, 0, 1], [1]),
}


class Evening:
    size = (960, 760)

    def test_evening(self):
        app = self.start(size=self.size, arguments=["--seed", SEED], gtk_leaks=True)
        self.entry = app.find("Dice expression", "entry")
        self.result = app.find("Result")

        self.make_a_character()
        self.fight()
        self.run_the_monster()
        self.play_other_games()
        self.compare_weapons()
        self.settle_an_argument()
        self.tell_the_chat()

        history = self.stored("history")
        self.assertCountEqual([roll["total"] for roll in history],
                              [total for _, totals in ROLLS.values() for total in totals])
        self.assertCountEqual([die["value"] for roll in history for die in roll["dice"]],
                              [face for faces, _ in ROLLS.values() for face in faces])

    def make_a_character(self):
        self.roll_scores()
        self.see("scores")
        self.roll_and_save_fireball()
        self.see("first fireball")
        for line in LONGBOW, MAUL:
            self.save(line)
            self.app.find(line.split(":")[0], "button")
        rolls = {"Fireball": "8d6", "Longbow": "1d20+7; 1d8+4", "Maul": "1d20+7; 2d6+4"}
        wait("her rolls", lambda: [s["rolls"] for s in self.stored("sets")] == [rolls])
        self.picture("character")

    def fight(self):
        places = self.locate_rolls()
        self.attack_with_advantage()
        self.see("advantage", "Longbow, with advantage", "To Hit", "Damage")
        self.picture("advantage")

        self.roll_saved("Longbow")
        self.see("natural 20", "Natural 20!")
        self.use_result("Critical")
        self.see("critical", "Longbow", "Damage")

        self.roll_saved("Fireball")
        self.see("fireball")
        self.use_result("Half")
        self.see("fireball", "Half: 15")
        self.picture("fireball")
        self.assertEqual(self.locate_rolls(), places)

    def run_the_monster(self):
        self.paste_note(MONSTER)
        for text, roll in ("+5 to hit", "bite"), ("10 (2d6 + 3)", "bite's damage"):
            link = self.app.find(text, "button")
            self.press(link)
            link.parent.find(str(ROLLS[roll][1][0]), "label")
        self.picture("monster")

    def play_other_games(self):
        self.roll_from_guide("tens again", "6d10>=8!")
        self.see("tens again", "successes")
        self.picture("pool")
        self.roll_from_guide("fate", "4dF")
        self.see("fate", "4dF")

    def compare_weapons(self):
        app = self.app
        self.show_odds("Longbow")
        app.find("Longbow: 1d20+7", "label")
        self.press(app.find("1/2", "button"))
        app.find("Longbow: 1d8+4", "label")
        self.pin()
        pinned = app.find("Unpin Longbow: 1d8+4", "button").parent

        self.show_odds("Maul")
        app.find("Maul: 2d6+4", "label")
        app.find("Target").wait_text("11")
        app.find("58.33%", "label")
        pinned.find("25%", "label")
        self.picture("odds")

    def settle_an_argument(self):
        """Was the critical hit really 16?"""
        row = self.open_history_row("critical", re.compile("^Longbow.*critical"))
        row.find(re.compile(r"1 \+ 6 \+ 4 = 11"), "label")
        self.picture("argument")

    def tell_the_chat(self):
        self.copy_as_markdown()
        self.assertEqual(self.app.clipboard(other_than=MONSTER), r"4dF \[1, -1, 0, 1\] = **1**")

    def see(self, roll, *words):
        for text in *words, *map(str, ROLLS[roll][1]):
            self.result.find(text, "label")

    def stored(self, command):
        return [json.loads(line) for line in self.app.cli(command, "--format", "json").splitlines()]

    def locate_rolls(self):
        return [self.app.find(name, "button").screen_box() for name in ("Fireball", "Maul")]

    def picture(self, name):
        self.app.screenshot(f"evening-{type(self).__name__}-{name}")


class ByPointer(Evening, WindowTest):
    """Types only names and the two weapons. Never scrolls the tray, so all must be in sight."""

    def click(self, name, role="button"):
        self.app.find(name, role).click()

    def press(self, button):
        button.click()

    def show(self, view):
        if view != "Tray":
            self.click(view, "page tab")

    def choose(self, roll, item):
        self.app.find(roll, "button").click(button=3)
        self.click(item, "menu item")
        self.app.wait_gone(item, "menu item")

    def roll_preset(self, count, preset):
        self.click("Dice", "spin button")
        self.click(count)
        self.app.find("Dice", "spin button").wait_text(count)
        self.click(preset)

    def roll_scores(self):
        self.roll_preset("6", "4d6 Drop Lowest")

    def roll_and_save_fireball(self):
        self.roll_preset("8", "d6")
        self.see("first fireball")
        self.click("Save Roll")
        name = self.app.find("Name", "entry")
        name.wait_focus()
        self.app.type("Fireball")
        name.wait_text("Fireball")
        self.click("Save")
        self.app.wait_gone("Name", "entry")

    def save(self, line):
        self.entry.wait_focus()
        self.app.type(line)
        self.entry.wait_text(line)
        self.click("Save Roll")

    def attack_with_advantage(self):
        self.choose("Longbow", "Advantage")

    def roll_saved(self, name):
        self.click(name)

    def use_result(self, button):
        self.click(button)

    def paste_note(self, text):
        self.app.set_clipboard(text)
        self.show("Notes")
        self.click("Paste as Note")

    def roll_from_guide(self, words, example):
        self.show("Tray")
        self.click("Notation Guide")
        self.app.find("Examples").find(example, "label").click()
        self.app.wait_gone("Examples")
        self.entry.wait_text(example)
        self.click("Roll")

    def show_odds(self, name):
        self.show("Tray")
        self.choose(name, "Show Odds")

    def pin(self):
        self.click("Pin to Compare")

    def open_history_row(self, word, name):
        self.show("History")
        row = self.app.find(name, "list item")
        row.click()
        return row

    def copy_as_markdown(self):
        self.show("Tray")
        self.click("Copy")
        self.click("Copy as Markdown", "menu item")


class Narrow(ByPointer):
    """On a phone, the saved rolls are a short scroll below the presets."""

    size = (360, 640)

    def scroll_clear_of_toasts(self, name):
        button = self.app.find(name, "button")
        while button.box.y + button.box.height > 530:
            before = button.box
            self.app.window.hover(x=5, y=480)
            x11.xdotool("click", 5)
            wait("the tray to scroll", lambda: button.box != before)
            button.screen_box()

    def click(self, name, role="button"):
        if name == "Save Roll":
            self.scroll_clear_of_toasts(name)
        super().click(name, role)

    def locate_rolls(self):
        self.scroll_clear_of_toasts("Maul")
        return super().locate_rolls()

    def show(self, view):
        self.click(view, "page tab")


class ByKeyboard(Evening, WindowTest):
    def tab_to(self, node):
        for _ in range(MAX_TABS):
            focused = wait("the focus", self.app.focused)
            if focused == node:
                return
            self.app.key("Tab")
            wait("the focus to move", lambda: "focused" not in focused.states)
        self.fail(f"{node} is over {MAX_TABS} Tabs away")

    def press(self, button):
        self.tab_to(button)
        self.app.key("Return")

    def roll_scores(self):
        self.app.type("6#4d6 drop lowest\n")

    def roll_and_save_fireball(self):
        self.app.type("Fireball: 8d6\n")
        self.app.key("ctrl+s")

    def save(self, line):
        self.app.type(line)
        self.app.key("ctrl+s")

    def attack_with_advantage(self):
        self.tab_to(self.app.find("Longbow", "button"))
        self.app.key("Menu")
        self.app.find("Advantage", "menu item").wait_focus()
        self.app.key("Return")
        self.app.wait_gone("Advantage", "menu item")

    def roll_saved(self, name):
        self.app.key({"Fireball": "ctrl+1", "Longbow": "ctrl+2"}[name])

    def use_result(self, button):
        self.app.key({"Critical": "ctrl+k", "Half": "ctrl+h"}[button])

    def paste_note(self, text):
        self.app.key("ctrl+l")
        self.app.paste(text)
        self.app.find("Open as Note", "button")
        self.app.key("Return")

    def roll_from_guide(self, words, example):
        self.app.key("F1")
        self.app.find("Search the notation").wait_focus()
        self.app.type(words)
        self.app.find("Examples").wait_gone("2d6 + 3", "label")
        self.app.key("Return")
        self.app.wait_gone("Examples")
        self.entry.wait_text(example)
        self.entry.wait_focus()
        self.app.key("Return")

    def show_odds(self, name):
        self.app.key("ctrl+l")
        self.app.type(name)
        self.app.key("ctrl+shift+o")

    def pin(self):
        self.app.key("ctrl+p")

    def open_history_row(self, word, name):
        self.app.key("ctrl+f")
        self.app.type(word)
        self.app.wait_gone(re.compile("^Fireball"), "list item")
        row = self.app.find(name, "list item")
        self.press(row)
        return row

    def copy_as_markdown(self):
        self.app.key("ctrl+shift+m")
