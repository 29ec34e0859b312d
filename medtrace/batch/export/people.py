"""Telling patients apart. Names and birth dates serve only for that, and are never stored."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from medtrace.readers.patient_ids import usable_id

Item = TypeVar("Item")


def name_key(name: str) -> str:
    """Family and given name without accents, case or punctuation, since devices differ in those and in the rest."""
    plain = unicodedata.normalize("NFKD", name.partition("=")[0] or name).casefold()
    parts = [part for part in re.split(r"[\^,]", plain) if part.strip()]
    words = parts[:2] if len(parts) > 1 else plain.split()
    return " ".join(sorted(re.sub(r"\W", "", word) for word in words)) if usable_id(" ".join(words)) else ""


class Person(NamedTuple):
    """What a file says of its patient. An empty field agrees with any."""

    id: str = ""
    issuer: str = ""
    name: str = ""
    born: str = ""
    sex: str = ""

    def differs_from(self, other: "Person") -> str | None:
        """The first particular that shows them to be two people."""
        words = ("patient id", "issuer of the patient id", "name", "birth date", "sex")
        return next((word for word, a, b in zip(words, self, other, strict=True) if a and b and a != b), None)

    def with_details_of(self, other: "Person") -> "Person":
        return Person(*(a or b for a, b in zip(self, other, strict=True)))


def by_person(items: Iterable[Item], person_of: Callable[[Item], Person]) -> list[tuple[Person, list[Item]]]:
    """The best described go first. One that could be either of two people joins neither, and stays alone."""
    alike: dict[Person, list[Item]] = {}
    for item in items:
        alike.setdefault(person_of(item), []).append(item)
    people: list[tuple[Person, list[Item]]] = []
    unsure: list[tuple[Person, list[Item]]] = []
    for person in sorted(alike, key=lambda person: person.count("")):
        matches = [at for at, (known, _) in enumerate(people) if not known.differs_from(person)]
        if len(matches) == 1:
            known, own = people[matches[0]]
            people[matches[0]] = known.with_details_of(person), own + alike[person]
        elif matches:
            unsure += [(person, [item]) for item in alike[person]]
        else:
            people.append((person, alike[person]))
    return people + unsure
