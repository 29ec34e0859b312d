import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from medtrace import Agent, Case, InputError, LedgerError, Result, replay
from medtrace.domain.alerts import PRIORITIES
from medtrace.domain.evidence import Evidence, Observation
from medtrace.domain.location import Source
from medtrace.domain.priority import raised
from medtrace.knowledge.base import Knowledge
from medtrace.modalities.text.scorer import NoteScorer
from medtrace.reasoning.triggers import Screening


@pytest.fixture(scope="module")
def alerts(agent, knowledge):
    """The rules that a note meets, with their priorities, by the parser alone."""

    def read(note):
        case = Case.from_files(note=note)
        mentions = agent.runtime.resources.shared(NoteScorer).notes.read_notes(case, case.inputs).mentions
        return screened(knowledge, [mention.observation for _, mention in mentions], case.age, case.sex)

    return read


def screened(knowledge, observations, age=None, sex=None):
    evidence = [
        Evidence(id=f"e{at}", tool="test", summary=seen.name, observation=seen, location=Source(ref="test"))
        for at, seen in enumerate(observations)
    ]
    triggers = Screening(knowledge, age, sex, evidence).on_evidence()
    return {alert.rule: alert.priority for alert in raised(triggers, evidence, [], 0.4)}


def diagnose(agent, note):
    return replay(agent.diagnose(Case.from_files(note=note)))


@pytest.mark.parametrize(
    ("note", "rule"),
    [
        ("41M, anxious. Sats 86% on air.", "low_saturation"),
        ("66F. K 6.9 mmol/L.", "high_potassium"),
        ("Haemoglobin 48 g/L", "low_haemoglobin"),
        ("79F, unwell. NEWS2 9.", "stated_early_warning_score"),
        ("58M. RR 23, SpO2 93%, BP 99/60, HR 115, T 37.", "early_warning_score"),
        ("30F, 33 weeks pregnant. BP 166/104.", "high_blood_pressure"),
        ("A 5-week-old boy. Temperature 38.2 C.", "high_temperature"),
        ("A 6-year-old girl. BP 76/40.", "low_blood_pressure"),
        ("52M. GCS 11.", "low_coma_scale"),
        (
            "My son has had a cold for a day or two, but since his lunch he is blue in the lips and he is gasping.",
            "breathing",
        ),
        ("Wife phoning about her husband, who is unresponsive.", "consciousness"),
        ("My wife is unconscious.", "consciousness"),
        ("49M, ripping chest pain.", "aorta"),
        ("16F swallowed about 32 ibuprofen.", "poisoning"),
        ("May have swallowed a button battery.", "poisoning"),
        ("Potassium 4.4 last week, 6.9 today.", "high_potassium"),
        ("Told to return if worse and now has sats of 81%.", "low_saturation"),
        ("Desaturating to the low 80s.", "low_saturation"),
        ("Hypotensive to 70s.", "low_blood_pressure"),
        ("28F, 36 weeks pregnant, fitting.", "seizure"),
        ("Colchicine 21 ng/mL (critical high).", "critical_flag"),
        ("Responds only to pain.", "consciousness"),
        ("61M. Crushing chest pain going into the jaw, sweating.", "coronary_syndrome"),
        ("Sudden slurred speech and a weak left arm.", "stroke"),
        ("suden slured speach and facail droop", "stroke"),
        ("Back pain, and numb between the legs since yesterday.", "spinal_cord"),
        ("Day 9 after chemotherapy. Rigors.", "neutropenic_sepsis"),
        ("Impression: ?aortic dissection.", "named_emergency"),
        ("Overdose 2010, found 2245.", "poisoning"),
        ("Mean heart rate 40.3 /min.", "slow_heart_rate"),
        ("Diabetic. Glucose 33.", "two_readings"),
        ("Chloride 131 mmol/L (HH)", "flagged_critical"),
        ("Annual review, feels well. Took an overdose this morning.", "poisoning"),
        ("4 March 2019: ankle sprain.\nToday: unresponsive.", "consciousness"),
    ],
)
def test_danger_is_an_emergency(alerts, note, rule):
    assert alerts(note)[rule] == "emergency"


