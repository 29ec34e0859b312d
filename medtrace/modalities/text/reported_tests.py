"""Which tests a case's notes give a result of. One that is only planned, pending or from long ago does not count."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from medtrace.domain.inputs import Note
from medtrace.knowledge.investigations import Naming, investigations_of
from medtrace.modalities.text.parsing.notes import ParsedNotes
from medtrace.tools.resources import Resources

if TYPE_CHECKING:
    from medtrace.modalities.text.parsing.parser import Parser

# A line that ends in a colon runs on into the next.
_SENTENCE = re.compile(r"(?:[^.;\n]|\.(?=\w)|(?<=:)\n|(?<=:\r)\n)+")
_CLAUSE = re.compile(r"(?:[^,]|,(?= which))+")
_REACH = 60  # characters from a name to the word for its result
_BEFORE, _AFTER = 200, 80  # characters around a name in which the parser looks for a past time or a relative
_MOST_TRIES = 3  # for one name, since each takes a parse of its surroundings


def _any_of(phrases: Sequence[str]) -> str:
    return rf"(?<![^\W_])(?:{'|'.join(map(re.escape, sorted(phrases, key=len, reverse=True)))})(?![^\W_])"


class ReportedTests:
    """Finds the names of the tests whose results the notes hold."""

    def __init__(self, resources: Resources) -> None:
        self._measurements, self._catalogue = resources.knowledge.measurements, investigations_of(resources.knowledge)
        wording, lacking = self._catalogue.wording, _any_of(self._catalogue.wording.lacking)
        self._result = re.compile(rf"{_any_of(wording.result_after)}|(?::|=| [-–] )\s*\S", re.IGNORECASE)
        self._announced, self._undergone = (
            re.compile(rf"{_any_of(words)} (?:\S+ ){{0,2}}$", re.IGNORECASE)
            for words in (wording.result_before, wording.procedure_before)
        )
        self._lead_in = re.compile(_any_of((*wording.result_before, *wording.procedure_before)), re.IGNORECASE)
        self._not_held = re.compile(_any_of(wording.not_held), re.IGNORECASE)
        self._denied = re.compile(rf"{lacking} ?(?:\w+ )?$", re.IGNORECASE)
        self._blank = re.compile(rf"\W*{lacking}\W*", re.IGNORECASE)

    def __call__(self, parsed: ParsedNotes, notes: Sequence[Note], parser: "Parser") -> list[str]:
        """The names of the values of the present visit, then those of the tests that are reported in words."""
        observed = (mention.observation for _, mention in parsed.mentions)
        values = (seen.name for seen in observed if seen.assertion == "present" and seen.name in self._measurements)
        held, tries = dict.fromkeys(self._measurements[name].name for name in values), dict[str, int]()
        for note in notes:
            for name, start, end in self._with_results(note.prose):
                is_past = any(first <= start < last for first, last in parsed.earlier.get(note, ()))
                if name.words not in held and not is_past and tries.get(name.words, 0) < _MOST_TRIES:
                    tries[name.words] = tries.get(name.words, 0) + 1
                    opening = max(start - _BEFORE, 0)
                    around = note.prose[opening : end + _AFTER]
                    if parser.assertion_of(around, start - opening, end - opening) not in ("historical", "family"):
                        held[name.words] = None
        return list(held)

    def _with_results(self, text: str) -> Iterator[Naming]:
        for sentence in _SENTENCE.finditer(text):
            if not any(cue.search(sentence[0]) for cue in (self._result, self._lead_in)):
                continue
            clauses = list(_CLAUSE.finditer(text, *sentence.span()))
            namings = [self._catalogue.find(clause[0]) for clause in clauses]
            reported = False
            for clause, found in zip(reversed(clauses), reversed(namings), strict=True):
                # In "CBC, BMP and lipase were normal", a clause that is only a name shares the next one's result.
                listed = reported and any(len(clause[0].split()) <= len(name.words.split()) + 1 for name, _, _ in found)
                results = [naming for naming in found if self._is_reported(clause[0], naming, listed)]
                reported = any(":" not in clause[0][end:] for _, _, end in results)
                yield from (Naming(name, clause.start() + start, clause.start() + end) for name, start, end in results)

    def _is_reported(self, clause: str, naming: Naming, listed: bool) -> bool:
        (name, start, end), wording = naming, self._catalogue.wording
        before, after = clause[:start], clause[end:]
        if ":" in (words := clause[start:end].lower()) or not {words, name.words.lower()}.isdisjoint(wording.ambiguous):
            return False
        result = self._result.search(after)
        result = result if result and result.start() <= _REACH else None
        is_procedure = name.technique or (
            name.test and self._catalogue.tests[name.test].group not in wording.substances
        )
        announced = self._announced.search(before) or (is_procedure and self._undergone.search(before))
        if not (result or listed or announced) or self._denied.search(before):
            return False
        # What a result goes on to say, as in "showed a mass that needs a biopsy", casts no doubt on the test.
        doubted = after[: result.end()] + " ".join(after[result.end() :].split(" ")[:4]) if result else after
        return not (self._not_held.search(before) or self._not_held.search(doubted) or self._blank.fullmatch(after))
