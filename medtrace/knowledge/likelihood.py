"""What the statements of a note say about each disease.

A statement's weight on a disease is a sum of features, each times a fitted coefficient. Training and the parsing tool
both get the features from here.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from medtrace.domain.evidence import Assertion
from medtrace.domain.result import NO_ACUTE_ILLNESS
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.profiles import LASTING, NEEDED, Columns, Profiles, Row

FEATURES = (
    "symptom",  # the log likelihood ratio, where it is above zero, by the kind of term
    "sign",
    "test",
    "history",
    "past",  # the same for a complaint that is over
    "typical",  # the term's frequency in the disease
    "needed",  # 1 for the first of the histories that the disease all but needs; it makes good the prior's "needs"
    "unusual",  # the log likelihood ratio, where it is below zero
    "denied",  # the log likelihood ratio of an absence that is stated, or read from a normal value
    "normal_value",
    "named",  # the note names the disease itself: minus the log of how often notes do, so a common one says less
    "concluded",
    "suspected",
    "excluded",
    "opening",  # a ratio above zero again, if it is why the patient came
    "measured",  # and again, if it was read from a value, which the prior does not see
    "unnamed",  # and again, times the chance that the visit is about no disease that the record names
    "explained",  # minus that ratio, times the term's frequency in a chronic problem of the patient
    "focus",  # the fifth root of the chance that the visit is about a named disease; it replaces "named" and its kin
    "focus_if_long",  # the same, times a share that rises as the record grows
    "focus_rarity",  # the chance itself, times minus the log of how often notes name the disease
    "focus_form",  # its square root, for each form of the disease that is named
    "reassuring",  # 1 for a well patient, for each finding that is denied or normal
    "troubling",  # for each that is present, its salience times the log of how often notes report it
)
_Claims = dict[tuple[str, str], int]
_AT = {name: at for at, name in enumerate(FEATURES)}
_KINDS = {"finding": "test", "drug": "history"}
RANK_DECAY = 0.3
LENGTH_DECAY = 0.3
_LEAST_TROUBLE, _TROUBLE_OF_A_VALUE = 0.3, 2.0  # beside a usual finding's 1
_LONG = 30  # statements; a record with this many counts as half long


@dataclass(frozen=True)
class Statement:
    """What a note asserts of a term: in words or `from_value`, in which `section`, and whether as a conclusion.

    The text encoder's adapters say how much it bears on the diagnosis (`salience`, about 1), and of a disease that it
    names, the chance that the visit is about it (`focus`) and whether it is a `chronic` problem.
    """

    term: str
    assertion: Assertion
    from_value: bool = False
    concluded: bool = False
    section: str | None = None
    salience: float | None = None
    focus: float | None = None
    chronic: bool = False


@dataclass(frozen=True)
class Cells:
    """A sparse table: row i of `features` is of statement `statements[i]` and the disease in column `columns[i]`."""

    statements: Columns
    columns: Columns
    features: Row


def _claim(knowledge: Knowledge, statement: Statement) -> str | None:
    """The term that a statement settles, if any."""
    if statement.term not in knowledge.terms or statement.assertion == "possible":
        return None
    if statement.assertion == "family":
        return next(filter(None, map(knowledge.in_relatives.get, knowledge.lineage(statement.term))), None)
    return statement.term


def _claims(knowledge: Knowledge, statements: Sequence[Statement]) -> _Claims:
    """The first statement that gives a term as "now", "past" or "absent", without those that others outweigh.

    A term that is reported anywhere outweighs its denial, as when a patient with fevers has a normal temperature in
    clinic. A denied term stands in for its narrower ones.
    """
    first: dict[tuple[str, str], int] = {}
    for at, statement in enumerate(statements):
        if term := _claim(knowledge, statement):
            past = statement.assertion == "historical" and knowledge.terms[term].kind not in LASTING
            first.setdefault((term, "absent" if statement.assertion == "absent" else "past" if past else "now"), at)
    reported = {broader for term, state in first if state == "now" for broader in knowledge.lineage(term)}
    denied = {term for term, state in first if state == "absent"} - reported

    def stands(term: str, state: str) -> bool:
        if state == "absent":
            return term in denied and denied.isdisjoint(knowledge.lineage(term)[1:])
        return state == "now" or term not in denied

    return {claim: at for claim, at in first.items() if stands(*claim)}


def _ratios(
    profiles: Profiles, statements: Sequence[Statement], first: _Claims
) -> Iterator[tuple[int, int, str, float, float]]:
    """The statement, the disease's column, the feature, the log likelihood ratio and the frequency; nothing twice.

    A repeat adds nothing. A disease is weighed by the most specific term that its profile lists: "pleuritic chest pain"
    stands in for "chest pain".
    """
    knowledge = profiles.knowledge
    lineages = {term: knowledge.lineage(term) for term, _ in first}
    counted: dict[str, set[int]] = {}
    for (term, state), at in sorted(first.items(), key=lambda item: (item[0][1] != "now", -len(lineages[item[0][0]]))):
        if state == "absent":
            feature = "normal_value" if statements[at].from_value else "denied"
            background = knowledge.terms[term].background
            for column, frequency in profiles.frequencies.get(term, {}).items():
                if frequency > background:
                    yield at, column, feature, math.log((1 - frequency) / (1 - background)), 0.0
            continue
        kind = knowledge.terms[term].kind
        for depth, listed in enumerate(lineages[term]):
            background, frequencies = knowledge.terms[listed].background, profiles.frequencies.get(listed, {})
            fresh = [column for column in frequencies if column not in counted.get(listed, ())]
            for broader in lineages[term][depth:]:
                counted.setdefault(broader, set()).update(fresh)
            for column in fresh:
                ratio = math.log(frequencies[column] / background)
                if state == "now":
                    yield at, column, _KINDS.get(kind, kind) if ratio > 0 else "unusual", ratio, frequencies[column]
                elif ratio > 0:
                    yield at, column, "past", ratio, 0.0


def _namings(profiles: Profiles, statements: Sequence[Statement]) -> Iterator[tuple[int, int, dict[str, float]]]:
    """For each disease that the note names as the patient's present trouble: its best statement, and features."""
    knowledge, order = profiles.knowledge, ("concluded", "named", "excluded", "suspected")
    best, focused = dict[str, tuple[int, int]](), dict[str, tuple[float, int]]()
    for at, statement in enumerate(statements):
        if not (disease := knowledge.named_by.get(statement.term)):
            continue
        if statement.focus:
            focused[disease] = max(focused.get(disease, (0, 0)), (statement.focus, at))
        now = "concluded" if statement.concluded else "named"
        feature = {"present": now, "absent": "excluded", "possible": "suspected"}.get(statement.assertion)
        if feature and not statement.from_value:
            best[disease] = min(best.get(disease, (len(order), 0)), (order.index(feature), at))
    for disease, (rank, at) in best.items():
        if order[rank] == "excluded":
            yield at, profiles.columns[disease], {"excluded": -1}
        elif statements[at].focus is None:
            yield (
                at,
                profiles.columns[disease],
                {order[rank]: -math.log(knowledge.terms[statements[at].term].background)},
            )
    for disease, (focus, at) in focused.items():
        powers = {"focus": focus**0.2, "focus_if_long": focus**0.2 / (1 + (_LONG / len(statements)) ** 2)}
        rarity = -math.log(knowledge.terms[statements[at].term].background)
        yield at, profiles.columns[disease], powers | {"focus_rarity": focus * rarity}
        yield from ((at, column, {"focus_form": focus**0.5}) for column in profiles.forms.get(disease, ()))


