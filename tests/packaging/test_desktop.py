"""The files that tell the desktop about the app pass their validators."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from project import APP_ID, BUILD, SOURCE, VERSION, run

METAINFO = f"data/{APP_ID}.metainfo.xml"
APPSTREAM = (shutil.which("appstreamcli", path=f"{os.environ['GTK_PREFIX']}/bin")
             or "appstreamcli")


def appstream_issues(text):
    """The tags of every error, warning and piece of advice about a metainfo file."""
    if re.search(r"version: 0\.", run(APPSTREAM, "--version")):
        # Before 1.0 this element is unknown. A newer validator sees the file whole.
        text = re.sub(r"<developer .*</developer>", "", text, flags=re.DOTALL)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, Path(METAINFO).name)
        path.write_text(text)
        done = subprocess.run([APPSTREAM, "validate", "--no-net", "--format=yaml", path],
                              capture_output=True, text=True)

    assert "Passed:" in done.stdout, done.stdout + done.stderr
    issues = re.findall(r"tag: ([\w-]+),?\s+severity: (\w+)", done.stdout)
    assert issues or done.returncode == 0, done.stdout
    return {tag for tag, severity in issues if severity != "pedantic"}


def metainfo_with(base_url):
    with tempfile.TemporaryDirectory() as build:
        run("meson", "setup", build, SOURCE, "-Dtests=false", f"-Dbase_url={base_url}")
        run("ninja", "-C", build, METAINFO)
        return Path(build, METAINFO).read_text()


class Metainfo(unittest.TestCase):
    def test_by_default_it_has_no_address_and_lacks_nothing_else(self):
        text = metainfo_with("")
        self.assertNotRegex(text, "://|<url|<screenshot")
        self.assertLessEqual(appstream_issues(text), {"url-homepage-missing"})

    def test_a_base_url_makes_it_complete(self):
        text = metainfo_with("https://example.org/dice/")
        self.assertEqual(appstream_issues(text), set())

        root = ElementTree.fromstring(text)
        self.assertEqual(root.findtext("url[@type='homepage']"), "https://example.org/dice")
        images = [image.text.removeprefix("https://example.org/dice/")
                  for image in root.iter("image")]
        self.assertTrue(images)
        self.assertEqual([image for image in images if not (SOURCE / image).is_file()], [])

    def test_the_validator_notices_a_fault(self):
        text = re.sub(r"<launchable.*", "", (BUILD / METAINFO).read_text())
        self.assertIn("desktop-app-launchable-missing", appstream_issues(text))

    def test_the_newest_release_is_this_version(self):
        release = ElementTree.parse(BUILD / METAINFO).find("releases/release")
        self.assertEqual(release.get("version"), VERSION)


class Desktop(unittest.TestCase):
    def test_the_desktop_file_draws_not_even_a_hint(self):
        self.assertEqual(run("desktop-file-validate", BUILD / f"data/{APP_ID}.desktop"), "")

    def test_the_schema_is_strictly_valid(self):
        self.assertEqual(run("glib-compile-schemas", "--strict", "--dry-run", BUILD / "data"), "")

    def test_the_icons_have_their_nominal_sizes(self):
        for suffix, size in ("", "128"), ("-symbolic", "16"):
            icon = ElementTree.parse(BUILD / f"data/icons/{APP_ID}{suffix}.svg").getroot()
            self.assertEqual((icon.get("width"), icon.get("height")), (size, size))


unittest.main()
