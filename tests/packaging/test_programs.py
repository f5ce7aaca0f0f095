"""What the two programs link, and that their man pages keep up with them."""

import re
import unittest

from project import BUILD, run

WINDOW = BUILD / "src/ui/dicetray"
CLI = BUILD / "src/cli/dicetray-cli"


def man_page(program):
    return BUILD / f"data/man/{program.name}.1"


def man_text(program):
    return man_page(program).read_text().replace(r"\-", "-")


def options(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


class Linking(unittest.TestCase):
    def test_only_the_window_links_gtk(self):
        toolkit = r"lib(gtk|adwaita|pango|cairo|X11|wayland)"
        self.assertRegex(run("ldd", WINDOW), toolkit)
        self.assertNotRegex(run("ldd", CLI), toolkit)


class ManPages(unittest.TestCase):
    def test_they_format_without_a_warning(self):
        for program in WINDOW, CLI:
            self.assertEqual(run("groff", "-man", "-Tutf8", "-ww", "-z", man_page(program)), "")

    def test_they_give_the_options_of_help_and_no_others(self):
        for program in WINDOW, CLI:
            section = re.search(r"^\.SH OPTIONS$(.*?)^\.SH", man_text(program), re.M | re.S)[1]
            self.assertEqual(options(section), options(run(program, "--help")))

    def test_every_command_is_described(self):
        commands = set(re.findall(r"^  (?:dicetray-cli )?([a-z]+) ", run(CLI, "--help"), re.M))
        self.assertIn("roll", commands)
        section = re.search(r"^\.SH COMMANDS$(.*?)^\.SH", man_text(CLI), re.M | re.S)[1]
        self.assertEqual(set(re.findall(r'^\.TP\n\.BI? "?([a-z]+)', section, re.M)), commands)


unittest.main()
