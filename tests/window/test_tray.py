"""The presets, the steppers and the result."""

import json
import re

from driver import WindowTest, wait, x11
from driver.waiting import settled

PRESETS = {
    "d4": "1d4", "d6": "1d6", "d8": "1d8", "d10": "1d10", "d12": "1d12", "d20": "1d20",
    "d100": "1d100", "Advantage": "2d20kh1", "Disadvantage": "2d20kl1", "4d6 Drop Lowest": "4d6dl1",
}


def history(app, count):
    """The recorded results, the oldest first, once there are that many."""
    def read():
        lines = app.cli("history", "--format", "json").splitlines()
        return len(lines) == count and [json.loads(line) for line in reversed(lines)]

    return wait(f"{count} results in the history", read)


def expressions(app, count):
    return [result["expression"] for result in history(app, count)]


def press_plus(stepper):
    stepper.click(x=stepper.box.width - 20)


class FirstEvening(WindowTest):
    def test_rolls_are_shown_recorded_and_there_after_a_restart(self):
        app = self.start(arguments=["--seed", "1"])
        entry = app.find("Dice expression", "entry")
        entry.wait_focus()

        app.type("1d")
        for name in PRESETS:
            app.find(name, "button").click()
        self.assertEqual(expressions(app, 10), list(PRESETS.values()))
        self.assertEqual(entry.text, "1d")
        entry.wait_focus()

        app.key("Escape")
        app.type("4d6v + 300\n")
        rolled = history(app, 11)[-1]
        total = str(rolled["total"])
        app.find("Result").find(total, "label")

        app.type("2d6 +* 3\n")
        wait("an error", lambda: "invalid-entry" in entry.states or "invalid" in entry.states)
        entry.wait_text("2d6 +* 3")

        for target in (app.find(role="list").find(total, "label"), app.find("Result")):
            tooltip = app.tooltip(target)
            self.assertIn(rolled["expression"], tooltip)
            self.assertIn("lowest", tooltip)
            self.assertIn(", ".join(str(die["value"]) for die in rolled["dice"]), tooltip)
            self.assertIn(f"= {total}", tooltip)

        app.restart()
        app.find(role="list").find(total, "label")
        self.assertEqual(history(app, 11)[-1], rolled)


class Presets(WindowTest):
    def test_tooltips_show_the_notation(self):
        app = self.start()
        self.assertEqual(app.tooltip(app.find("Advantage", "button")), "2d20kh1")
        press_plus(app.find("Dice", "spin button"))
        self.assertRegex(app.tooltip(app.find("d6", "button")), "^2d6\n")

    def test_shortcuts_roll_every_preset(self):
        app = self.start()
        app.key(*(f"alt+{digit}" for digit in "1234567890"))
        self.assertEqual(expressions(app, 10), list(PRESETS.values()))

    def test_dice_are_added_to_the_entry(self):
        app = self.start()
        entry = app.find("Dice expression", "entry")
        app.find("d6", "button").click(button=3)
        entry.wait_text("d6")
        app.find("d6", "button").long_press(lambda: entry.text == "2d6")
        app.find("d8", "button").click(button=3)
        entry.wait_text("2d6 + d8")
        app.key("Return")
        self.assertEqual(expressions(app, 1), ["2d6+1d8"])
        app.find("d4", "button").click(button=3)
        entry.wait_text("d4")


class Steppers(WindowTest):
    def test_they_take_clicks_scrolling_and_typing_and_then_reset(self):
        app = self.start()
        dice, modifier = app.find("Dice", "spin button"), app.find("Modifier", "spin button")
        press_plus(dice)
        dice.wait_text("2")
        dice.scroll(-2)
        dice.wait_text("4")
        modifier.click()
        app.type("17")
        modifier.wait_text("17")
        app.find("d6", "button").click()
        dice.wait_text("1")
        modifier.wait_text("+0")
        app.find("Dice expression", "entry").wait_focus()
        app.find("d6", "button").click()
        self.assertEqual(expressions(app, 2), ["4d6+17", "1d6"])

        app.restart()
        app.find("Modifier", "spin button").click()
        app.find("+17", "button").click()
        app.find("Modifier", "spin button").wait_text("+17")
        app.find("Advantage", "button").click()
        self.assertEqual(expressions(app, 3)[-1], "2d20kh1+17")

    def test_scrolling_the_tray_past_them_changes_nothing(self):
        app = self.start(size=(360, 640))
        dice, entry = app.find("Dice", "spin button"), app.find("Dice expression", "entry")
        at_rest, entry_at_rest = dice.box, entry.box
        app.find("Advantage", "button").scroll(10)
        wait("the tray to scroll", lambda: dice.box.y < at_rest.y - 100)
        dice.screen_box()

        # The way back brings the stepper under the pointer.
        app.window.hover(at_rest.x + 60, at_rest.y + 10)
        x11.xdotool("click", "--repeat", 20, "--delay", 50, 4)
        wait("the tray to scroll back", lambda: entry.box == entry_at_rest)
        app.find("d6", "button").click()
        self.assertEqual(expressions(app, 1), ["1d6"])

    def test_any_roll_resets_them(self):
        app = self.start()
        modifier = app.find("Modifier", "spin button")
        modifier.click(x=20)
        modifier.wait_text("-1")
        app.key("ctrl+l")
        app.type("1d4\n")
        modifier.wait_text("+0")


