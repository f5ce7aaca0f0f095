"""Files reach the installed Flatpak through the real portal. build-aux/test-flatpak runs this."""

import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from driver import WindowTest, wait, x11
from driver.waiting import TIMEOUT

APP_ID = os.environ["APP_ID"]
RUNTIME_DIR = Path(os.environ["XDG_RUNTIME_DIR"])
SERVICES = ["portal.Desktop", "portal.Documents", "impl.portal.PermissionStore",
            "impl.portal.desktop.gtk"]
SET = "[Set]\nName = Mira\n\n[Rolls]\nLongbow = 1d20+7\n"
GAME = ('game "Coins"\nroll coins "Toss"\ndice toss "Coins" = 2d2\n'
        'value total "Heads" = count(toss, =1)\n'
        'verdict heads "Heads" good if total > 0\nverdict tails "Tails" bad\n')


@unittest.skipUnless(os.access("/dev/fuse", os.W_OK), "The document portal needs FUSE")
class Portal(WindowTest):
    @classmethod
    def setUpClass(cls):
        for name in SERVICES:
            shutil.copy(f"/usr/share/dbus-1/services/org.freedesktop.{name}.service",
                        RUNTIME_DIR / "dbus-1/services")
        cls.addClassCleanup(subprocess.run, ["fusermount3", "-quz", RUNTIME_DIR / "doc"])

        # The portal's paths work in a sandbox only if the runtime folder is /run/user/UID.
        # Ours is in /tmp, which an app's sandboxes share while one of them runs: link it there.
        keeper = subprocess.Popen(
            ["flatpak", "run", "--command=sh", APP_ID, "-c",
             'mkdir -p "$0" && ln -s "$XDG_RUNTIME_DIR/doc" "$0" && echo linked && cat',
             RUNTIME_DIR], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        cls.addClassCleanup(keeper.communicate)
        assert keeper.stdout.readline() == "linked\n"

    def write(self, name, text):
        path = self.app.home / name
        path.write_text(text)
        return path

    def choose_file(self, title, path):
        """Types a path into the portal's file chooser, which is another program's window."""
        def find_chooser():
            return x11.xdotool("search", "--onlyvisible", "--name", f"^{title}$")

        chooser = wait("the file chooser", find_chooser)
        wait("the keyboard", lambda: x11.xdotool("getactivewindow") == chooser)
        self.assertIn(chooser, x11.xdotool("search", "--class", "xdg-desktop-portal-gtk").split())
        self.app.key("ctrl+l", "ctrl+a")
        self.app.paste(str(path))

        # Enter does nothing until the folder has been read. Then it also confirms replacing. A
        # search finds nothing if any window closes meanwhile, so that alone is no proof.
        def has_closed():
            if find_chooser():
                self.app.key("Return")
                return False
            return x11.xdotool("getactivewindow", "getwindowname") == "Dice Tray"

        wait("the file chooser to close", has_closed)

    def test_a_note_is_opened_and_exported_over_a_file(self):
        app = self.start()
        app.key("ctrl+o")
        self.choose_file("Open as Note", self.write("wolf.md", "Bite: 2d4+2\n"))
        app.find("2d4+2", "button")

        old = self.write("old.md", "An older and much longer text.\n")
        before = set(app.home.iterdir())
        app.find("Note Menu", "button").click()
        app.find("Export Note…", "menu item").activate()
        self.choose_file("Export Note", old)
        wait("the export", lambda: old.read_text() == "Bite: 2d4+2\n")
        self.assertEqual(set(app.home.iterdir()), before)

    def test_a_note_follows_its_file(self):
        note = self.write("wolf.md", "Bite: 2d4+2\n")
        app = self.start()
        app.key("ctrl+o")
        self.choose_file("Open as Note", note)
        app.find("2d4+2", "button")

        # Editors save in place, or by renaming. The window's focus stays as it is.
        note.write_text("Bite: 2d6+3\n")
        app.find("2d6+3", "button")
        self.write("wolf.md~", "Bite: 2d8+4\n").replace(note)
        app.find("2d8+4", "button")

        app.quit()
        note.write_text("Bite: 3d8+5\n")
        app.start()
        app.find("3d8+5", "button")

    def test_a_game_is_imported(self):
        app = self.start()
        app.find("Choose a Game…", "button").click()
        app.find(re.compile("Import Game…"), "button").click()
        self.choose_file("Import Game", self.write("coins.game", GAME))
        app.find("75% chance of success")
        wait("the stored game", lambda: "coins" in app.cli("games"))

    def test_a_set_is_imported(self):
        app = self.start()
        app.find("Import…", "button").activate()
        self.choose_file("Import Set", self.write("mira.txt", SET))
        app.find("Longbow", "button")

    def test_open_with_hands_over_a_file(self):
        launcher = Path(os.environ["FLATPAK_USER_DIR"],
                        f"exports/share/applications/{APP_ID}.desktop")
        app = self.start()
        subprocess.run(["gio", "launch", launcher, self.write("a bear.md", "Claw: 2d6+4\n")],
                       check=True, timeout=TIMEOUT)
        app.find("2d6+4", "button")

    def test_the_command_line_takes_a_forwarded_file(self):
        found = subprocess.check_output(
            ["flatpak", "run", "--file-forwarding", "--command=dicetray-cli", APP_ID, "scan",
             "@@", self.write("owl.md", "Beak: 1d4+1\n"), "@@"], text=True, timeout=TIMEOUT)
        self.assertIn("1d4+1", found)
