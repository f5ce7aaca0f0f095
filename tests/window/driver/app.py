"""The running program, and the home folder that it lives in."""

import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from . import x11
from .node import WINDOW_BORDER, Node, desktop
from .waiting import TIMEOUT, settled, wait


class App(Node):
    """The root of the accessible tree, so that find() searches the window and its dialogs."""

    def __init__(self):
        super().__init__(None)
        self.home = Path(tempfile.mkdtemp(prefix="home-", dir=os.environ["HOME"]))
        self.process = None
        self._window = None
        self._options = {}
        self._clipboard_owners = []

    def variables(self):
        """What the program's environment has beyond that of the test."""
        return {
            "HOME": str(self.home),
            "G_DEBUG": "gc-friendly,fatal-warnings",
            "G_SLICE": "always-malloc",
            "GSETTINGS_BACKEND": "keyfile",
            "GSK_RENDERER": "cairo",
            "GIO_EXTRA_MODULES": os.environ.get("DICETRAY_GIO_MODULES", ""),
        }

    def _environment(self):
        return os.environ | self.variables()

    def _write_gtk_settings(self, large_text, animations):
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Settings]\n"
                            "gtk-font-name=Cantarell 11\n"
                            "gtk-decoration-layout=:close\n"
                            "gtk-cursor-blink=false\n"
                            f"gtk-enable-animations={int(animations)}\n")
        (self.home / ".Xdefaults").write_text(f"Xft.dpi: {120 if large_text else 96}\n"
                                              "Xft.hintstyle: hintslight\nXft.rgba: none\n")

    def start(self, *, dark=False, high_contrast=False, rtl=False, large_text=False,
              animations=False, size=None, env=None, arguments=(), gtk_leaks=False):
        """Starts the program, and waits until its window has the keyboard.

        GTK leaks in its file chooser, on a paste from another program and while a text view shows
        an unfinished accent: a test of those passes gtk_leaks, which turns LeakSanitizer off.
        """
        self._options = dict(dark=dark, high_contrast=high_contrast, rtl=rtl, env=env,
                             large_text=large_text, animations=animations, gtk_leaks=gtk_leaks)
        self._write_gtk_settings(large_text, animations)
        environment = self._environment() | {
            "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default",
            "ADW_DEBUG_HIGH_CONTRAST": str(int(high_contrast)),
            "GTK_DEBUG": "invert-text-dir" if rtl else "",
        } | (env or {})
        if gtk_leaks:
            environment["LSAN_OPTIONS"] = "detect_leaks=0"

        self.move_pointer_away()
        self.process = subprocess.Popen([*shlex.split(os.environ["DICETRAY"]), *arguments],
                                        env=environment, cwd=self.home)
        self.accessible = wait("the program's window", self._find_application).accessible
        self._window = wait("the keyboard", lambda: x11.xdotool("getactivewindow"))
        wait("an active window", lambda: "active" in self.window.states)
        if size:
            self.resize(*size)

    def _find_application(self):
        status = self.process.poll()
        assert status is None, f"The program ended at once, with status {status}"
        return next((node for node in desktop().children if node.children), None)

    def quit(self):
        """Quits by Ctrl+Q, and checks the exit status."""
        def has_ended():
            # A dialog or a menu takes the keys until it is closed.
            self.key("ctrl+q")
            try:
                self.process.wait(1)
                return True
            except subprocess.TimeoutExpired:
                self.key("Escape")
                return False

        try:
            if self.process.poll() is None:
                wait("the program to quit", has_ended)
        finally:
            status = self.kill()
        assert status == 0, f"The program ended with status {status}"

    def kill(self):
        """Ends the program as a crash would, and returns its exit status."""
        self.process.kill()
        status, self.process = self.process.wait(), None
        wait("the window to go", lambda: not x11.windows())
        return status

    def restart(self, **options):
        """Quits, and starts again in the same home with the same look. Old nodes become void."""
        self.quit()
        self.start(**self._options | options)

    def close(self):
        try:
            if self.process:
                self.quit()
        finally:
            shutil.rmtree(self.home, ignore_errors=True)
            # GTK 4.8 leaks while another program holds the clipboard, which would fail later tests.
            for owner in self._clipboard_owners:
                owner.kill()
                owner.wait()

    def launch_again(self, *arguments):
        """Runs the program a second time beside the first, which it must hand over to."""
        subprocess.run([*shlex.split(os.environ["DICETRAY"]), *arguments], check=True,
                       env=self._environment(), cwd=self.home, timeout=TIMEOUT)

    def cli(self, *arguments, input="", status=0):
        """Runs dicetray-cli in the same home, checks its exit status, and returns its output."""
        done = subprocess.run([*shlex.split(os.environ["DICETRAY_CLI"]), *map(str, arguments)],
                              input=input, capture_output=True, encoding="utf-8",
                              env=self._environment() | {"GIO_EXTRA_MODULES": ""},
                              cwd=self.home, timeout=TIMEOUT)
        assert done.returncode == status, f"dicetray-cli exited {done.returncode}: {done.stderr}"
        return done.stdout

    @property
    def window(self):
        return self.children[0]

    @property
    def size(self):
        box = x11.geometry(self._window)
        return box.width - 2 * WINDOW_BORDER, box.height - 2 * WINDOW_BORDER

    def resize(self, width, height):
        """Fails if the window cannot take that size."""
        x11.xdotool("windowmove", self._window, 40, 40, "windowsize", self._window,
                    width + 2 * WINDOW_BORDER, height + 2 * WINDOW_BORDER)
        wait(f"a window of {width} by {height}",
             lambda: self.size == (width, height) == self.window.box[2:])

    def focused(self):
        """The innermost node that has the focus, or None."""
        nodes = wait("a steady tree", lambda: [[n for n in self.walk() if "focused" in n.states]])
        return nodes[0][-1] if nodes[0] else None

    def key(self, *keys):
        """Presses keys in turn, such as "Return", "ctrl+a" or "shift+Tab"."""
        x11.xdotool("key", *keys)

    def type(self, text):
        """Types ASCII; a newline is Enter. For other text, use paste() or set Node.text."""
        assert text.isascii(), "xdotool cannot type this reliably"
        x11.xdotool("type", "--", text.replace("\n", "\r"))

    def set_clipboard(self, text):
        """Copies text as another program would, and returns that program's process."""
        self._clipboard_owners.append(x11.write_clipboard(text))
        wait("the clipboard", lambda: x11.read_clipboard() == text)
        return self._clipboard_owners[-1]

    def paste(self, text):
        self.set_clipboard(text)
        self.key("ctrl+v")

    def clipboard(self, other_than=""):
        """Waits for the clipboard to hold some text other than that, and returns it."""
        return wait("a copy", lambda: (text := x11.read_clipboard()) != other_than and text)

    def move_pointer_away(self):
        x11.xdotool("mousemove", 0, 0)

    def _tooltip_labels(self):
        # A tooltip has no role of its own: it is what follows the content of its window.
        return [label for window in self.children for tooltip in window.children[1:]
                for label in tooltip.labels()]

    def tooltip(self, node, x=None, y=None):
        """Hovers over a node, and returns the labels of its tooltip, one to a line."""
        def appeared():
            node.hover(x, y)
            try:
                return wait("a tooltip", self._tooltip_labels, seconds=3)
            except AssertionError:
                return None  # A click or a key just before cancels a tooltip, so move again.

        self.move_pointer_away()
        wait("the last tooltip to go", lambda: not self._tooltip_labels())
        return "\n".join(wait(f"the tooltip of {node}", appeared))

    def screenshot(self, name):
        """Saves the window, with whatever lies over it, as NAME.png, and returns the path."""
        path = Path(os.environ["DICETRAY_SCREENSHOTS"], f"{name}.png")
        path.parent.mkdir(parents=True, exist_ok=True)
        box = self.window.screen_box()
        path.write_bytes(settled("a still picture", lambda: x11.capture(box)))
        return path
