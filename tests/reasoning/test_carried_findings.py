"""The priors of X-ray and ECG findings are in the diseases' priors, and count once."""

from dataclasses import replace

import pytest

from medtrace import Case, replay
from medtrace.domain.evidence import Link
from medtrace.reasoning.intake import Intake
from tests.staging import irregular, listed

EFFUSION = "cxr.effusion"
ASKED = ("heart_failure", "empyema", "asthma")


@pytest.fixture
def film(stage, monkeypatch):
    """Stages an X-ray whose patient state suggests an effusion, whatever the tools then see in it."""
    model = stage.agent.runtime.checkpoint.model
    findings, at = model.prior.findings, model.findings.index(EFFUSION)

    def suggesting(patients):
        priors = findings(patients).clone()
        priors[:, at] = 0.0
        return priors

    monkeypatch.setattr(model.prior, "findings", suggesting)
    return stage.xray


def link_of(result):
    return next(entry for entry in result.evidence if isinstance(entry.rule, Link) and entry.rule.finding == EFFUSION)


def scores(result):
    return [listed(result, name).score for name in ASKED]


def test_a_film_raises_its_diseases_before_any_tool_is_called(stage, film):
    alone, both = (
        replay(stage.diagnose(*inputs, note="Short of breath.", max_steps=0, ask=ASKED))
        for inputs in ((), (film({EFFUSION: "right base"}),))
    )
    for name in ("heart_failure", "empyema"):
        assert listed(both, name).prior > listed(alone, name).prior + 0.5
        assert listed(both, name).probability > listed(alone, name).probability
    assert listed(both, "asthma").probability < listed(alone, "asthma").probability


def test_an_ecg_moves_the_prior_of_its_diseases(stage, ecg):
    regular, fibrillating = (
        listed(stage.diagnose(item, note="Tired.", max_steps=0, ask="atrial_fibrillation"), "atrial_fibrillation")
        for item in (ecg, irregular(ecg))
    )
    assert fibrillating.prior > regular.prior + 0.1


@pytest.mark.parametrize(
    ("places", "note"),
    [
        ({EFFUSION: "right base"}, "Orthopnoea."),
        ({EFFUSION: "right base"}, "Orthopnoea. Pleural effusion."),
        ({EFFUSION: "right base"}, "Orthopnoea. No pleural effusion."),
        ({EFFUSION: "corner"}, "Orthopnoea. Pleural effusion."),
        ({EFFUSION: "corner"}, "Orthopnoea. No pleural effusion."),
        ({}, "Orthopnoea. Pleural effusion."),
        ({}, "Orthopnoea."),
    ],
)
def test_final_scores_do_not_depend_on_what_the_prior_holds(stage, film, monkeypatch, places, note):
    image = film(places)
    split = replay(stage.diagnose(image, note=note, ask=ASKED))
    monkeypatch.setattr(Intake, "_carried", lambda *_: {})
    whole = stage.diagnose(image, note=note, ask=ASKED)
    assert link_of(split).rule.in_prior()["empyema"] > 0.5 and not link_of(whole).rule.in_prior()
    assert scores(split) == pytest.approx(scores(whole), abs=1e-3)
    assert (split.diagnosis, split.priority) == (whole.diagnosis, whole.priority)
    struck = [replay(replay(result, without=link_of(result).id)) for result in (split, whole)]
    assert scores(struck[0]) == pytest.approx(scores(struck[1]), abs=1e-3)


def test_a_refuted_finding_pulls_its_diseases_back(stage, film):
    result = stage.diagnose(film({}), note="Short of breath.", ask=ASKED)
    link = link_of(result)
    assert listed(result, EFFUSION).verdict == "refuted"
    assert link.weights["empyema"] < -link.rule.in_prior()["empyema"] < 0


def test_without_knowledge_retrieval_no_finding_reaches_a_disease(stage, film):
    runtime, case = stage.agent.runtime, Case.from_files(note="Short of breath.")
    tools = [tool for tool in runtime.resources.tool_types if tool.name != "knowledge_retrieval"]
    intake = Intake(runtime.checkpoint.model, replace(runtime.resources, tool_types=tools))
    alone, both = intake.open([case, replace(case, inputs=(*case.inputs, film({})))])
    assert both.priors["empyema"] == alone.priors["empyema"]
