"""The pad, the user's own games, and games in the entry, the guide and the Odds view."""

import json
import re

from driver import WindowTest, wait

COINS = """game "Coins"
roll coins "Toss"
input count "Coins" 1..9 = 2
dice toss "Coins" = (count)d2
value total "Heads" = count(toss, =1)
verdict heads "Heads" good if total > 0
verdict tails "Tails" bad
"""


class Games(WindowTest):
    def choose(self, search):
        self.app.key("ctrl+shift+g")
        self.app.find("Search games").wait_focus()
        self.app.type(f"{search}\n")
        self.app.wait_gone("Search games")

    def use_menu(self, item):
        self.app.find("Game Menu", "button").click()
        self.app.find(item, "menu item").click()

    def wait_rolled(self, expression):
        def latest():
            lines = self.app.cli("history", "--limit", 1, "--format", "json").splitlines()
            return [json.loads(line)["expression"] for line in lines]

        wait(f"{expression} in the history", lambda: latest() == [expression])

    def test_four_clicks_roll_three_dice_in_blades(self):
        app = self.start(size=(360, 640))
        app.find("Choose a Game…", "button").click()
        app.find("Blades in the Dark", "list item").click()
        app.find("75% chance of success")
        dice = app.find("Dice", "spin button")
        dice.click(x=dice.box.width - 20)
        app.find("87.5% chance of success")
        roll = app.find("Roll Blades in the Dark", "button")
        place = roll.box
        roll.click()
        self.wait_rolled("blades.action(3)")
        self.assertEqual(roll.box, place)
        self.assertLess(place.y + place.height, app.find("History", "page tab").box.y)

        app.restart()
        app.find("87.5% chance of success")
        app.key("ctrl+g")
        app.find("d20", "button")

    def test_each_set_has_its_game_and_variables(self):
        self.app.cli("sets", "import", "-", input="[Set]\nName = Mira\nGame = dnd.attack(@dex)\n"
                                                  "[Variables]\ndex = 4\n[Rolls]\nDnd = 1d4\n")
        app = self.start()
        app.find("50% chance of success")
        app.find("More: Damage", "button").click()
        app.find("Advantage", "button").click()
        app.key("F5")
        self.wait_rolled("dnd.attack(4, damage=1d8+1, adv)")
        wait("the values in the set",
             lambda: "dnd.attack(@dex, damage=1d8+1, adv)" in app.cli("sets", "export", "Mira"))

        app.find("Bonus", "entry").text = "@str"
        app.find(re.compile("@str"), "label")
        self.choose("genesys")
        app.find("Clear", "button").click()
        app.find("More: Boost", "button").click()
        app.find("33.33% chance of success")

    def test_a_house_rule_is_written_saved_and_deleted(self):
        app = self.start()
        self.choose("pbta")
        self.use_menu("Edit a Copy…")
        text = app.find("Rules of the game")
        rules = text.text
        text.text = rules.replace(">= 7", ">= seven")
        app.find(re.compile(r"^Line \d+: .*seven"), "button")
        text.text = rules.replace(">= 7", ">= 6")
        app.find("72.22% chance of success")
        app.key("Escape")
        app.find(re.compile("Undo"), "button").click()
        app.find("72.22% chance of success")
        app.restart()
        app.find(re.compile("Reopen"), "button").click()
        app.find("Rules of the game").wait_focus()
        app.key("ctrl+Return")

        app.find(re.compile("^Roll .*, house rules"), "button").click()
        self.wait_rolled("mypbta(0)")
        self.use_menu("Save as a Button…")
        wait("the button", lambda: "mypbta(0)" in app.cli("sets", "--format", "json"))
        app.restart()
        self.use_menu("Delete Game")
        app.find("d20", "button")
        wait("its deletion", lambda: "mypbta" not in app.cli("games"))
        app.find(re.compile("Undo"), "button").click()
        app.find("72.22% chance of success")
        wait("its return", lambda: "mypbta" in app.cli("games"))

    def test_files_from_the_window_and_the_command_line(self):
        app = self.start()
        (app.home / "coins.game").write_text(COINS, encoding="utf-16", newline="\r\n")
        app.launch_again("coins.game")
        app.find("75% chance of success")
        app.cli("games", "import", "-", input=COINS.replace("coins", "tokens"))
        app.find("Dice expression", "entry").text = "tokens 3"
        app.find("87.5% chance of success", "label")

        (app.home / "coins.game").write_text(COINS.replace("Toss", "Flip"))
        app.launch_again("coins.game")
        app.find(re.compile("already a game “coins”"), "button")

    def test_the_picker_leads_to_a_new_game(self):
        app = self.start()
        app.find("Choose a Game…", "button").click()
        app.find("New Game…", "button").click()
        app.find("Rules of the game").wait_focus()
        app.key("ctrl+Return")
        app.find("Roll My Game", "button")

    def test_a_file_starts_the_program(self):
        (self.app.home / "coins.game").write_text(COINS)
        self.start(arguments=["coins.game"]).find("75% chance of success")

    def test_the_guide_and_the_entry_lead_to_a_game(self):
        app = self.start()
        entry = app.find("Dice expression", "entry")
        app.type("vamp\t7, h\t2")
        entry.wait_text("vampire(7, hunger=2)")
        app.key("F1")
        app.find("Search the notation").wait_focus()
        app.type("swade\n")
        entry.wait_text(re.compile(r"^savage\(die=6"))

    def test_two_attacks_are_compared_by_damage(self):
        app = self.start(size=(960, 760))
        app.key("ctrl+shift+o")
        entry = app.find("Dice expression", "entry")
        entry.text = "2#dnd.attack(7, damage=1d6+4)"
        app.find("Critical hit", "label")
        app.find("Pin to Compare", "button").click()
        entry.text = "dnd.attack(7, damage=2d6+4)"
        app.find("Damage", "button").click()
        app.find("0 to 28, average 7.5", "label")
        app.find("Damage: 0 to 32, average 10.1, for all 2", "label")
