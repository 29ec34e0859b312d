"""Complaints in words that the vocabulary lacks, recognised by the text encoder.

To the encoder "visual acuity" is close to "reduced visual acuity", and "feeding well" to "feeding poorly". So nearness
only nominates a phrase. Each of its words must then have a like word in the note, and the decisive words must agree.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from scipy.optimize import linear_sum_assignment

from medtrace.encoders.descriptions import Descriptions
from medtrace.knowledge.base import Knowledge
from medtrace.tools.parsing.lexicon import Hit
from medtrace.tools.parsing.tokens import Word

# Cosines, chosen by reading the matches in the MedQA training vignettes.
_LIKE_PHRASE = 0.82
_LIKE_WORD = 0.5
_WORDS = (2, 6)  # words of weight in a stretch that is worth comparing
_NOMINATED = 3
_LONGEST = 100  # characters
_HARMLESS = {"side", "inert"}  # any other cue ends a stretch


def symptom_phrases(knowledge: Knowledge) -> dict[str, str]:
    """Each phrase, and its term. Other kinds are left out: the encoder cannot tell one eponym or test from another."""
    return {
        phrase.lower(): name
        for name, term in knowledge.terms.items()
        if term.kind == "symptom"
        for phrase in (term.name, *term.synonyms)
        if " " in phrase
    }


class Paraphrases:
    def __init__(self, knowledge: Knowledge, descriptions: Descriptions) -> None:
        self._terms = symptom_phrases(knowledge)
        self._phrases, self._stems = list(self._terms), knowledge.stems
        self._vectors, self._embed = descriptions.vectors(self._phrases), descriptions.encoder.embed
        self._decisive = frozenset(map(self._stems.of, knowledge.wording.decisive))

    def find(self, text: str, words: Sequence[Word], hits: Sequence[Hit]) -> Iterator[tuple[int, int, str]]:
        """The first word, the word after the last, and the term, for each unread stretch that restates a phrase."""
        stretches = list(_unread(words, hits))
        quotes = [text[words[first].start : words[last - 1].end].lower() for first, last in stretches]
        if not (distinct := list(dict.fromkeys(quotes))):
            return
        nearest, terms = (self._embed(distinct, one_each=True) @ self._vectors.T).topk(_NOMINATED), {}
        for quote, similarities, rows in zip(distinct, nearest.values, nearest.indices, strict=True):
            phrases = (self._phrases[row] for row in rows[similarities >= _LIKE_PHRASE])
            if phrase := next((phrase for phrase in phrases if self._says(quote, phrase)), None):
                terms[quote] = self._terms[phrase]
        yield from (
            (*stretch, terms[quote]) for stretch, quote in zip(stretches, quotes, strict=True) if quote in terms
        )

    def _says(self, quote: str, phrase: str) -> bool:
        has, needs = (
            {stem: word for word, stem in self._stems.in_text(text.replace("n't", " not").replace("cannot", "can not"))}
            for text in (quote, phrase)
        )
        if self._decisive.intersection(has.keys() ^ needs.keys()) or any(map(str.isdigit, phrase)):
            return False
        lacking, spare = [needs[stem] for stem in needs if stem not in has], [has[s] for s in has if s not in needs]
        if not lacking or len(spare) < len(lacking):
            return not lacking
        vectors = self._embed([*lacking, *spare], one_each=True).cpu()
        alike = vectors[: len(lacking)] @ vectors[len(lacking) :].T >= _LIKE_WORD
        return bool(alike[linear_sum_assignment(alike.numpy(), maximize=True)].all())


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
