"""The kind of section that each mention stands in. The notes are model-written."""

import pytest

DICTATED = """REASON FOR CONSULTATION: Haemoptysis.
HISTORY OF PRESENT ILLNESS: He has had a cough.
It came with night sweats.
PAST MEDICAL/SURGICAL HISTORY: 1. Gout.
2. Syncope while driving. Asthma.
CURRENT MEDICATIONS: Warfarin.
FAMILY HISTORY: Diabetes.
SOCIAL HISTORY: He is a smoker.
REVIEW OF SYSTEMS: GENERAL: Fatigue.  Cardiovascular:  Palpitations.
SKIN: Itching.
PHYSICAL EXAMINATION: VITAL SIGNS: Pulse 88.
HEENT: Jaundice.
LABORATORY DATA: Sodium 131.
IMPRESSION: 1. Sarcoidosis.
2. Tuberculosis.
PLAN: Paracetamol."""


def sections(parser, text):
    return {text[mention.start : mention.end]: mention.section for mention in parser.parse(text)}


@pytest.mark.parametrize("joint", ["\n", "  "])
def test_a_dictated_note_keeps_subheadings_and_paragraphs_in_their_section(parser, joint):
    expected = {
        "reason": ["Haemoptysis"],
        "present": ["cough", "night sweats"],
        "past": ["Gout", "Syncope", "Asthma"],
        "drugs": ["Warfarin"],
        "family": ["Diabetes"],
        "social": ["smoker"],
        "review": ["Fatigue", "Palpitations", "Itching"],
        "exam": ["Pulse 88", "Jaundice"],
        "results": ["Sodium 131"],
        "conclusion": ["Sarcoidosis", "Tuberculosis"],
        "plan": ["Paracetamol"],
    }
    found = sections(parser, DICTATED.replace("\n", joint))
    assert {kind: [words for words in listed if found[words] == kind] for kind, listed in expected.items()} == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cough. PMH: asthma. HR 120, wheeze.", {"Cough": None, "asthma": "past", "HR 120": None, "wheeze": None}),
        ("PMH - asthma\nWheeze since noon", {"asthma": "past", "Wheeze": None}),
        ("Cough. O/E wheeze. Imp: asthma", {"wheeze": "exam", "asthma": "conclusion"}),
        ("S: cough\nO: wheeze\nA: asthma\nP: paracetamol", {"cough": "present", "asthma": "conclusion"}),
        ("Q: Anything else?\nA: A cough.", {"cough": None}),
        ("Meds: warfarin\nLungs: wheeze", {"warfarin": "drugs", "wheeze": "exam"}),
        ("HPI: cough.\nPMH: gout.\nToday he has haemoptysis.\nPlan: admit", {"gout": "past", "haemoptysis": None}),
        ("HPI: cough.\nPMH: gout.\nBP 70/40, wheeze.\nPlan: admit", {"gout": "past", "wheeze": None}),
    ],
)
def test_a_short_note_leaves_a_list_without_a_heading(parser, text, expected):
    found = sections(parser, text)
    assert {words: found[words] for words in expected} == expected
