"""GNOME Shell's side of a search. The bus starts the app for it, as on a desktop."""

import configparser
import os
import shlex
from pathlib import Path

from gi.repository import Gio, GLib

from .node import desktop
from .waiting import TIMEOUT, wait


def read_group(path, group):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string(path.read_text())
    return parser[group]


class Overview:
    def __init__(self, app, provider_file, command):
        """`command` is the line that starts the service, which will live in the home of `app`."""
        self.provider = read_group(provider_file, "Shell Search Provider")
        self._app = app
        self._name = self.provider["BusName"]
        self._bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self._status = app.home / "service-status"
        self._service = Path(os.environ["XDG_RUNTIME_DIR"], f"dbus-1/services/{self._name}.service")

        variables = [f"{key}={value}" for key, value in app.variables().items()]
        script = app.home / "start-service"
        script.write_text(f"env {shlex.join(variables)} {command}\necho $? >{self._status}\n")
        self._service.write_text(f"[D-BUS Service]\nName={self._name}\nExec=/bin/sh {script}\n")
        self._ask_bus("ReloadConfig")

    def _ask_bus(self, method, parameters=None):
        return self._bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", method,
                                   parameters, None, 0, -1).unpack()

    def call(self, method, signature, *arguments):
        return self._bus.call_sync(
            self._name, self.provider["ObjectPath"], "org.gnome.Shell.SearchProvider2", method,
            GLib.Variant(f"({signature})", arguments), None, 0, TIMEOUT * 1000).unpack()

    def search(self, text, previous=None):
        """The results, each with its id, name and description."""
        if previous is None:
            ids, = self.call("GetInitialResultSet", "as", text.split())
        else:
            ids, = self.call("GetSubsearchResultSet", "asas",
                             [result["id"] for result in previous], text.split())
        return self.call("GetResultMetas", "as", ids)[0]

    def activate(self, result):
        self.call("ActivateResult", "sasu", result["id"], [], 0)

    def find_window(self):
        return wait("the window", lambda: next((n for n in desktop().children if n.children), None))

    def wait_exit(self):
        """Waits for the service to end, and checks its exit status."""
        status = wait("the service to end",
                      lambda: self._status.exists() and self._status.read_text())
        self._status.unlink()
        assert status == "0\n", f"The service ended with status {status}"

    def quit(self):
        path = "/" + self._name.replace(".", "/")
        self._bus.call_sync(self._name, path, "org.gtk.Actions", "Activate",
                            GLib.Variant("(sava{sv})", ("quit", [], {})), None, 0, -1)
        self.wait_exit()

    def close(self):
        try:
            if not self._app.process and self._ask_bus("NameHasOwner",
                                                       GLib.Variant("(s)", [self._name]))[0]:
                self.quit()
        finally:
            self._service.unlink()
