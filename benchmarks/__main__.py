"""Runs every benchmark in turn, each in a process of its own: `python -m benchmarks`."""

import subprocess
import sys

RUNS = [
    "rules",
    "parsers",
    "simulator",
    "search",
    "startup",
    "click_to_movement",
    "archive",
    "season",
    "factor_touch",
    "factor_touch --lesson",
    "factor_races",
    "report 100",
    "offline",
    "page_bots",
    "coach",
    "adjutant",
    "load",
    "load breaking",
    "load servers",
    "classes",
    "busy_bots",
    "server_memory",
    "page_memory",
    "ladder",
    "all_seeing",
    "bids",
]

failed = []
for run in RUNS:
    print(f"\n== {run}", flush=True)
    name, *arguments = run.split()
    if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *arguments]).returncode:
        failed.append(run)
if failed:
    sys.exit(f"These failed: {', '.join(failed)}")
