"""How a note is laid out: where its statements end, and how far a list runs."""

import re

_FULL_LINE = 55  # characters; a shorter line was ended on purpose, not wrapped
_ABBREVIATED = r"(?<!\b(?:Dr|Mr|Ms|vs))(?<!\bMrs)(?<!\bapprox)(?<!\b(?:e\.g|i\.e))(?!(?<=\bd)\. \d)"
_PUNCTUATION = re.compile(rf"{_ABBREVIATED}(?:(?<!\b[A-Z])\.(?!\d)|\.(?! ?[a-z\d]))|[!?;{{}}]")  # nor in "E. coli"
_STATEMENT_END = re.compile(r"[.!?;]\s|\n")
_NEW_ITEM = re.compile(r"[ \t]*(?:\r?\n|[-*•+]|\d+[.)] |[A-Za-z][\w /]{0,25}:|\Z)")
_CAPITALISED = re.compile(r"[ \t]*[A-Z][a-z]")
_UNFINISHED = re.compile(r"(?:,|\b(?:and|or|nor|no|not|of|for|with|without|the|any|denies))[ \t\r]*\Z", re.IGNORECASE)
_REST_OF_LINE = re.compile(r"[^\n]*\S")
_MORE_ITEMS = re.compile(r"(?:[ \t\r]*\n[ \t]*\d\d?[.)] [^\n]*)+")
_NEXT_LABEL = re.compile(r"(?<=\S)(?:[ \t\r]*\n|(?<=\.) )[ \t#*]*[A-Za-z][A-Za-z /]{1,40}:")
_LIST_BELOW = re.compile(r"[^\n.:]{0,80}:[ \t\r]*(?:\n[ \t]*(?:[-*•]|\d\d?[.)] )[^\n]*)+")
_BLOCK = re.compile(r"\s*(?:[^\n]*\S[^\n]*\n?)*")
_LIST = re.compile(r"\s*(?:(?:[ \t]*[-*•][^\n]*\n?)+|[^\n]*)")


def _ends_line(text: str, newline: int) -> bool:
    """Whether a line break ends a statement, rather than wrapping one."""
    line = text[max(newline - _FULL_LINE, 0) : newline].rpartition("\n")[2]
    if _NEW_ITEM.match(text, newline + 1):
        return True
    if _UNFINISHED.search(line):
        return False
    return len(line) < _FULL_LINE or bool(_CAPITALISED.match(text, newline + 1))


def statement_ends_in(text: str, start: int, end: int) -> bool:
    """Whether punctuation or a line break ends a statement within the characters [start, end)."""
    if (stop := _PUNCTUATION.search(text, start, end + 2)) and stop.start() < end:
        return True
    return any(_ends_line(text, start + newline.start()) for newline in re.finditer("\n", text[start:end]))


def statement_start(text: str, position: int) -> int:
    """Where the statement starts that holds this position, looking back no further than a long line."""
    start = max(position - 2 * _FULL_LINE, 0)
    return max((end.end() for end in _STATEMENT_END.finditer(text, start, position)), default=start)


def list_below(text: str, position: int) -> int | None:
    """Where the list ends that stands under this line, if the line ends with a colon."""
    return found.end() if (found := _LIST_BELOW.match(text, position)) else None


def body_end(text: str, start: int, limit: int, listed: bool) -> int:
    """Where a list ends: with its heading's line and numbered items, or the block under a heading that stands alone.

    A `listed` heading, like "Denies:", governs only a list below it; on its own line it is an ordinary cue.
    """
    limit = label.start() if (label := _NEXT_LABEL.search(text, start + 2, limit)) else limit
    if line := _REST_OF_LINE.match(text, start, limit):
        more = _MORE_ITEMS.match(text, line.end(), limit)
        return start if listed else more.end() if more else line.end()
    below = (_LIST if listed else _BLOCK).match(text, start, limit)
    return below.end() if below else start
