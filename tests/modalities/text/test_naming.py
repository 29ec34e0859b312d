"""A note or a label that names a disease, in whatever words, names that disease and no other."""

import random

import pytest


@pytest.fixture
def named(knowledge, parser):
    def diseases(text):
        found = (mention.observation for mention in parser.parse(text))
        return {knowledge.named_by.get(seen.name) for seen in found if seen.assertion != "absent"} - {None}

    return diseases


@pytest.mark.parametrize(
    ("text", "disease"),
    [
        ("Here for her hypertension.", "essential_hypertension"),
        ("Longstanding diabetes.", "diabetes_mellitus"),
        ("T2DM, on tablets", "type_2_diabetes"),
        ("Diabetes mellitus, type 2.", "type_2_diabetes"),
        ("HIV, on treatment.", "chronic_hiv_infection"),
        ("He had a stroke.", "stroke"),
        ("Worsening depression.", "major_depressive_disorder"),
        ("Morbid obesity.", "primary_obesity"),
        ("CAD with two stents.", "coronary_artery_disease"),
        ("A deep laceration.", "skin_laceration"),
        ("Severe hypercalcaemia.", "hypercalcaemia"),
        ("Cancer of the left breast.", "breast_cancer"),
        ("Adenocarcinoma of the sigmoid.", "colorectal_cancer"),
        ("Adenocarcinoma, colon.", "colorectal_cancer"),
        ("Fractures of the right 4th and 5th ribs.", "rib_fracture"),
        ("A tear of the medial meniscus.", "meniscal_tear"),
        ("Bilateral subdural hematomas.", "subdural_haematoma"),
        ("Several actinic keratoses.", "actinic_keratosis"),
        ("Flare of her Crohn's.", "crohn_disease"),
        ("Small emboli in the right lung.", "pulmonary_embolism"),
        ("She tested positive for covid.", "covid_19"),
        ("Here for an asthma check.", "asthma"),
        ("Fractures of the left superior and inferior pubic rami.", "pelvic_fracture"),
    ],
)
def test_a_note_names_its_disease(named, text, disease):
    assert disease in named(text)


@pytest.mark.parametrize(
    ("text", "disease"),
    [
        ("Stomach operation for an ulcer.", "gastric_ulcer"),
        ("Severe valve disease.", "calcaneal_apophysitis"),
        ("Heart rate fell with the renal failure.", "heart_failure"),
        ("No sign of stones or infection, she says.", "struvite_stone"),
        ("PMH: diabetes, neuropathy.", "diabetic_neuropathy"),
        ("Breast cancer, lung disease.", "lung_cancer"),
        ("Burning in the right arm.", "thermal_burn"),
        ("Portal hypertension.", "essential_hypertension"),
        ("Horizontal ST depression.", "major_depressive_disorder"),
        ("Mucous membranes are dry.", "dehydration"),
        ("Slightly overweight.", "primary_obesity"),
    ],
)
def test_its_words_alone_name_no_disease(named, text, disease):
    assert disease not in named(text)


def test_a_phrase_that_is_a_finding_and_a_name_is_both(said):
    assert {"dog_bite", "dx.animal_bite_wound"} <= said("Dog bite this morning.").keys()


def test_every_synonym_in_words_names_its_disease(knowledge, named):
    names = [(name, phrase) for name, disease in knowledge.diseases.items() for phrase in disease.synonyms]
    sample = random.Random(0).sample([pair for pair in names if not pair[1].isupper()], 500)
    assert [(name, phrase) for name, phrase in sample if name not in named(phrase)] == []


@pytest.mark.parametrize(
    ("label", "diseases"),
    [
        ("Carcinoma of the left breast", ["breast_cancer"]),
        ("Permanent atrial fibrillation", ["atrial_fibrillation"]),
        ("Stage 3b chronic kidney disease", ["chronic_kidney_disease"]),
        ("Hiatal hernia with reflux", ["hiatus_hernia"]),
        ("Intussusception caused by a polyp.", ["intussusception"]),
        ("Chronic pancreatitis", ["chronic_pancreatitis"]),
        ("Hypothermia", ["accidental_hypothermia"]),
        ("Chronic appendicitis", []),
        ("Ocular hypertension", []),
        ("Severe", []),
        ("", []),
    ],
)
def test_a_label_may_be_reworded_or_narrower(knowledge, label, diseases):
    assert knowledge.diseases_named(label) == diseases


def test_grades_of_a_disease_stay_apart_as_training_labels(knowledge):
    assert knowledge.diseases_named("Mild asthma") == ["asthma"]
    assert knowledge.diseases_named("Mild asthma", exactly=True) == []