def _wellness(
    profiles: Profiles, statements: Sequence[Statement], claims: _Claims
) -> Iterator[tuple[int, int, dict[str, float]]]:
    """What each finding says for or against a well patient, whom no profile can describe. Of m, each counts 1 / √m."""
    if (column := profiles.columns.get(NO_ACUTE_ILLNESS)) is None:
        return
    knowledge, terms = profiles.knowledge, profiles.knowledge.terms
    found = dict[str, list[int]](now=[], past=[], absent=[])
    broader = {parent for term, state in claims if state == "now" for parent in knowledge.lineage(term)[1:]}
    for (term, state), at in claims.items():
        is_usual = profiles.frequencies.get(term, {}).get(column, 0) > terms[term].background
        if terms[term].kind not in LASTING and not is_usual and term not in broader:
            found[state].append(at)
    present, denied = found["now"], found["absent"]
    yield from ((at, column, {"reassuring": len(denied) ** -0.5}) for at in denied)
    for at in present:
        rarity = -math.log(terms[statements[at].term].background)
        yield at, column, {"troubling": -_trouble(statements[at]) * rarity * len(present) ** -0.5}


def _trouble(statement: Statement) -> float:
    """How much a finding bears on whether the patient is well. The prior has seen its words, but not its value."""
    if statement.from_value:
        return _TROUBLE_OF_A_VALUE
    return 1.0 if statement.salience is None else max(statement.salience, _LEAST_TROUBLE)


