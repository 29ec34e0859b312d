"""One form for all the ways in which a word is spelt and inflected."""

import re
import unicodedata
from functools import lru_cache

import Stemmer

from medtrace.knowledge.cues import Wording

_LETTERS = str.maketrans({"α": "alpha", "β": "beta", "γ": "gamma", "’": "'", "–": "-", "—": "-"})
_AMERICAN = {"ae": "e", "oe": "e", "our": "or", "leuco": "leuko", "sulph": "sulf", "is": "iz", "tre": "ter"}
# Short words such as "toes" and "hours" are the same everywhere.
_BRITISH = re.compile(r"[ao]e(?!ing)(?=\w)|our(?!n)|leuco|sulph|(?<=\w{4})is(?=e\b|ed\b|ing\b|ation)|tre\b")
_SHORT = 5
_ILLNESSES = ("itis", "ism")  # the stemmer would make "hepatitis" one with "hepatic"
_INFLECTION = re.compile(r"(?<=\w{3})(?:es|ed|ing|e)$|(?<=\w{4})(?:ness|ly)$")


@lru_cache(maxsize=1 << 16)
def spelling(word: str) -> str:
    """A word in lower case, unaccented and spelt the American way."""
    plain = unicodedata.normalize("NFKD", word.casefold().translate(_LETTERS))
    plain = plain if plain.isascii() else "".join(letter for letter in plain if not unicodedata.combining(letter))
    return _BRITISH.sub(lambda found: _AMERICAN[found[0]], plain) if len(plain) > _SHORT else plain


def uninflected(word: str) -> str:
    """A word without its inflection, stricter than a stem: "vomited" is "vomiting", but "skin" is not "skinning"."""
    singular = re.sub(r"(?<=\w{2}[^siue])s$", "", re.sub(r"(?<=\w{3})i(?=es$|ed$|ness$)", "y", spelling(word)))
    return _INFLECTION.sub("", singular).removesuffix("e")


def name_key(name: str) -> str:
    """One key for the spellings of a name: "Crohn's disease" and "crohn_disease", "oesophageal" and "esophageal"."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", name, flags=re.IGNORECASE))
    return " ".join(word[:-1] if len(word) > 3 and word.endswith("s") else word for word in map(spelling, words))


class Stems:
    """Maps a word to the stem that it shares with its inflections and with the words that stand for it."""

    def __init__(self, wording: Wording) -> None:
        self._stem = Stemmer.Stemmer("english", 0).stemWord
        self._whole = frozenset(map(spelling, wording.unstemmed))
        self._same = {self._plain_stem(word): self._plain_stem(group[0]) for group in wording.same for word in group}
        self._fillers = frozenset(wording.fillers) | frozenset(wording.separators)
        self.of = lru_cache(maxsize=1 << 16)(self._of)

    def _plain_stem(self, word: str) -> str:
        word = spelling(word)
        return f"{word.rstrip('s')}." if word in self._whole or word.endswith(_ILLNESSES) else str(self._stem(word))

    def _of(self, word: str) -> str:
        return self._same.get(stem := self._plain_stem(word), stem)

    def alone(self, word: str) -> str:
        """The key of a word that is a phrase by itself."""
        return f"={spelling(word) if spelling(word) in self._whole else uninflected(word)}"

    def located(self, text: str) -> list[tuple[int, str]]:
        """Like `in_text`, with where each word starts in place of the word."""
        words = ((found.start(), found[0].lower()) for found in re.finditer(r"[^\W_]+", text))
        return [(start, self.of(word)) for start, word in words if word not in self._fillers and not word.isdecimal()]

    def in_text(self, text: str) -> list[tuple[str, str]]:
        """The words of a text that carry meaning, each with its stem."""
        words = re.findall(r"[^\W_]+", text.lower())
        return [(word, self.of(word)) for word in words if word not in self._fillers and not word.isdecimal()]
