"""Reads Chinese text as observations, by lists of phrases. Values are handed to the English parser."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache

from medtrace.domain.case import Sex
from medtrace.domain.evidence import Assertion, Observation
from medtrace.encounters.repertoire import read_data
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.files import NAMED
from medtrace.modalities.text.parsing.durations import longest_first
from medtrace.modalities.text.parsing.mention import Mention
from medtrace.modalities.text.parsing.parser import Parser

_HAN = re.compile(r"[\u3400-\u9fff]")
_CLAUSE = re.compile(r"(?:[^,;。!\n]|(?<=\d)[,;](?=[\dXY]))+")
_QUALIFIERS = re.compile(
    r"(?:[左右双两]侧?|[上中下]肺?[叶肢]?|肺|[急慢]性|[轻中重]度|[早中晚]期|[\divx]+[期级]|发作期?|[,、])*"
)
_LONGEST_NAME = 60  # characters
_VALUE = r"[: ]*(?P<value>\d[\d.]*(?:/\d+)?) ?(?P<unit>次/分钟?|[^\u3400-\u9fff,;、。\n ]*)"


def is_chinese(text: str) -> bool:
    """Whether a text is mainly Chinese. One Han character counts as four Latin letters."""
    return 4 * len(_HAN.findall(text)) > len(re.findall(r"[A-Za-z]", text))


@cache
def phrases(name: str) -> dict[str, list[str]]:
    """One of the lists in `data/chinese`, by id. The standard wording comes first."""
    return {key: text.split("、") for key, text in read_data(f"chinese/{name}").items()}


def _half_width(text: str) -> str:
    """The text with its full-width forms as ASCII, a character for a character."""
    return "".join(narrow if len(narrow := unicodedata.normalize("NFKC", letter)) == 1 else letter for letter in text)


def _pairs(*names: str) -> list[tuple[str, str]]:
    """Each phrase of these lists, as it is looked up, with its id."""
    listed = (pair for name in names for pair in phrases(name).items())
    return [(_half_width(text).lower(), key) for key, texts in listed for text in texts]


class ChineseReader:
    """Finds terms, their denials and durations, and values in Chinese text. Get it from `chinese_reader`."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, context = knowledge, read_data("chinese/context")
        self._diseases, self._measurements = dict(_pairs("diseases")), dict(_pairs("measurements"))
        self._terms: dict[str, dict[str, None]] = defaultdict(dict)
        for phrase, term in _pairs("complaints", "signs", "results"):
            self._terms[phrase][term] = None
        for phrase, name in self._diseases.items():
            self._terms[phrase][knowledge.diseases[name].term or NAMED + name] = None
        self._terms |= {word: {} for word in context["inert"]}
        self._allergy = context["allergy"]
        self._longest = max(map(len, self._terms))
        self._before, self._after = (
            {word: assertion for assertion, words in context[side].items() for word in words}
            for side in ("before", "after")
        )
        self._cue = re.compile(longest_first(self._before))
        self._follows = re.compile(f"[: ]*均?({longest_first(self._after)})")
        self._concluded = re.compile(longest_first(context["concluded"]))
        self._days, self._numbers = context["days"], context["numbers"]
        number, unit = longest_first(self._numbers), longest_first(self._days)
        self._duration = re.compile(rf"(?<![\d.年月])(\d{{1,2}}|{number})[+余多个]*({unit})(?![\d次])")
        self._measured = re.compile(f"(?<!化)(?P<name>{longest_first(self._measurements)}){_VALUE}", re.IGNORECASE)

    def disease(self, name: str) -> str | None:
        """The disease that this names, with or without a side or a stage. Any other word may make it another."""
        plain = re.sub(r"\s|\(.*?\)", "", _half_width(name).lower())
        stretches = (plain[start:end] for start in range(len(plain)) for end in range(start + 2, len(plain) + 1))
        listed = (part for part in stretches if part in self._diseases)
        fitting = (part for part in listed if _QUALIFIERS.fullmatch(plain.replace(part, "", 1)))
        return self._diseases.get(max(fitting, key=len, default="")) if len(plain) <= _LONGEST_NAME else None

    def read(self, text: str, parser: Parser, age: float | None, sex: Sex | None) -> list[Mention]:
        """The mentions in a text, in order."""
        plain = _half_width(text)
        found = [mention for clause in _CLAUSE.finditer(plain) for mention in self._clause(clause[0], clause.start())]
        latin = self._measured.sub(lambda match: " " * len(match[0]), plain)
        latin = re.sub("次/分", "bpm", latin)
        latin = re.sub(r"[\u3000-\u9fff]", ";", re.sub(r"[\u3000-\u9fff](?=[\u3000-\u9fff])", " ", latin))
        values = [read for read in parser.parse(latin, age, sex) if read.from_value or read.observation.measured]
        for match in self._measured.finditer(plain):
            name = self._knowledge.measurements[self._measurements[match["name"].lower()]].name
            worded = f"{name} {match['value']} {'/min' if match['unit'].startswith('次') else match['unit']}"
            values += [replace(read, start=match.start(), end=match.end()) for read in parser.parse(worded, age, sex)]
        return sorted(found + values, key=lambda mention: mention.start)

    def _phrase(self, clause: str, at: int) -> str:
        ends = range(min(at + self._longest, len(clause)), at + 1, -1)
        return next((clause[at:end] for end in ends if clause[at:end].lower() in self._terms), "")

    def _clause(self, clause: str, offset: int) -> Iterator[Mention]:
        assertion: Assertion = "present"
        at = 0
        while at < len(clause):
            phrase, cue = self._phrase(clause, at), self._cue.match(clause, at)
            # In 无尿频 the 无 denies 尿频, and is not the start of 无尿.
            if cue and len(cue[0]) + len(self._phrase(clause, cue.end())) > len(phrase):
                word = self._before[cue[0]]
                if word == "present":
                    assertion = "present" if assertion == "absent" and cue[0] != "有" else assertion
                elif assertion != "absent":
                    assertion = word
                at = cue.end()
            elif phrase:
                yield from self._mentions(clause, at, at + len(phrase), assertion, offset)
                at += len(phrase)
            else:
                at += 1

    def _mentions(self, clause: str, start: int, end: int, assertion: Assertion, offset: int) -> Iterator[Mention]:
        if (after := self._follows.match(clause, end)) and assertion in ("present", "historical"):
            assertion = self._after[after[1]]
        lasted = self._duration.search(clause, end) if assertion == "present" else None
        days = lasted and float(self._numbers.get(lasted[1], lasted[1])) * self._days[lasted[2]]
        for term in self._terms[clause[start:end].lower()]:
            if self._knowledge.terms[term].kind == "drug" and self._allergy in clause[end:]:
                continue
            if self._knowledge.terms[term].kind == "test" and re.match(r"[: ]*[<>]?\d", clause[end:]):
                continue  # the name of what was measured: its value decides
            complaint = self._knowledge.terms[term].kind in ("symptom", "sign")
            seen = Observation(name=term, assertion=assertion, duration_days=(days or None) if complaint else None)
            concluded = term in self._knowledge.named_by and bool(self._concluded.search(clause, 0, start))
            yield Mention(seen, offset + start, offset + end, concluded=concluded)


@lru_cache(maxsize=2)
def chinese_reader(knowledge: Knowledge) -> ChineseReader:
    """The shared reader of a knowledge base."""
    return ChineseReader(knowledge)
