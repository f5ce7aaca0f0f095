"""That each language of po/LINGUAS translates all that the sources say today."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

from project import SOURCE, run

LANGUAGES = re.sub(r"#.*", "", (SOURCE / "po/LINGUAS").read_text()).split()
# What the user types or a file holds: options, dice, headings of set files, and attributes.
LITERAL = re.compile(r"--[a-z]+|(?<![%$\w])\d*d\d+[\w+>=]*|\[(?:Set|Variables|Rolls)\]|data-[a-z]+")


def select_messages(catalogue, *options):
    return run("msgattrib", "--no-obsolete", "--no-wrap", *options, catalogue)


class Catalogues(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        """Merges today's messages into a copy of each catalogue."""
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        copy = Path(folder.name)
        for name in "build-aux", "data", "flatpak", "po", "src":
            shutil.copytree(SOURCE / name, copy / name)
        run(copy / "build-aux/update-translations")
        cls.catalogues = [copy / f"po/{language}.po" for language in LANGUAGES]

    def test_every_catalogue_is_built(self):
        self.assertTrue(LANGUAGES)
        self.assertCountEqual([file.stem for file in SOURCE.glob("po/*.po")], LANGUAGES)

    def test_they_are_well_formed(self):
        for catalogue in self.catalogues:
            self.assertEqual(run("msgfmt", "--check", "--output-file=/dev/null", catalogue), "")

    def test_they_are_complete(self):
        for catalogue in self.catalogues:
            for kind in "--untranslated", "--only-fuzzy":
                with self.subTest(catalogue=catalogue.name, kind=kind):
                    missing = select_messages(catalogue, kind).partition("\n\n")[2]
                    self.assertFalse(missing, "run build-aux/update-translations, and translate")

    def test_they_keep_notation_and_mnemonics(self):
        for catalogue in self.catalogues:
            text = select_messages(catalogue, "--translated", "--no-fuzzy")
            pairs = re.findall(r'^msgid "(.+)"\nmsgstr "(.+)"$', text, re.M)
            self.assertTrue(pairs)
            for source, translation in pairs:
                with self.subTest(catalogue=catalogue.name, source=source):
                    self.assertLessEqual(set(LITERAL.findall(source)),
                                         set(LITERAL.findall(translation)))
                    self.assertEqual(source.count("_"), translation.count("_"))


unittest.main()
