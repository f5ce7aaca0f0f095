"""Usage: summarize.py FOLDER STAGE:STATUS:SECONDS...

Counts what passed and failed in each stage of .ci/run, and fails if anything did.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

MESON_RESULTS = {"OK": "passed", "SKIP": "skipped"}


def count_tap(text: str) -> Counter[str]:
    lines = re.findall(r"^(not )?ok \d+(.*)", text, re.MULTILINE)
    return Counter("failed" if negated else "skipped" if "# SKIP" in rest else "passed"
                   for negated, rest in lines)


def count_program(record: dict[str, str]) -> Counter[str]:
    """The cases that a test program reports, or else the program as one."""
    counts = count_tap(record["stdout"] or "")
    result = MESON_RESULTS.get(record["result"], "failed")
    counts[result] = max(counts[result], 1)
    return counts


def count_stage(folder: Path, stage: str, succeeded: bool) -> Counter[str]:
    """The tests that a stage ran, or else the stage as one."""
    meson_log = folder / stage / "meson-logs/testlog.json"
    if meson_log.exists():
        records = map(json.loads, meson_log.read_text().splitlines())
        counts = sum(map(count_program, records), Counter[str]())
    else:
        counts = count_tap((folder / f"{stage}.log").read_text(errors="replace"))
    result = "passed" if succeeded else "failed"
    counts[result] = max(counts[result], 1)
    return counts


def main(folder: str, *outcomes: str) -> int:
    total: Counter[str] = Counter()
    for outcome in outcomes:
        stage, status, seconds = outcome.split(":")
        counts = count_stage(Path(folder), stage, status == "0")
        total += counts
        print(f"{stage:12}{seconds:>5} s   passed {counts['passed']}, failed {counts['failed']},"
              f" skipped {counts['skipped']}")

    skipped = f", {total['skipped']} skipped" if total["skipped"] else ""
    print(f"{total['passed']} passed, {total['failed']} failed{skipped}")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
