"""Notes: pasting, clicking rolls, editing and files; and `dicetray-cli scan`."""

import json
import re
import signal

from driver import WindowTest, wait, x11

MONSTER = """Bog Lurker
Hit Points 26 (4d8 + 8)
Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) slashing damage.
"""


def json_lines(output):
    return [json.loads(line) for line in output.splitlines()]


class NotesTest(WindowTest):
    def write(self, name, content):
        path = self.app.home / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def open(self, text, *arguments, **options):
        return self.start(arguments=[*arguments, self.write("note.md", text)], **options)

    def wait_history(self, expected):
        def recorded():
            rolls = json_lines(self.app.cli("history", "--format", "json"))
            return [(roll["name"], roll["expression"], roll["total"]) for roll in rolls]

        wait(f"the history to be {expected}", lambda: recorded() == expected)

    def show_notes(self):
        self.app.find("Notes", "page tab").click()

    def export(self, suggested_name):
        app, path = self.app, self.app.home / "exported.md"
        self.choose("Export Note…")
        name = wait("the suggested name", lambda: next(
            (entry for entry in app.find_all(role="entry")
             if entry.text == suggested_name and "focused" in entry.states), None))
        # Typed key by key, a path trips a critical in GTK's own completion.
        name.text = str(path)
        app.find(re.compile("^(_Save )?Save$"), "button").activate()
        return path

    def choose(self, item):
        self.app.find("Note Menu", "button").click()
        self.app.find(item, "menu item").activate()


