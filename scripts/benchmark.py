"""Measure a checkpoint on the test splits: python scripts/benchmark.py DATA [SUITE...]"""

import argparse
import json
from pathlib import Path

from medtrace import Agent
from medtrace.evaluation.suites import SUITES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the data sets")
    parser.add_argument("suites", nargs="*", default=list(SUITES), metavar="SUITE", help=", ".join(SUITES))
    for option in ("--checkpoint", "--config", "--device"):
        parser.add_argument(option)
    options = parser.parse_args()
    if unknown := set(options.suites) - SUITES.keys():
        parser.error(f"no such suite: {', '.join(sorted(unknown))}")
    agent = Agent.load(options.checkpoint, config=options.config, device=options.device)
    for suite in options.suites:
        print(json.dumps({suite: SUITES[suite](agent, options.data)}), flush=True)


if __name__ == "__main__":
    main()
