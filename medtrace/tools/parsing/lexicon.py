"""Finding the vocabulary's phrases, and the cue words around them, in a note."""

import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

import spacy
from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc, Token
from spacy.util import compile_infix_regex, compile_prefix_regex

from medtrace.knowledge.base import Knowledge
from medtrace.tools.parsing.layout import line_ends_in

# Notes run words, signs and numbers together: "fever/chills", "HR:110", "cough.No", "SpO2=91%".
_INFIXES = [r"[/:;=,()+?|<>*]", r"(?<=[A-Za-z])[-–—.]|[-–—](?=[A-Za-z])", r"(?<=[A-Za-z]{2})(?=\d{2})"]
_TYPOGRAPHY = str.maketrans("’‘–—‑\u00a0", "''--- ")  # one character for one, so offsets hold
_BULLETS = [r"[-+•·▪*>]"]
_DEFINITIONS_UP_TO = 40_000  # characters; scispaCy takes quadratic time on a note that keeps defining abbreviations
_SIDE_WORDS = {"left", "right", "sided", "bilateral"}
_SINGULAR = ("ss", "is", "us", "as")


@dataclass(frozen=True)
class Hit:
    """A phrase at tokens [first, last) and characters [start, end), with every meaning that it has as (kind, value)."""

    first: int
    last: int
    start: int
    end: int
    meanings: frozenset[tuple[str, str]]

    def means(self, kind: str) -> list[str]:
        return sorted(value for known, value in self.meanings if known == kind)


def _form(token: Token) -> str:
    word = token.lower_
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith(_SINGULAR) else word


def _spellings(abbreviation: str) -> set[str]:
    """How it may be typed. Short ones are also words and names: "T" is not "t", and "DOE" neither "Doe" nor "does"."""
    casings = [abbreviation, f"{abbreviation}s", abbreviation.lower(), abbreviation.title()]
    return set(casings[: max(len(abbreviation), 2)])


def _words(doc: Doc) -> list[Token]:
    """Tokens without blanks, and without the hyphens inside words."""
    text = doc.text
    return [
        token
        for token in doc
        if not token.is_space
        and not (token.text == "-" and re.fullmatch(r"\w-\w", text[token.idx - 1 : token.idx + 2]))
    ]


def _meanings(knowledge: Knowledge) -> Iterator[tuple[str, str, Iterable[str]]]:
    for name, term in knowledge.terms.items():
        if not term.family_of:
            yield "term", name, term.phrases
            yield "kind", term.kind, term.phrases
            yield "denial", name, term.denials
    for name, measurement in knowledge.measurements.items():
        yield "measurement", name, measurement.phrases
    context = knowledge.context
    for assertion in ("absent", "family", "possible", "historical"):
        for position, phrases in getattr(context, assertion):
            yield position, assertion, phrases
    yield "ends", "all", context.ends
    yield "inert", "", context.inert
    yield from (("answer", assertion, phrases) for assertion, phrases in context.answers.items())
    yield from (("side", side, phrases) for side, phrases in context.sides.items())
    yield from (("direction", direction, phrases) for direction, phrases in context.directions.items())


class Lexicon:
    def __init__(self, knowledge: Knowledge) -> None:
        self._nlp = spacy.blank("en")
        tokenizer: Any = self._nlp.tokenizer
        tokenizer.infix_finditer, tokenizer.url_match = compile_infix_regex(_INFIXES).finditer, None
        tokenizer.prefix_search = compile_prefix_regex([*(self._nlp.Defaults.prefixes or ()), *_BULLETS]).search
        if find_spec("scispacy"):
            import scispacy.abbreviation  # noqa: F401 (registers the component)

            self._nlp.add_pipe("abbreviation_detector")
            # It sets off this warning on every note that defines no abbreviation.
            warnings.filterwarnings("ignore", r"\[W036\]", module="scispacy")
        meanings: dict[tuple[str, ...], set[tuple[str, str]]] = defaultdict(set)
        self._spellings: dict[tuple[str, ...], set[str]] = {}
        for kind, value, phrases in _meanings(knowledge):
            for phrase in phrases:
                forms = tuple(map(_form, _words(self._nlp.make_doc(phrase.translate(_TYPOGRAPHY)))))
                meanings[forms].add((kind, value))
                if phrase.isupper() and len(forms) == 1:
                    self._spellings.setdefault(forms, set()).update(_spellings(phrase))
        self._meanings = {forms: frozenset(found) for forms, found in meanings.items()}
        self._matcher = PhraseMatcher(self._nlp.vocab)
        self._matcher.add("phrase", [Doc(self._nlp.vocab, words=list(forms)) for forms in meanings])

    def find(self, text: str) -> list[Hit]:
        """The phrases of a note, in order. Where two overlap, a term beats a cue and a longer one wins."""
        plain = text.translate(_TYPOGRAPHY)
        doc = self._nlp(plain) if len(text) <= _DEFINITIONS_UP_TO else self._nlp.make_doc(plain)
        words = _words(doc)
        # "Pain in the left chest" is "pain in the chest", yet "left bundle branch block" needs its side.
        sideless = [at for at, word in enumerate(words) if word.lower_ not in _SIDE_WORDS]
        hits = [*self._match(words, range(len(words))), *self._match(words, sideless)]
        hits += self._abbreviations(doc, words, hits)
        taken: set[int] = set()
        kept = []
        for hit in sorted(hits, key=lambda hit: (not (hit.means("term") or hit.means("denial")), hit.first - hit.last)):
            if taken.isdisjoint(range(hit.first, hit.last)):
                taken.update(range(hit.first, hit.last))
                kept.append(hit)
        return sorted(kept, key=lambda hit: hit.first)

    def _match(self, words: Sequence[Token], positions: Sequence[int]) -> Iterator[Hit]:
        forms = [_form(words[at]) for at in positions]
        text = words[0].doc.text if words else ""
        for _, start, end in self._matcher(Doc(self._nlp.vocab, words=forms)):
            first, last, key = words[positions[start]], words[positions[end - 1]], tuple(forms[start:end])
            span = (first.idx, last.idx + len(last))
            if first.text in self._spellings.get(key, {first.text}) and not line_ends_in(text, *span):
                yield Hit(positions[start], positions[end - 1] + 1, *span, self._meanings[key])

    def _abbreviations(self, doc: Doc, words: Sequence[Token], hits: Sequence[Hit]) -> list[Hit]:
        """Short forms that the note itself defines, as in "jugular venous distension (JD)"."""
        if not self._nlp.has_pipe("abbreviation_detector"):
            return []
        defined = {(hit.start, hit.end): hit.meanings for hit in hits}
        positions = {word.i: at for at, word in enumerate(words)}
        return [
            Hit(positions[short.start], positions[short.end - 1] + 1, short.start_char, short.end_char, meanings)
            for short in doc._.abbreviations
            if (meanings := defined.get((short._.long_form.start_char, short._.long_form.end_char)))
            and {short.start, short.end - 1} <= positions.keys()
        ]
