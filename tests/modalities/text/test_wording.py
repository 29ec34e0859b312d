"""Slips and lay words are read, and phrases do not fire on words that mean something else."""

import random

import pytest

from medtrace.modalities.text.parsing.spelling import Speller


@pytest.fixture(scope="module")
def corrected(knowledge):
    return Speller((*knowledge.words, *knowledge.wording.correct), knowledge.wording.opposed_prefixes).corrected


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("conjuctivitus", "conjunctivitis"),
        ("hypertenison", "hypertension"),
        ("hypetension", "hypetension"),
        ("hyportension", "hyportension"),
        ("subdermal", "subdermal"),
        ("teres", "teres"),
    ],
)
def test_slips(corrected, typed, read):
    assert corrected(typed) == read


def test_no_slip_turns_hyper_into_hypo_or_back(knowledge, corrected):
    generator = random.Random(0)
    for word in sorted(knowledge.words):
        for prefix, opposite in (("hyper", "hypo"), ("hypo", "hyper")):
            if word.startswith(prefix) and len(word) > 8:
                at = generator.randrange(1, len(word))
                typed = word[:at] + generator.choice(["", *"aeior"]) + word[at + generator.randrange(2) :]
                assert typed.startswith(opposite) or not corrected(typed).startswith(opposite), (word, typed)


@pytest.mark.parametrize(
    ("text", "term", "assertion"),
    [
        ("it stings when i pee", "dysuria", "present"),
        ("there was blood in his poo", "rectal_bleeding", "present"),
        ("she banged her head on the table", "head_injury", "present"),
        ("he doesnt have a fever", "fever", "absent"),
        ("i havent vomited", "vomiting", "absent"),
        ("No popliteal or pedal pulses.", "reduced_limb_pulses", "present"),
    ],
)
def test_lay_words_and_contractions(said, text, term, assertion):
    assert said(text)[term].assertion == assertion


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("She takes aspirin as well.", "feels_well"),
        ("He is well-developed.", "feels_well"),
        ("Chest X-ray: the effusion has cleared.", "cxr.no_finding"),
        ("ECG: left bundle branch block, normal rate.", "ecg.normal"),
        ("BACK: Normal.", "feels_well"),
        ("A bruise on the left arm.", "radiation_to_arm_or_jaw"),
        ("Good breath sounds with no wheeze.", "absent_breath_sounds"),
        ("No pathological reflexes.", "areflexia"),
        ("The suture was cut with scissors.", "spasticity"),
        ("Teres minor is intact.", "fatigue"),
        ("Parents want her seen: cousin has measles.", "consanguinity"),
        ("An ill woman in no acute distress.", "dx.no_acute_illness"),
        ("CVA tenderness on the left.", "previous_stroke"),
    ],
)
def test_a_phrase_does_not_fire_on_something_else(knowledge, said, text, term):
    found = said(text)
    assert term in knowledge.terms
    assert term not in found or found[term].assertion == "absent"
