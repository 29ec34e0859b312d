"""Forms and tables, rewritten as "Fever: no". Each character stands for one, so that offsets hold.

What a form leaves open is blanked: an unticked box or an unanswered question is neither a finding nor a denial.
"""

import re
from collections.abc import Iterable
from itertools import pairwise

from medtrace.knowledge.cues import Context

# Rules and emphasis. spaCy's tokenizer also takes quadratic time on a long run of punctuation.
_ORNAMENT = re.compile(r"[^\w\s]{12,}|(?<!\d)\*\*|\*\*(?!\d)")
_BOX = re.compile(r"(?P<ticked>\[ ?[xX✓✔] ?\]|\([xX]\)|[☑☒✅])|\[ {1,3}\]|\( {1,3}\)|[☐□]")
_COLUMN = re.compile(r"([\t|,;])")
_LABEL_END = re.compile(r"[.;] ")
_FLAGS = re.IGNORECASE | re.MULTILINE
_ANSWER_REACH = 80  # characters from the end of a line


def _blank(text: str, prefix: str = "") -> str:
    return prefix.ljust(len(text))


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(re.escape(word) for word in words if not word.isdecimal())})"


def boxed_lines(text: str) -> set[int]:
    """The characters of the lines that hold a tick box."""
    lines = re.finditer(r"[^\r\n]+", text) if _BOX.search(text) else ()
    return {at for line in lines if _BOX.search(line[0]) for at in range(*line.span())}


class FormRewriter:
    """Rewrites tick boxes and rows of answers as fields that the parser can read."""

    def __init__(self, context: Context) -> None:
        self._yes = frozenset(context.answers["present"])
        answer = _any_of([*context.answers["present"], *context.answers["absent"], *context.unanswered])
        self._headings = frozenset(heading for rule in context.sections.rules for heading in rule.headings)
        self._denial = re.compile(rf"\s*{_any_of(context.absent.before)}\b", _FLAGS)
        self._answer = re.compile(rf"\s*{answer}\W*\Z", _FLAGS)
        self._last_answer = re.compile(rf"\b{answer}\s*\Z", _FLAGS)
        self._answered = re.compile(rf":[ \t]*{answer}\W*\Z", _FLAGS)
        self._before_answer = re.compile(
            rf"(?<=[A-Za-z)?:])(?!\. +\w)(?:[ \t|.]{{2,}}+|[\t|,;]|(?<=[:?])[ \t\r]*+\n[ \t]*+)"
            rf"(?={answer}[ \r]*+(?:[\t|;]|$))",
            _FLAGS,
        )
        self._unanswered = re.compile(
            rf"(?<![^\n.,;|\t])[^\n.,;:|\t]{{1,40}}:[ \t:]*+{_any_of(context.unanswered)}(?![ /]?\w)", _FLAGS
        )

    def as_fields(self, text: str) -> str:
        """The text with its forms rewritten, at the same length."""
        lines = [self._boxes(line) for line in _ORNAMENT.sub(lambda run: _blank(run[0]), text).split("\n")]
        text = self._before_answer.sub(lambda gap: _blank(gap[0], ":"), "\n".join(self._across(lines)))
        return self._unanswered.sub(lambda field: _blank(field[0]), "\n".join(self._skipped(text.split("\n"))))

    def _boxes(self, line: str) -> str:
        """Rewrite a line's tick boxes. A box stands before its label, unless the line ends with one."""
        if not (boxes := list(_BOX.finditer(line))):
            return line
        between = [line[first.end() : second.start()] for first, second in pairwise(boxes)]
        question, rest = line[: boxes[0].start()], line[boxes[-1].end() :]
        if leading := any(map(str.isalnum, rest)):
            labels = [*between, rest]
        else:
            option = self._last_answer.search(question)
            cut = option.start() if option else question.rfind(":") + 1
            question, labels = question[:cut], [question[cut:], *between]
        if not any(box["ticked"] for box in boxes) and all(map(self._answer.match, labels)):
            return _blank(line)
        pieces, prefix = [question], ""
        for box, label in zip(boxes, labels, strict=True):
            if not box["ticked"]:
                end = _LABEL_END.search(label) if leading else None
                kept = label[end.start() :] if end else ""
                pieces.append(kept.rjust(len(box[0] + label)))
                continue
            # A denial in one label does not reach the next.
            ending = ";" if self._denial.match(label) else ","
            if self._answer.match(label):
                pieces[0] = question[:-1] + ":" if question[-1:].isspace() else question
                prefix = ""
            pieces.append(_blank(box[0], prefix) + label if leading else label + _blank(box[0], ending))
            prefix = ending
        return "".join(pieces).ljust(len(line))

    def _across(self, lines: list[str]) -> list[str]:
        """Rewrite a row of answers under a row of questions, keeping only the questions answered with yes."""
        filled = [at for at, line in enumerate(lines) if any(map(str.isalnum, line))]
        for above, below in pairwise(filled):
            questions, answers = _COLUMN.split(lines[above]), _COLUMN.split(lines[below])
            given = [cell for cell in answers[::2] if cell.strip()]
            if len(questions) == len(answers) > 1 and given and all(map(self._answer.match, given)):
                questions[::2] = [
                    question if answer.strip().lower() in self._yes else _blank(question)
                    for question, answer in zip(questions[::2], answers[::2], strict=True)
                ]
                lines[above], lines[below] = "".join(questions), _blank(lines[below])
        return lines

    def _skipped(self, lines: list[str]) -> list[str]:
        """Blank the skipped questions: empty ones after an answered question, unless they head some prose."""
        padded = ["", *(line.rstrip() for line in lines), ""]
        answered = [bool(self._answered.search(line[-_ANSWER_REACH:])) for line in padded]
        for at, line in enumerate(padded[1:-1], start=1):
            following = answered[at + 1] or padded[at + 1][-1:] in ("", ":")
            skipped = line.endswith(":") and answered[at - 1] and following
            if skipped and line.strip(" \t#:").lower() not in self._headings:
                lines[at - 1], answered[at] = _blank(lines[at - 1]), True
        return lines