@pytest.mark.parametrize(
    "note",
    [
        "A 3-month-old girl. HR 150, RR 44, BP 80/45.",
        "30F. BP 166/104.",
        "70M with COPD. Sats 89% on air.",
        "60M on haemodialysis. Creatinine 790 µmol/L.",
        "24M, competitive cyclist. Pulse 38.",
        "Her father had a cardiac arrest, and his potassium was 7.5 mmol/L.",
        "Cough. Not short of breath. A lump like a pea.",
        "Eczema unresponsive to steroids. Loose fitting shoes.",
        "Nut allergy (anaphylaxis). Took 2 paracetamol, and took 40 mg of prednisolone.",
        "On intensive care last year with BP 74/40 and GCS 7.",
        "My father had a seizure, and I have a cold.",
        "A colleague was found unconscious.",
        "Potassium 7.1 mmol/L in 2018.",
        "Sepsis 2019; overdose 2021; anaphylaxis at age 6.",
        "The itch is driving me round the bend.",
        "Subarachnoid haemorrhage three years ago.",
        "Last winter she had septic shock, with a BP of 70/40.",
        "Problem list: cardiac arrest, pulmonary embolism, gout.",
        "Return if there is a seizure, a non-blanching rash or fever.",
        "Risks explained: major haemorrhage, stroke, anaphylaxis.",
        "Target sats 88%. Call if temperature above 40 C.",
        "No chest pain, syncope or haematemesis. Nil seizures.",
        "Copied from 2 May 2020: BP 60/30, lactate 8 mmol/L.\nToday: sore toe.",
        "Day 1: GCS 7, sats 80%.\nDay 9: eating and walking.",
        "Lives in Flint, MI. On PE, the throat is red.",
        "Lithium level 1.7 mmol/L (ref 0.5-1.8)",
    ],
)
def test_what_is_usual_past_advised_denied_or_anothers_raises_nothing(alerts, note):
    assert alerts(note) == {}


def test_the_wording_as_a_whole_raises_an_alert_and_doubts_words_but_never_values(agent):
    call = (
        "please come quick, he was eating dinner ten minutes ago and now he has gone {}, he is making "
        "an awful noise and I can't get him to look at me"
    )
    vague, lay = (diagnose(agent, call.format(colour)) for colour in ("a dreadful colour", "grey"))
    assert [alert.rule for alert in vague.alerts] == ["wording"]
    (alert,) = (alert for alert in lay.alerts if alert.rule == "wording")
    assert lay.priority == alert.priority == "emergency"
    calm = "Annual review. Feels well, no complaints, walks daily. Flu vaccine given. Routine recall in one year. "
    words, value = diagnose(agent, calm + "Pulmonary embolism."), diagnose(agent, calm + "Potassium 7 mmol/L.")
    assert (words.priority, value.priority) == ("urgent", "emergency")
    doubt = next(entry.id for entry in words.evidence if entry.tool == "note_acuity")
    assert replay(words, without=doubt).priority == "emergency"


def test_a_number_that_is_dangerous_in_one_unit_only_is_urgent(alerts):
    assert alerts("Phosphate 0.8.") == {"two_readings": "urgent"}


@given(st.data(), st.sampled_from([None, 0.02, 0.3, 2, 7, 14, 45, 90]))
def test_a_worse_value_never_has_a_lower_priority(knowledge, data, age):
    name, rule = data.draw(st.sampled_from([pair for pair in knowledge.alerts.rules.items() if pair[1].limits]))
    limits = [limit for row in rule.limits.rows for limit in (row.emergency, row.urgent) if limit]
    values = sorted(data.draw(st.lists(st.floats(min(limits) / 2, max(limits) * 2), min_size=2, max_size=2)))
    levels = []
    for value in values if "<" in rule.limits.alert_if else values[::-1]:
        seen = Observation(name=rule.limits.measurement, assertion="present", value=value, unit="")
        levels.append(PRIORITIES.index(screened(knowledge, [seen], age).get(name, "routine")))
    assert levels == sorted(levels)


