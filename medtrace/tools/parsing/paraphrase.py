"""Complaints in words that the vocabulary lacks, recognised by the text encoder."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from medtrace.encoders.descriptions import Descriptions
from medtrace.knowledge.base import Knowledge
from medtrace.tools.parsing.lexicon import Hit
from medtrace.tools.parsing.tokens import Word

_ALIKE = 0.72  # cosine; chosen by reading the matches on the MedQA training vignettes
_WORDS = (2, 6)  # words of weight in a stretch that is worth comparing
_PHRASES = 8
_LONGEST = 100  # characters
_HARMLESS = {"side", "inert"}  # any other cue ends a stretch


def term_descriptions(knowledge: Knowledge) -> dict[str, str]:
    """The text that stands for each symptom: its phrases, as sentences.

    Other terms are left out: the encoder cannot tell a raised value from a low one, or one eponym from another.
    """
    return {
        name: " ".join(f"{phrase}." for phrase in (term.name, *term.synonyms)[:_PHRASES])
        for name, term in knowledge.terms.items()
        if term.kind == "symptom"
    }


class Paraphrases:
    def __init__(self, knowledge: Knowledge, descriptions: Descriptions) -> None:
        texts = term_descriptions(knowledge)
        self._names, self._vectors = list(texts), descriptions.vectors(list(texts.values()))
        self._embed = descriptions.encoder.embed

    def find(self, text: str, words: Sequence[Word], hits: Sequence[Hit]) -> Iterator[tuple[int, int, str]]:
        """The first word, the word after the last, and the term, for each unread stretch that is close to one."""
        stretches = list(_unread(words, hits))
        quotes = [text[words[first].start : words[last - 1].end].lower() for first, last in stretches]
        if distinct := list(dict.fromkeys(quotes)):
            similarities, rows = (self._embed(distinct, one_each=True) @ self._vectors.T).max(dim=1)
            nearest = dict(zip(distinct, zip(similarities.tolist(), rows.tolist(), strict=True), strict=True))
            for (first, last), quote in zip(stretches, quotes, strict=True):
                if nearest[quote][0] >= _ALIKE:
                    yield first, last, self._names[nearest[quote][1]]


def _unread(words: Sequence[Word], hits: Sequence[Hit]) -> Iterator[tuple[int, int]]:
    """Runs of words between separators and cues in which nothing was found."""
    named, stops = set[int](), set[int]()
    for hit in hits:
        kinds = {kind for kind, _ in hit.meanings}
        if kinds & {"term", "denial", "measurement"}:
            named.update(range(hit.first, hit.last))
        elif not kinds <= _HARMLESS and not (words[hit.first].filler and "before" not in kinds):
            stops.update(range(hit.first, hit.last))

    def run(at: int) -> int | None:
        word = words[at]
        return None if at in stops or word.separator or not word.text.replace("'", "").isalpha() else word.statement

    for statement, group in groupby(range(len(words)), key=run):
        content = [at for at in group if not words[at].filler]
        fits = _WORDS[0] <= len(content) <= _WORDS[1] and words[content[-1]].end - words[content[0]].start <= _LONGEST
        if statement is not None and fits and named.isdisjoint(content):
            yield content[0], content[-1] + 1
