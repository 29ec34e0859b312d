"""Abbreviations are read by their context."""

import random

import pytest


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("CTPA confirms a PE.", "dx.pulmonary_embolism"),
        ("ECG: STD in V5 and V6", "st_depression"),
        ("Treated for an STD last year.", "previous_sti"),
        ("Relapsing remitting MS.", "dx.multiple_sclerosis"),
        ("Echo: rheumatic valve, tight MS.", "known_mitral_stenosis"),
        ("Seropositive RA.", "dx.rheumatoid_arthritis"),
        ("Spastic CP, uses a wheelchair.", "dx.cerebral_palsy"),
        ("CP since noon.", "chest_pain"),
        ("ECG shows CHB.", "dx.atrioventricular_block"),
        ("CHB, takes tenofovir.", "dx.chronic_hepatitis_b"),
        ("CT: thin left SDH.", "dx.subdural_haematoma"),
        ("XR: displaced clavicle #.", "dx.clavicle_fracture"),
        ("#NOF after a fall", "dx.hip_fracture"),
        ("Deliberate paracetamol OD.", "dx.paracetamol_poisoning"),
        ("Prostate ca, on hormones.", "dx.prostate_cancer"),
        ("3 cm scalp lac.", "dx.skin_laceration"),
        ("Schistocytes, low ADAMTS13: TTP.", "dx.thrombotic_thrombocytopenic_purpura"),
    ],
)
def test_the_sense_that_fits(said, text, term):
    assert term in said(text)


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("On PE he looks tired.", "dx.pulmonary_embolism"),
        ("PE: abdomen soft.", "dx.pulmonary_embolism"),
        ("PE tubes in place.", "dx.pulmonary_embolism"),
        ("Urine dip: nit +", "dx.pediculosis"),
        ("ECG: STD in V5 and V6", "previous_sti"),
        ("Sats 97% on RA. Takes methotrexate.", "dx.rheumatoid_arthritis"),
        ("Spastic CP, uses a wheelchair.", "chest_pain"),
        ("AF, VSS.", "ecg.atrial_fibrillation"),
        ("MRI: L5 PID with sciatica.", "dx.pelvic_inflammatory_disease"),
        ("Paracetamol 1 g OD.", "dx.paracetamol_poisoning"),
        ("# Hip pain", "dx.hip_fracture"),
        ("NPH insulin 20 units.", "dx.normal_pressure_hydrocephalus"),
        ("Lives in Detroit, MI.", "previous_myocardial_infarction"),
    ],
)
def test_a_sense_that_does_not_fit(knowledge, said, text, term):
    assert term in knowledge.terms.keys() - said(text).keys()


def test_a_mention_quotes_the_abbreviation_as_it_was_typed(knowledge, parser):
    typed = [spelling for key in knowledge.abbreviations for spelling in key.split()]
    generator = random.Random(0)
    for _ in range(100):
        pieces = generator.choices([*typed, "no", "severe", "2", ",", "\n", "hip"], k=8)
        text = " ".join(pieces)
        assert all(set(text[found.start : found.end].split()) <= set(pieces) for found in parser.parse(text))


def test_a_short_form_that_is_defined_by_the_words_in_brackets(parser):
    mentions = parser.parse("Reports BLV (blurred vision). Today BLV is absent.")
    assert (mentions[-1].observation.name, mentions[-1].observation.assertion) == ("blurred_vision", "absent")


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("Lymphs 0.4", "lymphopenia"),
        ("Eos 2.1 x10^9/L", "marked_eosinophilia"),
        ("Vent. rate 172 BPM", "marked_tachycardia"),
        ("PEFR 180, 40% of best", "airflow_obstruction"),
        ("Dip: nit +", "urine_nitrites"),
        ("Bilateral exp whz", "wheeze"),
    ],
)
def test_shorthand_for_results(said, text, term):
    assert said(text)[term].assertion == "present"
