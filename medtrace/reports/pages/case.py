"""The case page: a pure function of a result and its inputs."""

import json
import re
from collections.abc import Iterator
from textwrap import shorten

from markupsafe import escape

from medtrace.domain.evidence import Evidence, Link
from medtrace.domain.location import Box, Interval, Location, Source, quote_of
from medtrace.domain.result import Result
from medtrace.reports import statement
from medtrace.reports.figures import CasePage, figure_of
from medtrace.reports.forms import MOST_FORMS, nested
from medtrace.reports.originals import Originals
from medtrace.reports.pages import ledger
from medtrace.reports.pages.render import render
from medtrace.reports.wording import age_in_words, leads_in_words, place, steps_in_words, stretch

_DISEASES = 10


def _facts(result: Result) -> Iterator[tuple[str, object]]:
    study = result.study
    facts = {"Age": None if result.age is None else age_in_words(result.age), "Sex": result.sex}
    if study:
        facts |= {"Patient": study.patient, "Accession": study.accession}
        facts["Taken"] = f"{study.taken:%Y-%m-%d %H:%M}".removesuffix(" 00:00") if study.taken else None
    return ((name, value) for name, value in facts.items() if value)


def _pointer(place: Location) -> str:
    """The words of a link to a mark."""
    if isinstance(place, Box):
        return "box" if place.slice is None else f"box on slice {place.slice}"
    if isinstance(place, Interval):
        seconds = f"{place.start_s:.1f} to {place.end_s:.1f} s"
        return f"{seconds if place.end_s < 60 else stretch(place.start_s, place.end_s)}, {leads_in_words(place)}"
    if isinstance(place, Source) and not place.quote:
        return place.ref
    return f"“{shorten(quote_of(place) or '', 120, placeholder='…')}”"


def _ground(result: Result, entry: Evidence) -> str:
    """The words of a link from an alert to an entry: the record's own, if it quotes any."""
    if isinstance(entry.rule, Link):
        return statement.names(result)[entry.rule.finding]
    if quote_of(entry.location):
        return _pointer(entry.location)
    return shorten(entry.summary.partition(";")[0], 80, placeholder="…")


def _remote(result: Result) -> set[str]:
    """The diseases that are folded away."""
    diseases = [condition.condition for condition in result.conditions if condition.kind == "disease"]
    wanted = {*diseases[:_DISEASES], *result.not_ruled_out, *(problem.condition for problem in result.problems)}
    shown = [*statement.notable(result), *(other for other in result.conditions if other.condition in wanted)]
    return {*diseases} - {other.condition for other, _ in nested(result, shown)}


def _sources(entries: list[Evidence]) -> tuple[list[tuple[Evidence, Source]], list[tuple[Evidence, Source]]]:
    """Similar cases, and cited knowledge. A link's profile is cited in its own line of evidence."""
    cited = [(entry, place) for entry in entries if isinstance(place := entry.location, Source) and not place.input]
    cases = [(entry, source) for entry, source in cited if source.ref.startswith("case:")]
    return cases, [pair for pair in cited if pair not in cases and not isinstance(pair[0].rule, Link)]


def _provenance(result: Result) -> Iterator[tuple[str, str]]:
    for name, value in result.provenance.items():
        if isinstance(value, dict):
            parts = ((key, part if isinstance(part, str) else json.dumps(part)) for key, part in value.items() if part)
            value = [f"{key}: {part}" for key, part in parts]
        if value:
            yield name.replace("_", " "), "; ".join(map(str, value)) if isinstance(value, list) else str(value)


def _words(result: Result) -> dict[str, object]:
    """What `statement.js` takes from `statement`."""
    return {
        "verdicts": statement.VERDICTS,
        "roles": statement.ROLES,
        "well": statement.WELL,
        "asPrincipal": statement.AS_PRINCIPAL,
        "priorities": statement.PRIORITIES,
        "meanings": statement.MEANINGS,
        "outcomes": statement.OUTCOMES,
        "names": statement.names(result),
        "gaps": statement.gaps(result),
        "leftOut": bool(statement.not_assessed(result)),
        "mostForms": MOST_FORMS,
        "worthALook": statement.WORTH_A_LOOK,
    }


def _drawings(page: CasePage) -> list[str]:
    """Draw the inputs, and note which marks the figures hold, so that the ledger links to no others."""
    drawings = [escape(figure_of(item.modality).draw(item, page)) for item in page.inputs]
    drawn = set(re.findall(r'\sid="(mark-[^"]+)"', "".join(drawings)))
    for mark in (*page.marks.values(), *page.unread):
        mark.drawn = mark.id in drawn
    return list(filter(None, drawings))


def case_page(result: Result, originals: Originals, worklist: str | None = None) -> str:
    """Return a result's page as HTML. It links back to the address `worklist`."""
    steps = ledger.waterfalls(result)
    entries = ledger.listed(result, steps)
    page = CasePage(result, [original.item for original in originals.found.values()], originals.images(result), entries)
    return render(
        "case",
        ("problems.js", "priority.js", "replay.js", "statement.js", "waterfall.js", "recomputed.js"),
        dict.fromkeys(figure_of(item.modality).style for item in page.inputs),
        result=result,
        page=page,
        statement=statement,
        lacks=[*originals.lacks, *originals.undrawn],
        worklist=worklist,
        facts=list(_facts(result)),
        drawings=_drawings(page),
        steps=steps,
        nested=nested,
        weighed=ledger.weighed(result),
        place=lambda location: shorten(place(location), 160, placeholder="…"),
        pointer=_pointer,
        grounds={entry.id: _ground(result, entry) for entry in entries},
        remote=_remote(result),
        cited=_sources(entries),
        trace=list(steps_in_words(result)),
        provenance=list(_provenance(result)),
        data={
            "ledger": ledger.recomputable(result),
            "steps": steps,
            "weighed": ledger.weighed(result),
            "words": _words(result),
        },
    )
