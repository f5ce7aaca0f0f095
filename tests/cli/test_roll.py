"""dicetray-cli roll and explain, as scripts and bots use them."""

import contextlib
import json
import os
import pty
import sqlite3
import subprocess
import tempfile
import unittest
from pathlib import Path

CLI = os.environ["DICETRAY_CLI"]


class RollTest(unittest.TestCase):
    def setUp(self):
        home = tempfile.TemporaryDirectory()
        self.addCleanup(home.cleanup)
        self.home = Path(home.name)
        self.env = dict(os.environ, HOME=home.name, XDG_DATA_HOME=home.name, LC_ALL="C",
                        TERM="xterm", G_DEBUG="fatal-warnings")
        self.env.pop("NO_COLOR", None)

    def run_cli(self, *arguments, status=0, stdin=b"", **env):
        done = subprocess.run([CLI, *arguments], input=stdin, capture_output=True,
                              env=self.env | env)
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stdout.decode(), done.stderr.decode()

    def objects(self, *arguments, **options):
        output, _ = self.run_cli("--format", "json", *arguments, **options)
        return [json.loads(line) for line in output.splitlines()]

    def test_text(self):
        output, _ = self.run_cli("roll", "Stealth:", "2d20kh1", "+", "5", "--faces", "3,17")
        self.assertEqual(output, "Stealth: 2d20kh1 [~3~, 17] + 5 = 22\n")
        self.assertEqual(list(self.home.iterdir()), [])

    def test_json(self):
        self.assertEqual(self.objects("roll", "Stealth: 2d20k+5", "--faces=1,17"), [{
            "line": 1, "index": 0, "count": 1, "expression": "2d20kh1+5", "name": "Stealth",
            "kind": "sum", "total": 22, "breakdown": "2d20kh1 [~1~, 17] + 5 = 22",
            "dice": [{"die": "d20", "value": 1, "kept": False, "marks": ["fumble"]},
                     {"die": "d20", "value": 17, "kept": True, "marks": []}],
            "subtotals": {}, "hints": []}])

    def test_check_and_subtotals(self):
        check, damage = self.objects("roll", "1d20+5 vs 15; 1d8/3 fire", "--faces", "10,1")
        self.assertEqual((check["total"], check["check"]),
                         (15, {"op": ">=", "target": 15, "passed": True}))
        self.assertEqual(damage["subtotals"], {"fire": 1 / 3})
        self.assertEqual((damage["index"], damage["count"]), (1, 2))

    def test_a_doubled_success_is_recorded(self):
        self.run_cli("roll", "--record", "--faces=10,7", "2d10>=7dbl10")
        result, = self.objects("history")
        self.assertEqual((result["total"], [die["marks"] for die in result["dice"]]),
                         (3, [["success", "double"], ["success"]]))

    def test_total_and_markdown(self):
        output, _ = self.run_cli("roll", "--format=total", "--faces=2,4", "d6/3; d6 vs 9")
        self.assertEqual(output, "0.67\n4\n")
        output, _ = self.run_cli("roll", "--format=markdown", "--faces=2,4", "2d6k")
        self.assertEqual(output, "2d6kh1 \\[~~2~~, 4\\] = **4**\n")

    def test_lines_that_look_like_options(self):
        self.assertEqual(self.objects("roll", "-1d4", "--faces", "3")[0]["total"], -3)
        self.assertEqual(self.objects("roll", "--faces", "-1", "-dF")[0]["total"], 1)
        self.assertEqual(self.objects("roll", "--", "--abs(2)")[0]["total"], 2)

    def test_any_locale(self):
        for locale in "C", "de_DE.UTF-8", "tr_TR.UTF-8":
            result, = self.objects("roll", "--var", "İyi=1.5", "Größe: 2×@İyi/4 + 1D6MIN3",
                                   "--faces", "1", LC_ALL=locale)
            self.assertEqual((result["name"], result["total"]), ("Größe", 3.75))

    def test_seed(self):
        first, again, other = (self.run_cli("roll", "50d20", "--seed", seed) for seed in "112")
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        self.assertNotEqual(self.run_cli("roll", "50d20"), self.run_cli("roll", "50d20"))

    def test_error_as_text(self):
        output, errors = self.run_cli("roll", "火: 6x4d6", status=2)
        self.assertEqual(output, "")
        self.assertEqual(errors.splitlines()[1:],
                         ["  火: 6x4d6", "      ^^", "Try: 火: 6#4d6", "Try: 火: 6*4d6"])

    def test_error_as_json(self):
        error = self.objects("roll", "Größe: flor(2)", status=2)[0]["error"]
        self.assertEqual((error["code"], error["start"], error["end"], error["fixes"]),
                         ("unknown-name", 7, 11, ["Größe: floor(2)"]))

    def test_bad_usage(self):
        self.assertIn("dicetray-cli roll 2d6", self.run_cli("2d6", status=2)[1])
        for arguments in ([], ["roll"], ["roll", "d6", "--format", "csv"], ["roll", "d6", "--nope"],
                          ["roll", "d6", "--faces", "x"], ["roll", "d6", "--seed", "-1"],
                          ["roll", "d6", "--var", "1=2"], ["roll", "d6", "--seed"],
                          ["roll", "d6", "--set", "nobody"], ["explain", "d6", "--record"]):
            output, errors = self.run_cli(*arguments, status=2)
            self.assertEqual((output, errors.count("\n")), ("", 1), arguments)

    def test_bad_lines_do_not_stop_the_rest(self):
        lines = b"1\r\n2+\n\xff\n1\x002\n" + b"9" * 30_000_000 + b"\n;\n7"
        answers = self.objects("roll", "-", stdin=lines, status=2)
        self.assertEqual([each["line"] for each in answers], [1, 2, 3, 4, 5, 6, 7])
        self.assertEqual([each.get("total") or each["error"]["code"] for each in answers],
                         [1, "syntax", "syntax", "syntax", "limit", "syntax", 7])

    def test_lines_in_other_encodings(self):
        answers = self.objects("roll", "-", stdin="Мира: 1\r\n2＋3".encode("utf-16"))
        self.assertEqual([(each["name"], each["total"]) for each in answers],
                         [("Мира", 1), (None, 5)])
        _, errors = self.run_cli("roll", "-", stdin="2d6＋3".encode("shift_jis"), status=2)
        self.assertIn("save that as UTF-8", errors)

    def test_blank_lines(self):
        lines = b"1\n\n \t\r\n2\n"
        for verb in "roll", "explain", "odds":
            self.assertEqual(self.objects(verb, "-", stdin=lines)[1:3],
                             [{"line": 2, "index": 0, "count": 0},
                              {"line": 3, "index": 0, "count": 0}])
        self.assertEqual(self.run_cli("roll", "-", "--format=total", stdin=lines), ("1\n2\n", ""))
        self.run_cli("roll", " ", status=2)

    def test_markdown_results_are_paragraphs_of_text(self):
        output, _ = self.run_cli("roll", "-", "--format=markdown",
                                 stdin=b"- item: 1; 1. Orc: 2\n+ x: 3\n-1 * 4\n")
        self.assertEqual(output.split("\n\n"),
                         ["\\- item: 1 = **1**", "1\\. Orc: 2 = **2**", "\\+ x: 3 = **3**",
                          "-1\\*4 = **-4**\n"])

    def test_a_hint_is_printed_once(self):
        for verb in "roll", "explain", "odds":
            self.assertEqual(self.run_cli(verb, "5d10>7; 4d10>7")[1].count("Hint"), 1)

    def test_lines_are_answered_as_they_arrive(self):
        with subprocess.Popen([CLI, "roll", "-", "--format", "total"], env=self.env, bufsize=0,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
            for number in b"1\n", b"2\n":
                bot.stdin.write(number)
                self.assertEqual(bot.stdout.readline(), number)

    def count_copied_rolls(self):
        copy = max((self.home / "dicetray/copies").glob("2*.db"))
        with contextlib.closing(sqlite3.connect(copy)) as database:
            return database.execute("SELECT count (*) FROM history").fetchone()[0]

    def test_single_rolls_are_copied(self):
        self.run_cli("roll", "d6", "--record")
        self.assertEqual(self.count_copied_rolls(), 1)
        for copy in (self.home / "dicetray/copies").iterdir():
            os.utime(copy, (0, copy.stat().st_mtime - 11 * 60))
        self.run_cli("roll", "d6", "--record")
        self.assertEqual(self.count_copied_rolls(), 2)

    def test_a_bot_that_never_quits_has_a_copy(self):
        with subprocess.Popen([CLI, "roll", "-", "--record"], env=self.env, bufsize=0,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
            # The second answer comes after the copy of the first.
            for _ in range(2):
                bot.stdin.write(b"d6\n")
                bot.stdout.readline()
            bot.kill()
        self.assertGreaterEqual(self.count_copied_rolls(), 1)

    def test_a_bot_keeps_the_notes_private(self):
        self.run_cli("roll", "d6", "--record")
        note = "## Weather\n\n| d4 | Sky |\n|-|-|\n| 1-2 | Rain |\n| 3-4 | Fog |\n"
        with contextlib.closing(sqlite3.connect(self.home / "dicetray/dicetray.db")) as database:
            database.execute("INSERT INTO notes (id, created, modified, title, body)"
                             " VALUES (1, 0, 0, 'Travel', ?)", [note])
            database.commit()

        answers = self.objects("roll", "-", "--record", status=2, stdin=b"Weather\nWeathr+1\n")
        self.assertEqual([each["error"]["code"] for each in answers], ["unknown-name"] * 2)
        self.assertNotIn("Weather", str(answers[1]))

    def test_non_blocking_pipes(self):
        (their_input, our_output), (our_input, their_output) = os.pipe(), os.pipe()
        os.set_blocking(their_input, False)
        os.set_blocking(their_output, False)
        with subprocess.Popen([CLI, "roll", "-", "--format", "json"], env=self.env,
                              stdin=their_input, stdout=their_output) as bot:
            os.close(their_input)
            os.close(their_output)
            with open(our_output, "wb", 0) as questions, open(our_input, "rb") as answers:
                # Each answer is more than a pipe holds, and the input runs dry between them.
                for _ in range(3):
                    questions.write(b"50000d1\n")
                    self.assertEqual(json.loads(answers.readline())["total"], 50000)
        self.assertEqual(bot.returncode, 0)

    def test_output_that_cannot_be_written(self):
        with open("/dev/full", "wb") as full:
            done = subprocess.run([CLI, "roll", "d6"], stdout=full, stderr=subprocess.PIPE,
                                  env=self.env)
        self.assertEqual(done.returncode, 1)

    def test_control_characters_stay_text(self):
        for line, status in ("d6 # \x1b[2J", 0), ("d6 \x1b[2J", 2):
            self.assertNotIn("\x1b", "".join(self.run_cli("roll", line, status=status)))

    def on_terminal(self, **env):
        reader, writer = pty.openpty()
        subprocess.run([CLI, "roll", "d6"], stdout=writer, env=self.env | env, check=True)
        output = os.read(reader, 1000)
        os.close(reader)
        os.close(writer)
        return output

    def test_colour(self):
        self.assertIn(b"\x1b[1m", self.on_terminal())
        self.assertNotIn(b"\x1b", self.on_terminal(NO_COLOR="1"))

    def test_explain(self):
        self.assertEqual(self.run_cli("explain", "4d6v")[0], "Roll four d6, drop the lowest.\n")
        explained, = self.objects("explain", "2#5d10>7")
        self.assertEqual((explained["expression"], explained["repeats"], len(explained["hints"])),
                         ("5d10>7", 2, 1))


if __name__ == "__main__":
    unittest.main()
