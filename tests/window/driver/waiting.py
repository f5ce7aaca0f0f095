"""Waiting for conditions, so that no test depends on the speed of the machine."""

import os
import time

from gi.repository import GLib

TIMEOUT = int(os.environ.get("DICETRAY_TIMEOUT", 30))


def wait(what, probe, seconds=TIMEOUT):
    """Returns the first true value of probe(). `what` names it in the failure."""
    deadline = time.monotonic() + seconds
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if value := probe():
                return value
        except GLib.Error:
            pass  # A widget went away while it was being read.
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {seconds} s for {what}")
        time.sleep(0.05)


def settled(what, probe):
    """Returns the value of probe() once it is true and the same twice running."""
    previous = None

    def repeated():
        nonlocal previous
        before, previous = previous, probe()
        return previous if previous == before else None

    return wait(what, repeated)