class Notes(NotesTest):
    def test_the_keyboard_reaches_rolls_that_are_out_of_sight(self):
        app = self.open("First 1d6+1\n" + "nothing\n" * 300 + "Last 1d6+2", "--faces", "3")
        first = app.find("1d6+1", "button")
        app.key("Tab")
        first.wait_focus()
        app.key("Return", "Tab")
        app.find("1d6+2", "button").wait_focus()
        app.key("space")
        self.wait_history([(None, "1d6+2", 5), (None, "1d6+1", 4)])
        app.key("shift+Tab")
        app.find("1d6+1", "button").wait_focus()

    def test_the_first_look_at_notes_takes_the_keyboard(self):
        app = self.start()
        app.key("ctrl+shift+n")
        app.find("Paste as Note", "button").wait_focus()
        app.key("ctrl+n")
        app.find("Text of the Note").wait_focus()
        app.type("Trap 1d6")
        app.key("ctrl+shift+h", "ctrl+l")
        app.restart()
        app.key("ctrl+shift+n")
        app.find("1d6", "button")
        app.key("ctrl+e")
        app.find("Text of the Note").wait_focus()

    def test_a_monster_attacks_with_advantage_and_hits_critically(self):
        app = self.open(MONSTER, "--faces", "3,8")
        attack = app.find("+5 to hit", "button")
        attack.click(3)
        self.assertNotIn("sensitive", app.find("Critical", "menu item").states)
        app.screenshot("notes-roll-menu")
        app.find("Advantage", "menu item").click()
        attack.parent.find("13", "label")
        attack.wait_focus()

        app.key("shift+F10")
        app.find("Advantage", "menu item").wait_focus()
        app.key("Down", "Return")
        attack.parent.find("8", "label")
        app.key("Tab", "Menu")
        app.find("Critical", "menu item").wait_focus()
        app.key("Return")
        self.wait_history([("Claw, critical", "2d8+3", 14),
                           ("Claw, with disadvantage", "2d20kl1+5", 8),
                           ("Claw, with advantage", "2d20kh1+5", 13)])

    def test_a_note_may_go_while_a_menu_is_open(self):
        app = self.open(MONSTER)
        app.find("+5 to hit", "button").click(3)
        app.find("Advantage", "menu item")
        app.launch_again(self.write("other.md", "Trap 2d6+7"))
        app.find("2d6+7", "button")
        app.wait_gone("Advantage", "menu item")

    def test_the_columns_of_a_table_line_up(self):
        app = self.open("Before\n\n| Weapon | Hurts | Heals |\n|---|---|---|\n"
                        "| Axe | 1d4 | 1d6 |\n| Two-handed sword | 2d10+11 | 1d8 |\n\n"
                        "| STR | DEX | CON | INT | WIS | CHA |\n|---|---|---|---|---|---|\n"
                        "| 18 (+4) | 12 (+1) | 16 (+3) | 7 (-2) | 10 (+0) | 20 (+5) |\n")
        for above, below in (("1d4", "2d10+11"), ("1d6", "1d8")):
            upper, lower = app.find(above, "button"), app.find(below, "button")
            wait(f"{below} to be under {above}", lambda: upper.box.x == lower.box.x)
        app.screenshot("notes-table")

    def test_edit_and_play_keep_the_place_and_another_note_starts_at_its_top(self):
        app = self.open("".join(f"Line\t1d{n}\n" for n in range(2, 400)))
        app.find("1d2", "button")
        app.key("ctrl+End")
        app.find("1d399", "button")
        app.key("ctrl+e")
        app.find("Text of the Note").wait_focus()
        app.type("1d1000 ")
        app.key("ctrl+e")
        app.find("1d1000", "button")
        app.find("1d390", "button")

        app.launch_again(self.write("other.md", "2d6+7\n" + "nothing\n" * 400))
        app.find("2d6+7", "button")

    def test_each_mode_follows_the_other_at_every_switch(self):
        link = f"[map](https://example.org/{'x' * 200})"
        app = self.open("".join(f"Room 1d{n} {link if n < 200 else ''}\n" for n in range(2, 400)))
        app.find("1d2", "button")
        app.key("ctrl+e")
        editor = app.find("Text of the Note")
        editor.wait_focus()
        app.key("ctrl+End")
        app.screenshot("notes-edit-end")
        app.key("ctrl+e")
        app.find("1d390", "button")

        app.key("ctrl+e")
        editor.wait_focus()
        app.type("here")
        wait("the cursor to have stayed", lambda: editor.text.endswith("\nhere"))

        app.key("ctrl+e")
        app.find("Note", "entry").scroll(-30)
        app.wait_gone("1d390", "button")
        app.screenshot("notes-play-scrolled")
        top = int(app.find_all(re.compile(r"^1d\d+$"), "button")[0].name[2:])
        app.key("ctrl+e")
        editor.wait_focus()
        app.type("Top ")
        marked = wait("the typing", lambda: re.search(r"Top Room 1d(\d+)", editor.text))
        self.assertAlmostEqual(int(marked[1]), top, delta=1)

    def test_keys_straight_after_edit_reach_a_long_note(self):
        app = self.open(MONSTER * 1500)
        app.find("+5 to hit", "button")
        x11.xdotool("key", "--delay", 0, "ctrl+e", *"earlyy", "BackSpace", "Return", "ctrl+End",
                    *"late")
        editor = app.find("Text of the Note")
        wait("the typing", lambda: editor.text == f"early\n{MONSTER * 1500}late")

    def test_play_keeps_the_place_when_a_long_note_is_saved(self):
        app = self.open(MONSTER * 1500)
        app.find("+5 to hit", "button")
        app.key("ctrl+e")
        editor = app.find("Text of the Note")
        editor.wait_focus()
        app.key("ctrl+End", *["Up"] * 12, "End")
        app.type(" 3d12 ")
        app.key("ctrl+e")
        app.find("3d12", "button")

        # Play has fewer lines in sight, and this one is at the editor's lower edge.
        app.key("ctrl+e")
        editor.wait_focus()
        app.key("ctrl+Home", *["Down"] * 60, "End")
        app.type(" 5d12 ")
        app.key("ctrl+e")
        app.find("5d12", "button")

    def test_a_copy_from_play_is_plain_text(self):
        app = self.open("# Trap\n\nIt deals **1d6**.")
        app.find("1d6", "button")
        app.key("ctrl+a", "ctrl+c")
        self.assertEqual(app.clipboard(), "Trap\n\nIt deals 1d6.")

    def test_a_long_note_gives_way_to_a_new_one(self):
        app = self.open(MONSTER * 1500)
        app.find("+5 to hit", "button")
        app.key("ctrl+e")
        editor = app.find("Text of the Note")
        editor.wait_focus()
        app.key("ctrl+n")
        editor.wait_text("")
        app.type("2d6")
        app.key("ctrl+z")
        editor.wait_text("")
        app.type("3d6")
        app.key("ctrl+e")
        app.find("3d6", "button")
        self.assertEqual(app.find("Note", "entry").text.strip("\u202f"), "3d6")

    def test_typing_is_saved_even_if_the_app_quits_at_once(self):
        app = self.start()
        self.show_notes()
        app.find("New Note", "button").click()
        editor = app.find("Text of the Note")
        editor.wait_focus()
        app.type("# Trap\nIt deals 2d6")
        editor.wait_text("# Trap\nIt deals 2d6")
        app.key("ctrl+e")
        app.find("2d6", "button")
        app.key("ctrl+e")
        editor.wait_focus()
        app.type("+1")
        app.restart()
        self.show_notes()
        app.find("2d6+1", "button")
        app.find("Trap", "label")

    def test_a_web_page_is_opened_and_left_alone(self):
        page = ('<h1>Müller</h1>\r\n<span class="dice-roll" data-success="5">2d6</span> '
                '<span class="dice-roll" data-highest="1" data-lowest="1">3d6</span>')
        path = self.write("page.html", page.encode("utf-16"))
        app = self.start(arguments=["--faces", "6,5", path])
        app.find("Müller", "label")
        count = app.find("2d6", "button")
        count.click()
        count.parent.find("2 successes", "label")
        app.find("3d6", "button").click()
        app.find(re.compile("contradict"), "label")
        self.wait_history([(None, "2d6>=5", 2)])
        self.assertEqual(path.read_bytes(), page.encode("utf-16"))

    def test_a_floating_result_gives_way_to_a_later_roll(self):
        app = self.open("It deals 1d6+700 damage.", "--faces", "3")
        link = app.find("1d6+700", "button")
        link.click()
        link.parent.find("703", "label")
        app.key("alt+2")
        link.parent.wait_gone("703", "label")

    def test_a_binary_file_is_refused(self):
        app = self.start()
        app.launch_again(self.write("note.md", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"))
        app.find(re.compile("“note.md” was not opened"), "label")
        app.find("No Notes", "label")

    def test_the_keyboard_works_after_the_only_note_is_restored(self):
        app = self.open("Trap 1d6")
        app.find("1d6", "button")
        app.key("ctrl+e")
        app.find("Text of the Note").wait_focus()
        self.choose("Delete Note")
        app.find(re.compile("Undo"), "button").activate()
        app.find("1d6", "button")
        app.key("ctrl+e")
        app.find("Text of the Note").wait_focus()

    def test_a_note_is_exported(self):
        app = self.open(MONSTER, gtk_leaks=True)
        app.find("+5 to hit", "button")
        path = self.export("Bog Lurker.md")
        app.find("Exported to “exported.md”", "label")
        self.assertEqual(path.read_text(), MONSTER)

    def test_scan_counts_code_points(self):
        finds = json_lines(self.app.cli("scan", "-", "--format", "json",
                                        input="Müller: 7 (2d4 + 2)\n🎲 1W4 + 2"))
        self.assertEqual([(f["start"], f["end"], f["text"], f["roll"], f["name"]) for f in finds],
                         [(8, 19, "7 (2d4 + 2)", "2d4+2", "Müller"),
                          (22, 29, "1W4 + 2", "1d4+2", None)])

    def test_scan_goes_on_after_a_bad_roll(self):
        path = self.write("note.txt", "[[2d6+]]\r\n\r\nClaw: 1d4 + level")
        self.assertEqual(self.app.cli("scan", path, status=2), "3\t1d4\t1d4 …\tClaw\n")
        bad, _ = json_lines(self.app.cli("scan", path, "--format", "json", status=2))
        self.assertEqual((bad["roll"], bad["error"]["code"]), (None, "syntax"))
        self.app.cli("scan", self.app.home / "missing.md", status=1)
        self.app.cli("scan", status=2)


class Pasting(NotesTest):
    def test_a_pasted_stat_block_is_rolled(self):
        app = self.start(arguments=["--faces", "6"], gtk_leaks=True)
        app.paste(MONSTER)
        app.find("Open as Note", "button").click()

        attack = app.find("+5 to hit", "button")
        self.assertIn("6 to 25", app.tooltip(attack))
        attack.click()
        result = attack.parent.find("11", "label")
        self.assertIn("1d20+5", app.tooltip(result).replace(" ", ""))
        app.find("7 (1d8 + 3)", "button").click()
        app.find("Result").find("9", "label")

        self.wait_history([("Claw", "1d8+3", 9), ("Claw", "1d20+5", 11)])
        app.find("History", "page tab").click()
        wait("both rows", lambda: [row.labels()[-1] for row in app.find_all(role="list item")
                                   if "Claw" in row.labels()] == ["9", "11"])

    def edit_and_stall_the_clipboard(self):
        app = self.open("Trap 1d6", gtk_leaks=True)
        app.find("1d6", "button")
        app.key("ctrl+e")
        editor = app.find("Text of the Note")
        editor.wait_focus()
        owner = app.set_clipboard("Pit")
        owner.send_signal(signal.SIGSTOP)
        self.addCleanup(owner.send_signal, signal.SIGCONT)
        return app, editor, owner

    def test_a_slow_paste_stays_with_its_note(self):
        app, editor, owner = self.edit_and_stall_the_clipboard()
        app.key("ctrl+v", "ctrl+n", "x")
        owner.send_signal(signal.SIGCONT)
        editor.wait_text("x")
        app.find("Switch Note", "button").find("x", "label").click()
        app.find("PitTrap 1d6", "list item").click()
        app.find("1d6", "button")
        app.key("ctrl+e")
        editor.wait_text("PitTrap 1d6")
        app.key("ctrl+z")
        editor.wait_text("Trap 1d6")

    def test_notes_are_switched_deleted_and_restored(self):
        app = self.open("First\n1d4", gtk_leaks=True)
        app.find("1d4", "button")
        app.paste("Second\n1d12")
        app.find("1d12", "button")
        app.find("Switch Note", "button").click()
        app.find("First", "list item").click()
        app.find("1d4", "button")

        self.choose("Delete Note")
        app.find(re.compile("Undo"), "button").activate()
        app.find("1d4", "button")
        app.restart()
        self.show_notes()
        app.find("1d4", "button")

        self.choose("Delete Note")
        app.find("1d12", "button")
