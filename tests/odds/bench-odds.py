#!/usr/bin/env python3
"""Times the odds of every line in odds.tsv, and Icepool's if ICEPOOL names its folder.

Usage: bench-odds.py TIME-ODDS ODDS.TSV

Every run is a new process, so that neither side has a cache. Times are CPU time, without
starting the program or importing Icepool, and are the median of the runs.
"""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any

FRAME_SECONDS = 0.016
MAX_MEGABYTES = 100
SLOW_SECONDS = 0.1
MIN_SPEEDUP = 100

RUNS = 9
# Icepool is run again only while it has taken less than this.
TIMEOUT_SECONDS = 3

# The same rolls in Icepool's terms. Explosions are nine deep, which is its default.
IN_ICEPOOL = {
    "1d20+5": "d(20) + 5",
    "2d20kh1": "d(20).highest(2)",
    "2d20kl1": "d(20).lowest(2)",
    "4d6kh3": "d(6).highest(4, 3)",
    "8d6//2": "(8 @ d(6)) // 2",
    "2d6-1d8": "2 @ d(6) - d(8)",
    "4dF": "4 @ Die([-1, 0, 1])",
    "2d6ro<=2": "2 @ d(6).reroll([1, 2], depth=1)",
    "4d6r1kh3": "d(6).reroll([1], depth='inf').highest(4, 3)",
    "3d6!": "3 @ d(6).explode()",
    "1d6!p": "d(6).map({6: 6 + (d(6) - 1).explode()})",
    "4d6!kh3": "d(6).explode_to_pool(4).highest(3).sum()",
    "{1d8!,1d6!}kh1": "highest(d(8).explode(), d(6).explode())",
    "5d10>=6f1": "5 @ d(10).map(lambda x: (x >= 6) - (x == 1))",
    "(1d20+5>=15)*(2d6+3)": "(d(20) + 5 >= 15) * (2 @ d(6) + 3)",
    "best(4, 2d6, 2)": "(2 @ d(6)).highest(4, 2)",
    "avg(3,6)": "(3 @ d(6)) / 3",
    "max(1, 1d4-2)": "highest(1, d(4) - 2)",
    "100d6": "100 @ d(6)",
    "20d20kh10": "d(20).highest(20, 10)",
    "50d10kh25": "d(10).highest(50, 25)",
    "100d20kh50": "d(20).highest(100, 50)",
    "10d10!!kh5": "d(10).explode().highest(10, 5)",
    "30d10>=8!": "30 @ Die([0] * 7 + [1, 1, 1 + Again], again_depth=9, again_end=0)",
    "(1d20)d(1d20)": "map(lambda n, s: n @ d(s), d(20), d(20))",
    "{d4,d6,d8,d10,d12}kh3": "Pool([d(4), d(6), d(8), d(10), d(12)]).highest(3).sum()",
    "1000d6": "1000 @ d(6)",
    "100d100": "100 @ d(100)",
}

TIME_ICEPOOL = """
import json, sys, time
sys.path[:0] = [sys.argv[1], sys.argv[1] + "/src"]
sys.setrecursionlimit(10000)
import icepool
start = time.process_time()
die = eval(sys.argv[2], dict(vars(icepool)))
seconds = time.process_time() - start
mean = sum(float(value) * (n / die.denominator()) for value, n in die.items())
print(json.dumps({"seconds": seconds, "mean": mean}))
"""


def measure(command: list[str]) -> dict[str, Any]:
    runs: list[dict[str, Any]] = []
    while len(runs) < RUNS and sum(run["seconds"] for run in runs) < TIMEOUT_SECONDS:
        runs.append(json.loads(subprocess.check_output(command)))
    return {**runs[0], "seconds": statistics.median(run["seconds"] for run in runs)}


def report(line: str, program: str, icepool: str | None) -> bool:
    """Prints the figures of one line, and says whether they meet the targets."""
    ours = measure([program, line])
    row = f"{line:24} {ours['seconds'] * 1000:9.3f} {ours['megabytes']:6.1f}"
    misses = {
        "not exact": ours["samples"] > 0,
        "over a frame": ours["seconds"] > FRAME_SECONDS,
        "too much memory": ours["megabytes"] > MAX_MEGABYTES,
    }

    if icepool and line in IN_ICEPOOL:
        theirs = measure([sys.executable, "-B", "-c", TIME_ICEPOOL, icepool, IN_ICEPOOL[line]])
        speedup = theirs["seconds"] / ours["seconds"]
        row += f" {theirs['seconds'] * 1000:11.1f} {speedup:9.0f}"
        misses["too slow"] = theirs["seconds"] > SLOW_SECONDS and speedup < MIN_SPEEDUP
        misses["the means differ"] = abs(theirs["mean"] - ours["mean"]) > 1e-4

    print(row, *(f" MISSED: {what}" for what, missed in misses.items() if missed), flush=True)
    return not any(misses.values())


def main(program: str, cases: str) -> None:
    icepool = os.environ.get("ICEPOOL")
    rows = Path(cases).read_text(encoding="utf-8").splitlines()
    lines = [row.split("\t")[0] for row in rows if row and not row.startswith("#")]

    print(f"{'line':24} {'ms':>9} {'MB':>6}" + (" Icepool, ms     ratio" if icepool else ""))
    n_met = sum(report(line, program, icepool) for line in lines)
    print(f"{n_met} of {len(lines)} lines meet the targets.")
    if icepool:
        print("Icepool works in exact fractions, and Dice Tray in floating point.")
    else:
        print("Not compared with Icepool: set ICEPOOL to the folder of a copy.")


if __name__ == "__main__":
    main(*sys.argv[1:])
