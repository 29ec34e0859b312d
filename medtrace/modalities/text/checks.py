"""The verifier's check that the note and the other inputs agree."""

from collections.abc import Iterator, Sequence

from medtrace.domain.evidence import Evidence, Link, Observation, ids
from medtrace.domain.location import quote_of
from medtrace.domain.wording import percent
from medtrace.reasoning.checks import CheckOutcome, Checks, discount
from medtrace.reasoning.consistency import consistency_check
from medtrace.reasoning.state import CaseState
from medtrace.tools.findings import cited_entry
from medtrace.tools.resources import Resources

_AGAINST = 0.5  # an input speaks against a finding when it at least halves the finding's base rate


class NoteChecks(Checks):
    """Holds each statement of the note against the other inputs. Neither side of a dispute counts for any disease."""

    def at_close(self, state: CaseState) -> Iterator[CheckOutcome]:
        return _against_findings(state, self.resources)


def _against_findings(state: CaseState, resources: Resources) -> Iterator[CheckOutcome]:
    findings, limits = resources.knowledge.findings, resources.settings.thresholds
    links = {entry.rule.finding: entry for entry in state.evidence if isinstance(entry.rule, Link)}
    distinct: dict[Observation, Evidence] = {}
    for entry in state.evidence:
        if quote_of(entry.location) and (said := entry.claim) and not said.measured:
            distinct.setdefault(said, entry)
    statements = [entry for said, entry in distinct.items() if said.assertion in ("present", "absent")]
    cancelled: set[str] = set()

    def cancel(
        summary: str, about: str, entries: Sequence[Evidence | None], grounds: Sequence[Evidence]
    ) -> list[Evidence]:
        standing = [entry for entry in entries if entry and entry.whole_weights and entry.id not in cancelled]
        cancelled.update(ids(standing))
        return [discount(summary, about, standing, grounds)] if standing else []

    agreed = []
    for statement in statements:
        assert statement.claim  # as selected above
        disputes = list(_disputes(state, resources, statement, statements))
        for name, shows in disputes:
            if cited := cited_entry(state.evidence, name):
                detail = f"The note {_quoted(statement)}, but {state.conditions[name].input} {shows}"
                entries = cancel(f"In dispute: {detail}", name, [statement, links.get(name)], [statement, cited])
                parties = [statement, cited, *filter(None, [links.get(name)])]
                yield CheckOutcome(consistency_check(name, False, detail, parties), entries)
        if not disputes and statement.claim.name in state.conditions and statement.claim.name in findings:
            agreed.append((statement, statement.claim))
    for statement, said in agreed:
        link, probability = links.get(said.name), state.probabilities[said.name]
        decided = probability >= limits.support if said.assertion == "present" else probability <= limits.refute
        where, name = state.conditions[said.name].input, findings[said.name].name
        detail = f"{name}: the note and {where} agree" if decided else f"{name}: {where} does not contradict the note"
        summary = f"{detail}, so only {where if decided else 'the note'} is counted"
        twice = link is not None and bool(statement.weights) and cancelled.isdisjoint(ids([statement, link]))
        grounds = [statement, *filter(None, [link])]
        entries = cancel(summary, said.name, [statement if decided else link], grounds) if twice else []
        yield CheckOutcome(consistency_check(said.name, True, detail, [statement]), entries)


def _quoted(statement: Evidence) -> str:
    assert statement.claim
    said, quote = statement.claim, " ".join((quote_of(statement.location) or "").split())
    if said.assertion == "absent":
        return f'speaks against {statement.summary.removesuffix(": absent")} (at "{quote}")'
    return f'says "{quote}"' + (f" ({said.side})" if said.side else "")


def _disputes(
    state: CaseState, resources: Resources, statement: Evidence, statements: Sequence[Evidence]
) -> Iterator[tuple[str, str]]:
    """Each finding on which an input contradicts the statement, and what the input shows."""
    said, knowledge, limits = statement.claim, resources.knowledge, resources.settings.thresholds
    assert said is not None
    if said.name not in knowledge.terms:
        return
    probability, likely = state.probabilities, state.contenders(limits.support)
    related = (said.name, *knowledge.terms[said.name].goes_with)
    kin = [name for name in related if name in state.fits and name in probability]
    others = [other.claim for other in statements if other.claim and other.claim.name == said.name]

    def shows(name: str) -> str:
        return f'shows "{knowledge.sought[name].name}" ({percent(probability[name])})'

    if said.name in kin and state.conditions[said.name].normal:
        for name in likely if said.assertion == "present" else ():
            if state.conditions[name].input == state.conditions[said.name].input and probability[name] >= limits.answer:
                yield name, shows(name)
        return
    sides = {
        name: cited.observation.side
        for name in kin
        if name in likely and (cited := cited_entry(state.evidence, name)) and cited.observation
    }
    if said.assertion == "absent":
        # "No effusion on the left" leaves the right open, and so does "a right effusion; no other effusion".
        elsewhere = said.side in ("left", "right") and sides.get(said.name) not in (said.side, "bilateral")
        if said.name in sides and not elsewhere and all(other.assertion == "absent" for other in others):
            yield said.name, shows(said.name)
    elif said.name in kin and all(
        probability[name] <= min(limits.refute, _AGAINST * state.fits[name].base_rate) for name in kin
    ):
        yield said.name, f"does not show it ({probability[said.name]:.1%})"
    elif said.side in ("left", "right"):
        opposite = "left" if said.side == "right" else "right"
        both = any(other.assertion == "present" and other.side in (opposite, "bilateral") for other in others)
        if set(sides.values()) == {opposite} and not both:
            name = next(iter(sides))
            yield name, f"{shows(name)} on the patient's {opposite}"
