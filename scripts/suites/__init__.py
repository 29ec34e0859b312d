"""The benchmarks of docs/benchmarks/accuracy.md. Each runs the agent as a user would, on a held-out split.

`scripts/benchmark.py` is their command, and `catalogue` lists them by name. `base` says what a suite is, `grading`
what is right on a note, and every other module holds the suites on one subject.
"""
