"""Both programs speak the user's language, and their data is the same in every locale."""

import contextlib
import os
import re
import shlex
import sqlite3
import subprocess
from pathlib import Path

from driver import WindowTest, wait

PO = Path(__file__).resolve().parents[2] / "po"

# Turkish has no catalogue: it is here for its dotless i, as German is for its decimal comma.
LOCALES = "de_DE.UTF-8", "tr_TR.UTF-8"
SET = """[Set]
Name = IRIS
[Variables]
INT = 1.5
[Rolls]
INITIATIVE = 1D20MI2 + @int / 4
"""
LINES = ["initiative", "HIT: 1D20+5 DIS VS 12.5", "CEIL(2D6MIN3 * 1.25) + SIN(PI / 5) FIRE",
         "2#4D6 DROP HIGHEST", "5D10>=8!", "1,000 + 1D6 / 8"]
NOTE = "Bite: +5 TO HIT, 10 (2D6 + 3) PIERCING damage, or [[1D6MIN2 * 1.5]].\n"


class LanguageTest(WindowTest):
    def setUp(self):
        super().setUp()
        for catalogue in PO.glob("*.po"):
            folder = self.app.home / "locale" / catalogue.stem / "LC_MESSAGES"
            folder.mkdir(parents=True)
            subprocess.run(["msgfmt", "-o", folder / "dicetray.mo", catalogue], check=True)

    def environment(self, locale):
        """Each locale has a database of its own."""
        # The C library falls back silently from a locale that is missing.
        self.assertEqual(subprocess.check_output(["locale", "charmap"], env={"LC_ALL": locale}),
                         b"UTF-8\n", f"{locale} is not installed")
        return {"LC_ALL": locale, "DICETRAY_LOCALEDIR": str(self.app.home / "locale"),
                "XDG_DATA_HOME": str(self.app.home / locale)}

    def cli(self, locale, *arguments, input="", status=0, **env):
        done = subprocess.run([*shlex.split(os.environ["DICETRAY_CLI"]), *arguments], input=input,
                              env=os.environ | self.environment(locale) | env,
                              capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout if status == 0 else done.stdout + done.stderr


class Translated(LanguageTest):
    def test_readings(self):
        for locale, reading in (
            ("de_DE.UTF-8", "2 d20 werfen, den höchsten behalten, 5 addieren.\n"),
            ("it_IT.UTF-8", "Tira due d20, tieni il più alto, aggiungi 5.\n"),
        ):
            self.assertEqual(self.cli(locale, "explain", "2d20kh1+5"), reading)

    def test_plurals(self):
        for locale, faces, words in (("de_DE.UTF-8", "1,1", "1 bleibt übrig"),
                                     ("de_DE.UTF-8", "1,1,1", "2 bleiben übrig"),
                                     ("it_IT.UTF-8", "1,1", "ne avanza 1"),
                                     ("it_IT.UTF-8", "1,1,1", "ne avanzano 2")):
            self.assertIn(words, self.cli(locale, "roll", "d6", "--faces", faces, status=2))

    def use_narrow_window(self, locale, roll, verdict, views):
        app = self.start(env=self.environment(locale), size=(360, 640), arguments=["--faces=17"])
        app.type("1d20+5 vs 15")
        app.find(roll, "button").click()
        app.find(verdict, "label")
        for view in views:
            app.find(view, "page tab").click()
            wait(view, lambda: "selected" in app.find(view, "page tab").states)
            app.resize(360, 640)

    def test_german_window(self):
        self.use_narrow_window("de_DE.UTF-8", "Würfeln", "Bestanden",
                               ["Verlauf", "Chancen", "Notizen"])

    def test_italian_window(self):
        self.use_narrow_window("it_IT.UTF-8", "Tira", "Superata",
                               ["Cronologia", "Probabilità", "Note"])


class SameData(LanguageTest):
    def read_data(self, locale):
        """The stored rows and their exports, but for times and random ids."""
        def export(format, reader):
            text = self.cli(locale, "history", "--format", format, LC_ALL=reader)
            return re.sub(r"\d{4}-\d\d-\d\d[T ][\d:.+Z-]+", "TIME", text)

        # A stored outcome holds its time, so it is compared by what English reads in it.
        data = {"json": export("json", locale), "csv": export("csv", locale),
                "outcomes": [export(format, "C.UTF-8") for format in ("json", "csv")]}
        path = self.app.home / locale / "dicetray/dicetray.db"
        with contextlib.closing(sqlite3.connect(path)) as database:
            for query in ("SELECT search, line FROM history ORDER BY id",
                          "SELECT name, text FROM set_variables ORDER BY position",
                          "SELECT name, text FROM set_rolls ORDER BY position"):
                data[query] = database.execute(query).fetchall()
        return data

    def use_command_line(self, locale):
        def json(*arguments, **options):
            return self.cli(locale, *arguments, "--format=json", **options)

        self.cli(locale, "sets", "import", "-", input=SET)
        lines = "\n".join(LINES)
        rolled = ["roll", "-", "--set=iris", "--seed=7"]
        # Recorded with text output, since JSON output would turn the translations off.
        self.cli(locale, *rolled, "--record", input=lines)
        return self.read_data(locale) | {
            "roll": json(*rolled, input=lines),
            "total": self.cli(locale, *rolled, "--format=total", input=lines),
            "error": json("roll", "6X4D6", status=2),
            "odds": [json("odds", "--set=iris", line) for line in LINES],
            "explain": [json("explain", "--set=iris", line) for line in LINES],
            "search": json("history", "--search=hit").count("\n"),
            "scan": json("scan", "-", input=NOTE),
            "sets": json("sets"),
            "export": self.cli(locale, "sets", "export", "iris"),
        }

    def use_window(self, locale):
        self.cli(locale, "sets", "import", "-", input=SET)
        app = self.start(env=self.environment(locale), arguments=["--seed=7"])
        app.find("INITIATIVE", "button")
        app.type("".join(f"{line}\n" for line in LINES))
        wait("the last roll", lambda: "/8" in self.cli(locale, "history", "--format=json"))
        app.quit()
        return self.read_data(locale)

    def assert_same_in_every_locale(self, use):
        expected = use("C.UTF-8")
        self.assertEqual([part for part, value in expected.items() if not value], [])
        for locale in LOCALES:
            for part, value in use(locale).items():
                with self.subTest(locale=locale, part=part):
                    self.assertEqual(value, expected[part])

    def test_command_line(self):
        self.assert_same_in_every_locale(self.use_command_line)

    def test_window(self):
        self.assert_same_in_every_locale(self.use_window)
