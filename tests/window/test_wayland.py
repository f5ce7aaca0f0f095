"""The window as a client of Weston.

Weston's headless back end has no keyboard or pointer, so it draws into the tests' X server instead,
and passes xdotool's input on. The app itself is not told of that server.
"""

import os
import subprocess
from pathlib import Path

from driver import WindowTest, wait, x11
from driver.waiting import TIMEOUT

WIDTH, HEIGHT = 1000, 700
WAYLAND = {"WAYLAND_DISPLAY": "wayland-test", "GDK_BACKEND": "wayland", "DISPLAY": ""}


class Wayland(WindowTest):
    def setUp(self):
        super().setUp()
        socket = Path(os.environ["XDG_RUNTIME_DIR"], WAYLAND["WAYLAND_DISPLAY"])
        socket.unlink(missing_ok=True)
        # The kiosk shell fills the screen with the window, so its widgets can be aimed at.
        self.spawn("weston", "--no-config", "--backend=x11-backend.so", "--use-pixman",
                   "--shell=kiosk-shell.so", f"--width={WIDTH}", f"--height={HEIGHT}",
                   f"--socket={socket.name}", f"--log={self.app.home}/weston.log")
        wait("Weston", socket.exists)
        self.screen = wait("Weston's screen", lambda: x11.xdotool("getactivewindow"))

        self.start(env=WAYLAND, arguments=["--faces", "3,17"], gtk_leaks=True)
        wait("a full screen", lambda: self.app.window.box[2:] == (WIDTH, HEIGHT))
        self.entry = self.app.find("Dice expression", "entry")

    def point_at(self, node):
        box = node.box
        for dx in 1, 0:
            x11.xdotool("mousemove", "--sync", "--window", self.screen,
                        box.x + box.width // 2 + dx, box.y + box.height // 2)

    def test_rolling_copying_and_pasting(self):
        app = self.app
        app.type("2d20kh1+500\n")
        app.find("517", "label")

        # The clipboard tools take the keyboard for a moment, so keys may have to be repeated.
        wait("the copy", lambda: "17] + 500 = 517" in subprocess.run(
            ["wl-paste"], env=os.environ | WAYLAND, capture_output=True, text=True,
            timeout=TIMEOUT).stdout or app.key("ctrl+shift+c"))

        self.spawn("wl-copy", "--foreground", "2d20 − 100", env=os.environ | WAYLAND)
        wait("the paste", lambda: self.entry.text == "2d20 − 100" or app.key("ctrl+a", "ctrl+v"))

    def test_the_tooltip_and_the_popovers(self):
        app = self.app
        app.type("2d20kh1+500\n")
        total = app.find("517", "label")
        self.point_at(total)
        wait("the tooltip", lambda: any("17] + 500" in text for text in app._tooltip_labels()))

        self.point_at(app.find("Main Menu", "button"))
        x11.xdotool("click", 1)
        app.find("Keyboard Shortcuts", "menu item")
        app.key("Escape")
        app.wait_gone(role="menu item")

        self.point_at(app.find(role="list item"))
        x11.xdotool("click", 3)
        app.find("Roll Again", "menu item").wait_focus()
        app.key("Return")
        wait("a second roll", lambda: len(app.cli("history").splitlines()) == 2)
