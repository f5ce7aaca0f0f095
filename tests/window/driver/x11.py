"""The pointer, the keyboard, the clipboard and the windows of the X display."""

import subprocess
from typing import NamedTuple

from .waiting import TIMEOUT


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def _run(*command):
    return subprocess.run([str(word) for word in command], capture_output=True, timeout=TIMEOUT)


def xdotool(*arguments):
    return _run("xdotool", *arguments).stdout.decode().strip()


def windows():
    """The visible windows of programs, popups among them, from the bottom up."""
    return xdotool("search", "--onlyvisible", "--class", "dicetray").split()


def geometry(window):
    """Where a window is on the screen, or None if it has gone."""
    lines = xdotool("getwindowgeometry", "--shell", window).split()
    fields = dict(line.split("=") for line in lines)
    return Box(*(int(fields[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))) if fields else None


def capture(box):
    """The pixels of a part of the screen, as a PNG file."""
    crop = f"{box.width}x{box.height}+{box.x}+{box.y}"
    return _run("import", "-silent", "-window", "root", "-crop", crop, "+repage", "-strip",
                "png24:-").stdout


def read_clipboard():
    return _run("xclip", "-selection", "clipboard", "-out").stdout.decode()


def write_clipboard(text):
    """Returns the process that serves the text. It ends when another takes the clipboard."""
    owner = subprocess.Popen(["xclip", "-selection", "clipboard", "-in", "-quiet"],
                             stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
                             stderr=subprocess.DEVNULL)
    with owner.stdin:
        owner.stdin.write(text.encode())
    return owner