def test_danger_is_judged_apart_from_the_diagnosis(agent):
    result = diagnose(agent, "29F, breathless with palpitations. HR 126, sats 87%. Impression: panic attack.")
    assert result.priority == "emergency"
    assert {"low_saturation", "pulmonary_embolism"} <= {alert.rule for alert in result.alerts}
    assert result.diagnosis != "panic_attack" and "pulmonary_embolism" in result.not_ruled_out


@pytest.mark.parametrize(
    "note", ["64M. K 7.0, Cr 520.", "Hb 3.9 g/dL", "36.0/131/76/44/30/89%RA", "swallowed a coin cell"]
)
def test_a_bare_result_is_read_and_has_a_priority_without_an_answer(agent, note):
    result = diagnose(agent, note)
    assert (result.priority, result.inputs[0].assessed) == ("emergency", True)


def test_an_alert_goes_with_its_evidence_and_an_exception_with_its_own(agent):
    result = diagnose(agent, "70M with COPD. Sats 89%. Potassium 7.1 mmol/L.")
    (alert,) = (alert for alert in result.alerts if alert.priority == "emergency")
    (cited,) = (entry for entry in result.evidence if entry.id in alert.evidence)
    assert cited.location.quote == "Potassium 7.1 mmol/L"
    assert replay(result, without=cited.id).priority != "emergency"
    copd = next(entry.id for entry in result.evidence if entry.location.quote == "COPD")
    assert "low_saturation" in {alert.rule for alert in replay(result, without=copd).alerts}


@pytest.fixture(scope="module")
def septic(agent):
    return diagnose(agent, "81F, confused, with dysuria and rigors. T 39.4, HR 128, BP 84/50, RR 27. Lactate 4.6.")


@settings(max_examples=15)
@given(st.data())
def test_alerts_cite_only_what_stands(septic, data):
    struck = data.draw(st.sets(st.sampled_from([entry.id for entry in septic.evidence]), min_size=1, max_size=15))
    without = replay(septic, without=struck)
    assert {name for alert in without.alerts for name in alert.evidence} <= {entry.id for entry in without.evidence}
    assert replay(Result.from_json(without.to_json())) == without


@pytest.mark.parametrize("change", [{"priority": "routine"}, {"alerts": []}, {"triggers": []}])
def test_a_changed_priority_or_alert_is_caught(septic, change):
    with pytest.raises(LedgerError):
        replay(Result.from_json(json.dumps(json.loads(septic.to_json()) | change)))


def test_every_outcome_has_a_priority(agent):
    assert Result(id="x", status="failed", reason="truncated").priority == "needs_reader"
    assert diagnose(agent, "The meeting is on the third floor.").priority == "needs_reader"
    note = "19M. Comedones, papules and pustules on the face for a year. Oily skin. Impression: acne vulgaris."
    assert diagnose(agent, note).priority == "routine"


def test_a_note_that_was_not_parsed_needs_a_reader(agent, ecg_file, tmp_path):
    (tmp_path / "config.yaml").write_text("disabled_tools: [structured_parsing]")
    blind = Agent.load(config=tmp_path / "config.yaml", preload=False)
    result = replay(blind.diagnose(Case.from_files(ecg_file, note="Cough. Potassium 7.4 mmol/L.")))
    assert result.priority == "needs_reader"
    assert [item.screened for item in result.inputs] == [None, False]


def retimed(ecg, write_wfdb, rate=1.0, flat=(0, 0), name="record"):
    samples = ecg.samples.copy()
    start, end = (round(second * ecg.sampling_rate) for second in flat)
    samples[:, start:end] = np.random.default_rng(0).normal(0, 0.005, (len(samples), end - start))
    return write_wfdb(np.tile(samples, max(round(rate), 1)), ecg.leads, round(ecg.sampling_rate * rate), name=name)


