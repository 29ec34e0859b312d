from importlib.util import find_spec

import pytest
from hypothesis import given
from hypothesis import strategies as st

from medtrace.tools.parsing.parser import Parser


@pytest.fixture(scope="module")
def parser(knowledge):
    return Parser(knowledge)


def said(parser, text, age=None):
    return {mention.observation.name: mention.observation for mention in parser.parse(text, age)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Denies chest pain, fever or syncope but has orthopnoea.",
            {"fever": "absent", "syncope": "absent", "orthopnoea": "present"},
        ),
        ("No fever, cough for 3 days.", {"fever": "absent", "cough": "present"}),
        ("No fever, chills or cough for 3 days.", {"chills": "absent", "cough": "absent"}),
        ("no chest pain, worsening dyspnea", {"chest_pain": "absent", "progressive_dyspnoea": "present"}),
        ("She has not had fever. Wheezing.", {"fever": "absent", "wheeze": "present"}),
        ("I can't catch my breath and can’t lie flat", {"dyspnoea": "present", "orthopnoea": "present"}),
        ("Fever: no\nCough: yes\nHaemoptysis? No", {"fever": "absent", "cough": "present", "haemoptysis": "absent"}),
        ("No fever\r\nCough", {"fever": "absent", "cough": "present"}),
        ("Denies\nfever or\nchills.", {"fever": "absent", "chills": "absent"}),
        ("NO EVIDENCE OF PNEUMOTHORAX OR EFFUSION.", {"cxr.pneumothorax": "absent", "cxr.effusion": "absent"}),
        (
            "Pneumothorax is not seen. Heart size is normal.",
            {"cxr.pneumothorax": "absent", "cxr.cardiomegaly": "absent"},
        ),
        ("Rule out pneumonia. Effusion cannot be excluded.", {"cxr.pneumonia": "possible", "cxr.effusion": "possible"}),
        ("h/o CHF, presents with a 3-day history of SOB", {"known_heart_failure": "historical", "dyspnoea": "present"}),
        (
            "History of atrial fibrillation and orthopnoea",
            {"ecg.atrial_fibrillation": "historical", "orthopnoea": "present"},
        ),
        ("Man without diabetes admitted for chest pain", {"diabetes": "absent", "chest_pain": "present"}),
        ("No pneumothorax, small left effusion.", {"cxr.pneumothorax": "absent", "cxr.effusion": "present"}),
        ("no fever\nchest pain\nDYSPNEA", {"fever": "absent", "chest_pain": "present", "dyspnoea": "present"}),
        ("At review this morning the patient denies any fever, recent\nchest pain", {"chest_pain": "absent"}),
        ("Cough (+), haemoptysis (-), fever (-)", {"cough": "present", "haemoptysis": "absent", "fever": "absent"}),
        ("(-) fever (+) cough", {"fever": "absent", "cough": "present"}),
        ("ROS: +cough -fever", {"cough": "present", "fever": "absent"}),
        ("Symptoms:\n-chest pain\n•cough", {"chest_pain": "present", "cough": "present"}),
        ("Denies:\n- fever\n- cough\nReports wheeze", {"fever": "absent", "cough": "absent", "wheeze": "present"}),
        ("Denies: fever. Reports wheeze", {"fever": "absent", "wheeze": "present"}),
        ("Fever, chills, and cough were denied.", {"fever": "absent", "cough": "absent"}),
        ("A history of chest pain and dyspnea for 2 days.", {"chest_pain": "present", "dyspnoea": "present"}),
        ("Wife called after syncope", {"syncope": "present"}),
        ("Previously healthy man with fever.", {"fever": "present"}),
        ("Family history:\nAsthma\n\nExam: wheeze", {"known_asthma": "family", "wheeze": "present"}),
        ("Her father had asthma. She has a cough.", {"known_asthma": "family", "cough": "present"}),
        ("Brought in by his mother with fever", {"fever": "present"}),
        (
            "Afebrile. Raised troponin and normal d-dimer.",
            {"fever": "absent", "raised_troponin": "present", "raised_d_dimer": "absent"},
        ),
    ],
)
def test_assertions(parser, text, expected):
    found = said(parser, text)
    assert {name: found[name].assertion for name in expected} == expected


@pytest.mark.parametrize(
    "text", ["John Doe does well.", "Knee effusion.", "No family history of asthma.", "Body mass", "Incomplete RBBB"]
)
def test_lookalikes_are_not_findings(parser, text):
    assert said(parser, text) == {}


@pytest.mark.parametrize(
    ("text", "name", "side"),
    [
        ("Large left-sided pleural effusion", "cxr.effusion", "left"),
        ("Consolidation in the right lower lobe", "cxr.consolidation", "right"),
        ("Left and right effusions", "cxr.effusion", "bilateral"),
        ("Pain in the left chest", "chest_pain", "left"),
        ("Left calf swelling, and an effusion", "cxr.effusion", None),
        ("Left bundle branch block", "ecg.left_bundle_branch_block", None),
    ],
)
def test_sides(parser, text, name, side):
    assert said(parser, text)[name].side == side


@pytest.mark.parametrize(
    ("text", "name", "value", "term", "assertion"),
    [
        ("T 101.3F", "temperature", 38.5, "fever", "present"),
        ("temp: 36,8 °C", "temperature", 36.8, "fever", "absent"),
        ("No distress, HR110", "heart_rate", 110, "tachycardia", "present"),
        ("BP 85/50", "systolic_blood_pressure", 85, "hypotension", "present"),
        ("respirations are 28/min", "respiratory_rate", 28, "tachypnoea", "present"),
        ("WBC 14,200/mm3", "white_cell_count", 14.2, "leucocytosis", "present"),
        ("SpO2=97%", "oxygen_saturation", 97, "hypoxaemia", "absent"),
    ],
)
def test_values(parser, text, name, value, term, assertion):
    found = said(parser, text)
    assert (found[name].value, found[term].assertion) == (value, assertion)


def test_adult_limits_are_not_applied_to_a_child(parser):
    assert list(said(parser, "HR 130", age=1)) == list(said(parser, "A 3-month-old. HR 130")) == ["heart_rate"]


@pytest.mark.skipif(not find_spec("scispacy"), reason="needs the scispacy extra")
def test_an_abbreviation_that_the_note_defines(parser):
    mentions = parser.parse("He had jugular venous distension (JD). Today JD is absent.")
    assert (mentions[-1].observation.name, mentions[-1].observation.assertion) == (
        "raised_jugular_venous_pressure",
        "absent",
    )


PIECES = [
    "no",
    "fever",
    "left",
    "effusion",
    ":",
    ",",
    ".",
    "\n",
    "\r\n",
    "HR",
    "38",
    "-",
    "(",
    ")",
    "é",
    "😀",
    "PMH",
    "or",
    "\t",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30), st.sampled_from(["", " "]))
def test_spans_are_exact_in_any_text(parser, pieces, glue):
    text = glue.join(pieces) + ". Orthopnoea."
    *others, last = parser.parse(text)
    assert text[last.start : last.end] == "Orthopnoea"
    assert all(text[one.start : one.end] == text[one.start : one.end].strip() != "" for one in others)
