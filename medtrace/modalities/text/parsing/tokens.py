"""A note as words, each with its place, its stem and the statement that it belongs to."""

import re
import warnings
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib.util import find_spec
from itertools import pairwise
from typing import Any

import spacy
from spacy.tokens import Doc, Token
from spacy.util import compile_infix_regex, compile_prefix_regex

from medtrace.knowledge.base import Knowledge
from medtrace.modalities.text.parsing.abbreviations import AbbreviationSenses
from medtrace.modalities.text.parsing.layout import statement_ends_in
from medtrace.modalities.text.parsing.spelling import Speller

# Notes run words, signs and numbers together: "fever/chills", "HR:110", "cough.No", "SpO2=91%".
_INFIXES = [
    r"[/:;=,()+?|<>*↑↓]",
    r"(?<=[A-Za-z])[-.]|-(?=[A-Za-z])",
    r"(?<=[A-Za-z]{2})(?=\d{2})",
    r"(?<=\d)\.(?=[A-Za-z])",
]
_NON = re.compile(r"(?i:non(?=[a-z]{4}))")  # "nonblanching" is "non-blanching"
_PREFIXES = [r"[-+•·▪*>↑↓]|°(?=[A-Za-z]{2})", _NON.pattern]
# One character for one, so that offsets hold. Exports join words with underscores and put them in quotes.
_TYPOGRAPHY = str.maketrans('’‘–—‑−\u00a0\u2009\u202f_"“”μº℃', "''----       µ°C")
_DEFINITIONS_UP_TO = 40_000  # characters; scispaCy takes quadratic time on a note that keeps defining abbreviations
_LONE_RETURN = re.compile(r"\r(?!\n)")  # ends the lines of HL7 messages
_JOINED = re.compile(r"\w-\w")
_INITIAL = re.compile(r"\b[A-Z]\.")


@dataclass(frozen=True, slots=True)
class Word:
    """One token. A `filler` carries no meaning of its own in a phrase; a `separator` parts the items of a list."""

    text: str
    start: int
    end: int
    stem: str
    filler: bool
    separator: bool
    statement: int

    @property
    def is_content(self) -> bool:
        """Whether it is neither a filler nor a separator."""
        return not (self.filler or self.separator)


def words_at(words: Sequence[Word], start: int, end: int) -> tuple[int, int]:
    """The words [first, last) that the characters [start, end) overlap."""
    first = bisect_left(words, start + 1, key=lambda word: word.end)
    return first, bisect_left(words, end, key=lambda word: word.start)


def plain(text: str) -> str:
    """The text with its typographic characters and line endings made plain, at the same length."""
    return _LONE_RETURN.sub("\n", text.translate(_TYPOGRAPHY))


def _kept(doc: Doc) -> Iterator[Token]:
    """Tokens without blanks, the hyphens inside words, or the stop in "E. coli"."""
    text = doc.text
    for token in doc:
        hyphen = token.text == "-" and _JOINED.fullmatch(text, token.idx - 1, token.idx + 2)
        if not (token.is_space or hyphen or (token.text == "." and _INITIAL.match(text, token.idx - 1))):
            yield token


