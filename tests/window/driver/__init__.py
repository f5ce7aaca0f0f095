"""Drives the real window from outside, as a person with a screen reader and a mouse would.

    from driver import WindowTest

    class Rolling(WindowTest):
        def test_a_line_is_recorded(self):
            app = self.start()
            app.type("2+3\\n")
            app.find("5", "label")
            self.assertIn("2+3", app.cli("history"))

Each test has a new home folder. When it ends, the app is told to quit and must exit with status 0;
any GLib warning aborts it. A test that fails leaves a screenshot and the accessible tree.
"""

import unittest

from .app import App
from .node import Node
from .waiting import wait

__all__ = ["App", "Node", "WindowTest", "wait"]


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.app = App()
        self.addCleanup(self.app.close)

    def start(self, **options):
        """Starts self.app, with the options of App.start, and returns it."""
        self.app.start(**options)
        return self.app