class Result(WindowTest):
    def roll(self, line, faces):
        app = self.start(arguments=["--faces", faces])
        app.type(line + "\n")
        return app, app.find("Result")

    def test_half_and_double_stand_beside_the_total(self):
        app, result = self.roll("2d6+2", "3,6")
        result.find("11", "label")
        app.find("Half", "button").click()
        result.find("Half: 5", "label")
        app.key("ctrl+d")
        result.find("Double: 22", "label")
        result.find("11", "label")
        self.assertEqual(result.find_all("Half: 5"), [])
        app.find("Roll Again", "button").click()
        result.wait_gone("Double: 22")
        result.find("2 times in a row", "label")
        self.assertEqual(expressions(app, 2), ["2d6+2", "2d6+2"])

    def test_critical_doubles_the_damage_dice_once(self):
        app = self.start(arguments=["--seed", "1"])
        app.type("Bow: 1d20+7; 1d8+4\n")
        history(app, 2)
        app.find("Critical", "button").click()
        self.assertEqual(history(app, 3)[-1]["name"], "Bow, critical")
        app.key("ctrl+k")
        self.assertEqual(expressions(app, 4)[2:], ["2d8+4", "2d8+4"])

    def test_copy(self):
        app, result = self.roll("Stealth: 2d20kh1+5", "3,17")
        result.find("22", "label")
        app.key("ctrl+shift+c")
        plain = app.clipboard()
        self.assertEqual(plain, "Stealth: 2d20kh1 [~3~, 17] + 5 = 22")
        app.find("Copy", "button").click()
        app.find("Copy as Markdown", "menu item").click()
        self.assertIn("~~3~~", app.clipboard(other_than=plain))

    def test_a_copy_keeps_the_half(self):
        app, result = self.roll("2d6; 1d20 vs 10; 1d8", "3,6,12,5")
        result.find("9", "label")
        app.key("ctrl+h", "ctrl+shift+c")
        *rolls, last = app.clipboard().splitlines()
        self.assertEqual((len(rolls), last), (3, "Half: 4; Half: 2"))

    def test_several_results_with_verdict_and_subtotals(self):
        app, result = self.roll("Axe: 1d20+7 vs 15; 1d8+3 slashing + 1d6 fire", "20,2,6")
        for text in ("To Hit", "27", "Hit", "Damage", "Natural 20!", "11", "slashing 5, fire 6"):
            result.find(text, "label")

    def test_no_speck_is_left_of_earlier_dice(self):
        """GTK repaints only what it believes has changed."""
        app = self.start(size=(1000, 700), arguments=["--seed", "61"])
        board = app.find("Result").screen_box()
        dice = board._replace(y=board.y + board.height * 3 // 5, height=board.height * 2 // 5)

        def paint(line):
            before = settled("still dice", lambda: x11.capture(dice))
            app.type(line + "\n")
            wait("the result", lambda: x11.capture(dice) != before)
            app.find("Result").find(line.split(":")[0], "label")

        for line in "Cure: 1d8+2", "Dagger: 1d4+4", "Dart: 1d4+3":
            paint("Stealth: 2d20kh1+7")
            paint(line)
            painted = settled("still dice", lambda: x11.capture(dice))
            app.resize(1000, 701)
            app.resize(1000, 700)
            wait("a whole repaint to look the same", lambda: x11.capture(dice) == painted)

    def test_a_count_says_so(self):
        app, result = self.roll("4d10>=8", "8,2,9,7")
        result.find("2", "label")
        result.find("successes", "label")

    def test_many_results_and_many_dice(self):
        app = self.start()
        app.type("1000#3d6\n")
        app.find("Result").find(re.compile(r"^1,?000 rolls"))
        app.type("1000000d1\n")
        app.find("Result").find("1000000", "label")
        self.assertLess(len(app.tooltip(app.find("Result"))), 2000)
