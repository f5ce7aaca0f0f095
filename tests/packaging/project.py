"""Where things are, as Meson tells the packaging tests."""

import os
import subprocess
from pathlib import Path

SOURCE = Path(os.environ["SOURCE_ROOT"])
BUILD = Path(os.environ["BUILD_ROOT"])
APP_ID = os.environ["APP_ID"]
VERSION = os.environ["VERSION"]


def run(*command):
    """Returns all that a command prints, which must succeed."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, f"{command[0]} exited {done.returncode}:\n{done.stdout}"
    return done.stdout