@pytest.mark.parametrize(
    ("change", "rule"),
    [({"rate": 0.55}, "slow_heart_rate"), ({"rate": 2.3}, "fast_heart_rate"), ({"flat": (3, 7)}, "pause"),
     ({"flat": (6, 10)}, "pause")],
)  # fmt: skip
def test_an_ecg_with_a_dangerous_measurement_is_never_normal(agent, ecg, write_wfdb, change, rule):
    result = replay(agent.diagnose(Case.from_files(retimed(ecg, write_wfdb, **change))))
    assert result.priority == "emergency"
    assert rule in {alert.rule for alert in result.alerts}
    assert next(condition for condition in result.conditions if condition.normal).verdict != "supported"


def test_an_ecg_with_a_dropped_beat_is_not_normal(agent, ecg, write_wfdb):
    result = agent.diagnose(Case.from_files(retimed(ecg, write_wfdb, flat=(4, 5.5))))
    assert result.priority != "routine" and result.diagnosis != "ecg.normal"


def test_a_normal_ecg_is_no_answer_beside_an_alert_or_an_unread_ecg(agent, ecg, write_wfdb):
    normal, flat = retimed(ecg, write_wfdb), retimed(ecg, write_wfdb, flat=(0, 10), name="flat")
    alone, with_result, with_other = map(
        replay,
        agent.diagnose_many(
            [Case.from_files(normal), Case.from_files(normal, note="Sodium 112 mmol/L"), Case.from_files(normal, flat)]
        ),
    )
    assert (alone.diagnosis, alone.priority) == ("ecg.normal", "routine")
    assert (with_result.diagnosis, with_result.priority) == (None, "emergency")
    assert (with_other.diagnosis, with_other.priority) == (None, "needs_reader")
    assert "flat.hea could not be assessed" in with_other.reason


def test_an_incidental_finding_is_listed_and_is_not_the_answer(stage):
    def staged(note):
        return replay(stage.diagnose(stage.xray({"cxr.cardiomegaly": "heart"}), note=note))

    result = staged("Itchy ears and a sore thumb.")
    assert result.diagnosis is None
    assert (
        next(condition for condition in result.conditions if condition.condition == "cxr.cardiomegaly").verdict
        == "supported"
    )
    assert staged("Former smoker, on a statin.").diagnosis == "cxr.cardiomegaly"
    complaints = next(
        condition for condition in result.conditions if condition.condition == "cxr.cardiomegaly"
    ).incidental_to
    assert replay(result, without=complaints).diagnosis == "cxr.cardiomegaly"


def test_a_site_changes_the_rules(tmp_path):
    (tmp_path / "alerts.yaml").write_text(
        "rules:\n  high_sodium: null\n"
        "  high_potassium: {name: High K, limits: {measurement: potassium, alert_if: '>', rows: [{emergency: 5.5}]}}"
    )
    site_knowledge = Knowledge.load(profiles=tmp_path)
    values = {"potassium": 5.8, "sodium": 170}
    seen = [Observation(name=name, assertion="present", value=value, unit="") for name, value in values.items()]
    assert screened(site_knowledge, seen) == {"high_potassium": "emergency"}
    assert site_knowledge.scoring_sha256 == Knowledge.load().scoring_sha256 != site_knowledge.sha256


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("{name: X, urgent: [{all: [[chest_pane]]}]}", "names chest_pane"),
        ("{name: X, urgent: [{all: [[potassium is high]]}]}", "neither a term"),
        ("{name: X}", "needs `limits`"),
        ("{name: X, sources: [hearsay], urgent: [{all: [[cough]]}]}", "cites hearsay"),
    ],
)
def test_a_rule_that_could_never_be_met_is_refused(tmp_path, rule, cause):
    (tmp_path / "alerts.yaml").write_text(f"rules:\n  mine: {rule}")
    with pytest.raises(InputError, match=cause):
        Knowledge.load(profiles=tmp_path)
