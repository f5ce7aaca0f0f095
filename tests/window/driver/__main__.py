"""Runs the tests of one file, and reports them in TAP. See tests/window/run."""

import contextlib
import importlib.util
import os
import sys
import traceback
import unittest
from pathlib import Path

from . import x11


class TapResult(unittest.TestResult):
    def __init__(self):
        super().__init__()
        self.problems = []
        self.directive = ""

    def addError(self, test, err):
        super().addError(test, err)
        print("".join(traceback.format_exception(*err)), file=sys.stderr)
        if not self.problems:
            leave_evidence(test)
        self.problems.append(err)

    addFailure = addError

    def addSubTest(self, test, subtest, err):
        if err:
            print(subtest.id(), file=sys.stderr)
            self.addError(test, err)

    def addSkip(self, test, reason):
        self.directive = f" # SKIP {reason}"

    def stopTest(self, test):
        print(f"{'not ok' if self.problems else 'ok'} {self.testsRun} {test.id()}{self.directive}",
              flush=True)
        self.problems, self.directive = [], ""


def leave_evidence(test):
    app = getattr(test, "app", None)
    if app is None or app.process is None or app.process.poll() is not None:
        return
    folder = Path(os.environ["DICETRAY_SCREENSHOTS"])
    folder.mkdir(parents=True, exist_ok=True)
    stem = folder / f"failed-{test.id()}"
    Path(f"{stem}.png").write_bytes(x11.capture(x11.Box(0, 0, 0, 0)))
    with contextlib.suppress(AssertionError, AttributeError):  # It may hang, or have no window.
        Path(f"{stem}.txt").write_text(app.dump())
    print(f"The screen and the accessible tree are in {stem}.png and .txt", file=sys.stderr)


def main(file, *words):
    path = Path(file).resolve()
    sys.path.append(str(path.parent))
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)

    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in words] or None
    tests = loader.loadTestsFromModule(module)
    if tests.countTestCases() == 0:
        sys.exit(f"There is no such test in {file}")

    print(f"1..{tests.countTestCases()}", flush=True)
    sys.exit(0 if tests.run(TapResult()).wasSuccessful() else 1)


main(*sys.argv[1:])
