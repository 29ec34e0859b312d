from types import SimpleNamespace

import pytest

from medtrace import Agent, Case, InputError, replay
from medtrace.tools import Evidence, Source, Span, Tool, registry
from tests.staging import listed

NOTE = "Cough and wheeze."


class Pollen(Tool):
    name, needs, cost = "pollen", ("text",), 0.0

    def run(self, requests):
        return [[self.entry(request.view.case)] for request in requests]

    def entry(self, case):
        if case.id == "broken":
            raise RuntimeError("no count today")
        place = (
            Span(input="note", start=0, end=5, quote="Hives") if case.id == "invented" else Source(ref="pollen:today")
        )
        return Evidence(tool=self.name, summary="High pollen count", weights={"asthma": 1.0}, location=place)


class Impostor(Pollen):
    name = "visual_grounding"


def load_with(monkeypatch, tool):
    point = SimpleNamespace(name="plugin", load=lambda: tool)
    monkeypatch.setattr(registry, "entry_points", lambda group: [point])
    return Agent.load(preload=False)


def test_a_plugin_adds_to_the_ledger_and_its_faults_stay_in_one_case(monkeypatch, agent):
    cases = [Case.from_files(note=NOTE, id=name) for name in ("sound", "broken", "invented")]
    sound, broken, invented = map(replay, load_with(monkeypatch, Pollen).diagnose_many(cases))
    without = listed(agent.diagnose(cases[0]), "asthma").score
    assert listed(sound, "asthma").score == pytest.approx(without + 1)
    assert listed(broken, "asthma").score == listed(invented, "asthma").score == without
    assert [step.error for step in broken.trace if step.kind == "tool" and step.error] == [
        "RuntimeError: no count today"
    ]
    assert "pollen failed" in broken.warnings[0]
    assert any(entry.tool == "verifier" and entry.weights == {"asthma": -1.0} for entry in invented.evidence)


def test_a_plugin_is_checked_when_registered(monkeypatch):
    with pytest.raises(InputError, match="no other tool has"):
        load_with(monkeypatch, Impostor)