def _openings(statements: Sequence[Statement]) -> Row:
    """1 for each statement that, or whose repeat, says why the patient came."""
    reasons = {(statement.term, statement.assertion) for statement in statements if statement.section == "reason"}
    return np.array([(statement.term, statement.assertion) in reasons for statement in statements], dtype=float)


def _explained(profiles: Profiles, statements: Sequence[Statement]) -> Row:
    """For each statement, how often the chronic problem that best explains it shows its term."""
    named = (profiles.knowledge.named_by[statement.term] for statement in statements if statement.chronic)
    columns = [profiles.columns[name] for name in named]
    listings = (profiles.frequencies.get(statement.term, {}) for statement in statements)
    return np.array([max((listing.get(column, 0.0) for column in columns), default=0.0) for listing in listings])


def _ranks(columns: Columns, strengths: Row) -> Columns:
    """Each cell's place among those of its column, strongest first, from 1."""
    order = np.lexsort((-strengths, columns))
    ranks = np.empty_like(order)
    ranks[order] = 1 + np.arange(len(order)) - np.searchsorted(columns[order], columns[order])
    return np.asarray(ranks)


def weigh(profiles: Profiles, statements: Sequence[Statement], count: int | None = None) -> Cells:
    """The `FEATURES` of each statement for each disease that it bears on.

    Findings of one illness come together, so they must not pile up: of those for or against a disease, the n-th
    strongest counts 1 / n^RANK_DECAY, and in a record with m findings each counts 1 / m^LENGTH_DECAY. For a record
    that is still growing, `count` stands for m.
    """
    claims = _claims(profiles.knowledge, statements)
    found = list(_ratios(profiles, statements, claims))
    named = [*_namings(profiles, statements), *_wellness(profiles, statements, claims)]
    rows = np.array([cell[0] for cell in (*found, *named)], dtype=np.int64)
    columns = np.array([cell[1] for cell in (*found, *named)], dtype=np.int64)
    features, weighed = np.zeros((len(rows), len(FEATURES))), slice(len(found))
    ratios = np.array([cell[3] for cell in found])
    features[np.arange(len(found)), [_AT[cell[2]] for cell in found]] = ratios
    for row, (*_, values) in enumerate(named, len(found)):
        features[row, list(map(_AT.__getitem__, values))] = list(values.values())
    favouring = ratios.clip(0)
    features[weighed, _AT["opening"]] = favouring * _openings(statements)[rows[weighed]]
    features[weighed, _AT["measured"]] = favouring * [statements[row].from_value for row in rows[weighed]]
    features[weighed, _AT["unnamed"]] = favouring * max(1 - sum(statement.focus or 0 for statement in statements), 0)
    features[weighed, _AT["explained"]] = -favouring * _explained(profiles, statements)[rows[weighed]]
    features[weighed, _AT["typical"]] = np.where(ratios > 0, [cell[4] for cell in found], 0)
    ranks = _ranks(np.where(ratios > 0, columns[weighed], ~columns[weighed]), np.abs(ratios))
    count = count or max(len(set(rows[weighed][ratios > 0])), 1)
    features[weighed] /= ranks[:, None] ** RANK_DECAY * count**LENGTH_DECAY
    needed = [at for at, cell in enumerate(found) if cell[2] == "history" and cell[4] >= NEEDED]
    features[np.take(needed, np.unique(columns[needed], return_index=True)[1]).astype(int), _AT["needed"]] = 1
    return Cells(rows, columns, features)
