"""What a suite is, and how its tables get into the docs."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from medtrace.agent import Agent
from medtrace.domain.errors import InputError
from medtrace.evaluation.tables import Table

Suite = Callable[[Agent, Path, Path | None], Sequence[Table]]  # given the data's folder, and one for what it keeps


def table_of(columns: Mapping[str, Mapping[str, object]], title: str = "") -> Table:
    """Make a table of cells that are given by column and then by row."""
    names = dict.fromkeys(name for column in columns.values() for name in column)
    return Table(
        [title, *columns], [[name, *(str(column.get(name, "")) for column in columns.values())] for name in names]
    )


def in_columns(measure: Callable[[Agent, Path], Mapping[str, Mapping[str, object]]]) -> Suite:
    """Make a suite of a function that returns one table's cells, by column and then by row."""
    return lambda agent, data, _: [table_of(measure(agent, data))]


def with_tables(page: str, suite: str, made: Sequence[Table]) -> str:
    """Return the page with these tables between the suite's two markers."""
    text = "\n".join(table.markdown() for table in made)
    page, found = re.subn(rf"(?s)(<!-- {suite} -->\n).*?(<!-- end -->)", lambda old: f"{old[1]}{text}{old[2]}", page)
    if found != 1:
        raise InputError(f"the page needs one pair of markers, <!-- {suite} --> and <!-- end -->")
    return page
