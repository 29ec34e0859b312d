"""From a note alone to a result. The notes are model-written."""

import math

import pytest

from medtrace import Agent, Case, replay
from tests.staging import listed

APPENDIX = "22F, periumbilical pain for 1 day that moved to the RLQ, anorexia, n/v. T 38.2. Guarding. WBC 14,200/mm3."


def diagnose(agent, note, **options):
    return replay(agent.diagnose(Case.from_files(note=note), **options))


@pytest.mark.parametrize(
    ("note", "disease"),
    [
        (APPENDIX, "acute_appendicitis"),
        ("55M, hot swollen big toe since last night. On hydrochlorothiazide. Uric acid 9.5 mg/dL.", "gout"),
        (
            "16F, polyuria, polydipsia, vomiting. Kussmaul breathing. Glucose 27 mmol/L, pH 7.1.",
            "diabetic_ketoacidosis",
        ),
    ],
)
def test_a_classic_case_is_diagnosed_from_quoted_evidence(agent, note, disease):
    result = diagnose(agent, note)
    assert (result.diagnosis, result.conditions[0].calibrated) == (disease, True)
    support = [entry.location for entry in result.evidence if entry.observation and entry.weights.get(disease, 0) > 0.1]
    assert len(support) >= 3
    assert all(note[place.start : place.end] == place.quote for place in support)


def test_denying_the_findings_takes_the_answer_away(agent):
    result = diagnose(agent, "22F. No periumbilical pain, anorexia, vomiting or guarding. T 36.8.", ask="appendicitis")
    assert (result.status, listed(result, "acute_appendicitis").verdict) == ("abstained", "refuted")


def test_a_bare_label_is_not_enough(agent):
    result = diagnose(agent, "Impression: sarcoidosis.")
    assert (result.status, result.conditions[0].condition) == ("abstained", "sarcoidosis")


def test_a_result_names_the_emergencies_left_and_what_would_tell_most(agent):
    result = diagnose(agent, "62M with chest pain.")
    assert {"myocardial_infarction", "pulmonary_embolism"} <= set(result.not_ruled_out)
    assert all(listed(result, name).verdict != "refuted" for name in result.not_ruled_out)
    assert {step.kind for step in result.next_steps} == {"question", "examination", "test"}
    (test,) = (step for step in result.next_steps if step.kind == "test")
    assert (test.term, test.favours[0]) == ("raised_troponin", "myocardial_infarction")
    answered = diagnose(agent, "62M with chest pain. Troponin is normal.")
    assert test.term not in [step.term for step in answered.next_steps]


def test_listing_fewer_diseases_moves_no_probability(agent, tmp_path):
    (tmp_path / "all.yaml").write_text("listed: 5000")
    short, whole = (
        diagnose(variant, APPENDIX) for variant in (agent, Agent.load(config=tmp_path / "all.yaml", preload=False))
    )
    assert len(short.conditions) < 40 < 800 < len(whole.conditions)
    for condition in short.conditions:
        assert condition.share == pytest.approx(listed(whole, condition.condition).share, abs=1e-5)


def test_a_probability_follows_from_the_result_by_the_manuals_formula(agent):
    result = diagnose(agent, APPENDIX)
    rivalry, rest = result.calibration.rivalry, sum(entry.none_of_these or 0 for entry in result.evidence)
    odds = [
        math.exp(min(condition.score, rivalry.knee + rivalry.slope * (condition.score - rivalry.knee)))
        for condition in result.conditions
    ]
    total = sum(odds) + math.exp(result.calibration.none_of_these + rest)
    outside = math.exp(rivalry.outside.intercept) * total**rivalry.outside.slope
    assert result.confidence == pytest.approx(odds[0] / (total + outside), abs=1e-5)


def test_a_long_record_is_read_to_its_last_word(agent):
    note = "Seen on the ward round today, and the plan was discussed with the team.\n" * 2100 + "New haemoptysis."
    (entry,) = (entry for entry in diagnose(agent, note).evidence if entry.summary == "Haemoptysis")
    assert entry.location.end == len(note) - 1 > 150_000


def test_a_value_that_could_be_in_two_units_is_listed_as_unread(agent):
    (unread,) = diagnose(agent, "Jaundice. Bilirubin 4.2, sodium 128.").unread
    assert unread.quote == "Bilirubin 4.2"
    assert "unit" in unread.reason
