import json
import subprocess
import sys
from collections import Counter

import pytest
import torch

from medtrace import Agent, Case, InputError, replay
from tests.staging import listed


def test_the_result_keeps_the_contract(result, composite):
    fields = json.loads(result.to_json())
    assert (fields["schema_version"], fields["status"], fields["diagnosis"]) == (1, "diagnosed", "lung_cancer")
    assert fields["confidence"] == fields["conditions"][0]["probability"]
    assert fields["differential"] is None
    kinds = Counter((condition["kind"], condition["calibrated"]) for condition in fields["conditions"])
    assert kinds.keys() == {("disease", False), ("finding", True)}
    assert kinds["finding", True] == 28
    assert {entry["location"]["kind"] for entry in fields["evidence"]} == {"span", "box", "interval", "source"}
    assert {"hypothesise", "deliberate", "tool", "verify"} < {step["kind"] for step in fields["trace"]}
    assert fields["trace"][-1].keys() == {"step", "seconds", "kind", "reason"}
    assert (fields["trace"][-1]["step"], fields["trace"][-1]["kind"]) == (len(fields["trace"]), "stop")
    assert fields["inputs"][2]["text"] == composite.inputs[2].text
    assert all(identifier not in result.to_json() for identifier in ("CompressedSamples", "9RG1", "19400305"))


def test_the_ledger_adds_up(result):
    for condition in result.conditions:
        weights = [entry.weights.get(condition.condition, 0) for entry in result.evidence]
        assert condition.score == pytest.approx(condition.prior + sum(weights), abs=1e-6)
    assert sum(condition.share for condition in result.conditions if condition.kind == "disease") < 1


def test_a_case_gives_the_same_result_alone_as_in_a_batch(agent, composite, result, chest, ecg_file, sample):
    others = [Case.from_files(path) for path in (ecg_file, sample("RG3_UNCR.dcm"), chest)]
    cases = [*others, composite, Case.from_files(note="Sudden tearing chest pain.")]
    together = list(agent.diagnose_many(iter(cases)))
    assert together[3] == result
    assert together == [agent.diagnose(case) for case in cases]


@pytest.mark.parametrize("steps", [0, 1, 2, 5])
def test_max_steps_limits_the_tool_calls(agent, composite, steps):
    result = replay(agent.diagnose(composite, max_steps=steps))
    assert sum(step.kind == "tool" for step in result.trace) == steps
    if not steps:
        assert (result.status, result.evidence) == ("abstained", [])
        assert all(
            condition.score == condition.prior and condition.verdict == "unverified" for condition in result.conditions
        )


def test_one_kind_of_input_has_a_differential(agent, ecg_file):
    result = agent.diagnose(Case.from_files(ecg_file))
    assert (result.diagnosis, result.differential) == ("ecg.normal", ["ecg.normal"])
    assert agent.diagnose(Case.from_files(ecg_file), max_steps=0).differential is None


def test_asking_gives_a_box_and_raises_nothing(agent, chest):
    plain, asked = (agent.diagnose(Case.from_files(chest), ask=ask) for ask in ((), ["hiatal hernia", "heart failure"]))
    assert listed(asked, "cxr.hernia").prior == listed(plain, "cxr.hernia").prior
    assert listed(asked, "cxr.hernia").probability == pytest.approx(listed(plain, "cxr.hernia").probability, abs=0.01)
    assert any(entry.about == "cxr.hernia" and entry.location.kind == "box" for entry in asked.evidence)
    assert (listed(asked, "heart_failure").kind, asked.conditions[0].kind) == ("disease", "finding")


def test_a_vague_note_ends_in_abstention_that_names_a_test(agent):
    result = agent.diagnose(Case.from_files(note="Chest pain."))
    assert (result.status, result.diagnosis, result.confidence) == ("abstained", None, None)
    assert result.conditions[0].settled_by[0] in result.reason


def test_a_test_that_the_case_has_is_not_suggested(result):
    assert {"Chest X-ray", "ECG", "12-lead ECG"}.isdisjoint(
        test for condition in result.conditions for test in condition.settled_by
    )


WATCHED = """
import sys
sys.addaudithook(lambda event, _: event in ("socket.connect", "socket.getaddrinfo") and print(event))
from medtrace import Agent, Case
print(Agent.load().diagnose(Case.from_files(*sys.argv[1:], note="Cough.", composite=True)).schema_version)
"""


def test_nothing_uses_the_network_once_cached(agent, chest, ecg_file):
    run = subprocess.run([sys.executable, "-c", WATCHED, chest, ecg_file], capture_output=True, text=True, check=True)
    assert run.stdout == "1\n"


def test_a_finding_that_the_leading_disease_does_not_explain_is_named(agent, chest):
    note = "Crushing central chest pain radiating to the jaw, with sweating. Troponin raised. ST elevation."
    result = agent.diagnose(Case.from_files(chest, note=note))
    assert result.conditions[0].condition in ("myocardial_infarction", "acute_coronary_syndrome")
    assert any(warning.startswith('"Lung mass" in RG1_UNCR.dcm') for warning in result.warnings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("max_step: 3", "max_step"),
        ("thresholds: {answer: 2}", "thresholds.answer"),
        ("disabled_tools: [lens]", "lens"),
        ("device: tpu", "tpu"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, text, cause):
    (tmp_path / "c.yaml").write_text(text)
    with pytest.raises(InputError, match=cause):
        Agent.load(config=tmp_path / "c.yaml", preload=False)


def test_a_profile_changes_the_tools(ecg_file):
    result = Agent.load(config="fast", preload=False).diagnose(Case.from_files(ecg_file))
    assert {"closer_look", "case_retrieval"}.isdisjoint(result.provenance["tools"])


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
def test_a_gpu_agrees_with_the_processor(composite, result):
    for other in map(replay, Agent.load(config="gpu").diagnose_many([composite] * 3)):
        assert other.diagnosis == result.diagnosis
        assert all(
            abs(listed(other, condition.condition).probability - condition.probability) < 0.02
            for condition in result.conditions
        )