class Tokenizer:
    """Splits notes and the vocabulary's phrases into words, with spaCy's tokenizer adapted to clinical shorthand."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.nlp = spacy.blank("en")
        tokenizer: Any = self.nlp.tokenizer
        tokenizer.infix_finditer, tokenizer.url_match = compile_infix_regex(_INFIXES).finditer, None
        tokenizer.prefix_search = compile_prefix_regex([*(self.nlp.Defaults.prefixes or ()), *_PREFIXES]).search
        self._special = frozenset(tokenizer.rules)
        if find_spec("scispacy"):
            import scispacy.abbreviation  # noqa: F401 (registers the component)

            self.nlp.add_pipe("abbreviation_detector")
            # It sets off this warning on every note that defines no abbreviation.
            warnings.filterwarnings("ignore", r"\[W036\]", module="scispacy")
        wording = knowledge.wording
        self._stem, self._alone, self._lettered = knowledge.stems.of, knowledge.stems.alone, frozenset(wording.lettered)
        self._fillers, self._separators = frozenset(wording.fillers), frozenset(wording.separators)
        self._pairs = wording.pairs
        self._pair = re.compile(rf"\b(?:{'|'.join(wording.pairs)})\b".replace(" ", r"\s+"), re.IGNORECASE | re.ASCII)
        self._speller = Speller((*knowledge.words, *wording.correct), wording.opposed_prefixes)
        self._pieces = lru_cache(maxsize=None)(self._split)
        self._senses = AbbreviationSenses(knowledge.abbreviations, self._as_typed)

    def _split(self, chunk: str) -> list[str]:
        if chunk.isalpha() and chunk not in self._special and not _NON.match(chunk):
            return [chunk]
        return [token.text for token in _kept(self.nlp.make_doc(plain(chunk)))]

    def _is_filler(self, word: str, previous: str) -> bool:
        return word in self._fillers and not (word in ("a", "i") and previous in self._lettered)

    def _as_one(self, pair: re.Match[str]) -> str:
        return self._pairs[" ".join(pair[0].lower().split())]

    def _as_typed(self, phrase: str) -> list[str]:
        return [piece for chunk in self._pair.sub(self._as_one, phrase).split() for piece in self._pieces(chunk)]

    def pieces(self, phrase: str) -> list[str]:
        """The tokens of one of the vocabulary's phrases, with its abbreviations spelt out as a note's are."""
        typed = self._as_typed(phrase)
        spelt = self._senses.spelt_out(typed, {0}) if typed[1:] else {}
        return [word for at, piece in enumerate(typed) for word in spelt.get(at, (piece,))]

    def stems(self, phrase: str) -> tuple[str, ...]:
        """The stems that a note must hold for the phrase to be found. "In shock" keeps its filler, or it is "shock".

        A lone word, marked by "=", is held to its own inflections.
        """
        words = [piece.lower() for piece in self.pieces(phrase)]
        kept = (word for previous, word in pairwise(["", *words]) if not self._is_filler(word, previous))
        content = [word for word in kept if word not in self._separators]
        if len(words) == 1 or (len(content) == 1 and "'s" in words):
            return (self._alone((content or words)[0]),)
        return tuple(map(self._stem, words if len(content) < 2 else content))

    def read(self, text: str) -> tuple[list[Word], list[tuple[int, int, int, int]]]:
        """The words, and each short form that the note defines, as its characters and those of its long form."""
        defines = self.nlp.has_pipe("abbreviation_detector") and len(text) <= _DEFINITIONS_UP_TO
        doc = self.nlp(text) if defines else self.nlp.make_doc(text)
        words: list[Word] = []
        statement, previous, since, corrected = 0, "", 0, self._speller.corrected
        pairs = {pair.start(): pair for pair in self._pair.finditer(text)}
        for token in (token for token in _kept(doc) if token.idx >= (words[-1].end if words else 0)):
            statement += statement_ends_in(text, since, token.idx)
            pair = pairs.get(token.idx)
            word, end = (self._as_one(pair), pair.end()) if pair else (corrected(token.text), token.idx + len(token))
            lower = word.lower()
            filler, separator = self._is_filler(lower, previous), lower in self._separators
            words.append(Word(word, token.idx, end, self._stem(lower), filler, separator, statement))
            previous, since = lower, token.idx
        defined = [(short, short._.long_form) for short in (doc._.abbreviations if defines else ())]
        spans = [(short.start_char, short.end_char, long.start_char, long.end_char) for short, long in defined]
        return list(self._spelt_out(words, {start for start, *_ in spans})), spans

    def _spelt_out(self, words: Sequence[Word], defined: set[int]) -> Iterator[Word]:
        """The words, with each abbreviation that the note does not define as the words it stands for, in its place."""
        openings = {at for at, word in enumerate(words) if not at or words[at - 1].statement != word.statement}
        spelt = self._senses.spelt_out([word.text for word in words], openings)
        for at, word in enumerate(words):
            if at not in spelt or word.start in defined:
                yield word
                continue
            for previous, part in pairwise(["", *spelt[at]]):
                filler, separator = self._is_filler(part, previous), part in self._separators
                yield replace(word, text=part, stem=self._stem(part), filler=filler, separator=separator)
