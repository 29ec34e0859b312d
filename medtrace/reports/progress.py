"""Progress on standard error: a bar in a terminal, and elsewhere a line now and then."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress

_LINE_EVERY_S = 60


@contextmanager
def progress(title: str, total: int, done: int = 0, shown: bool = True) -> Iterator[Callable[[int], None]]:
    """Yields a function to call with each amount of work that is finished."""
    console, start = Console(stderr=True), time.monotonic()
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True, disable=not (shown and console.is_terminal)) as bar:
        task, spoke, finished = bar.add_task(escape(title), total=total, completed=done), start, done

        def advance(amount: int) -> None:
            nonlocal spoke, finished
            bar.advance(task, amount)
            finished += amount
            if shown and not console.is_terminal and (now := time.monotonic()) - spoke > _LINE_EVERY_S:
                spoke, left = now, (now - start) * (total - finished) / (finished - done)
                print(f"{title}: {finished} of {total}, about {left / 60:.0f} min left", file=sys.stderr, flush=True)

        yield advance
    if shown:
        print(f"{title}: done in {time.monotonic() - start:.0f} s", file=sys.stderr, flush=True)
