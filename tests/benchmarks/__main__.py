"""`python -m tests.benchmarks [NAME ...]` prints the tables in docs/performance.md."""

import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor

from tests.benchmarks import table

BENCHMARKS = (
    "print_ahead",
    "pdf",
    "shortcuts",
    "pages",
    "search",
    "first_visit",
    "matches",
    "live",
    "odds",
    "house_odds",
    "prices",
    "computer",
    "table_screen",
    "epishell_crowds",
    "nudges",
    "simulate",
    "replay",
    "lessons",
    "leagues",
)


def main(names):
    print("| Work | Measured | Beside | Ratio | At most | |\n|---|--:|--:|--:|--:|---|")
    for name in names:
        # Each in a new process, so that none is warmed or slowed by another.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            print("\n".join(pool.submit(table.lines, name).result()), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or BENCHMARKS)
