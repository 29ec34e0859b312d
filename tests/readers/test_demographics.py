import pytest
from hypothesis import given
from hypothesis import strategies as st

from medtrace import Case
from medtrace.readers.patients.demographics import stated_patient
from tests.exports import xray


@pytest.mark.parametrize(
    ("text", "age", "sex"),
    [
        ("CODE STROKE. 71M, left weakness.", 71, "M"),
        ("Cough. Age: 67", 67, None),
        ("Sex: M   Age: 58\nCough.", 58, "M"),
        ("Age/Sex: 40/F", 40, "F"),
        ("**Age:** 18 months", 1.5, None),
        ("Wheeze. " * 900 + "Age 31.", 31, None),
        ("7 m/o F with fever", 7 / 12, "F"),
        ("3wk old fever 38.5", 3 / 52, None),
        ("6/52 old boy, poor feeding", 6 / 52, "M"),
        ("Jaundice on day 5 of life.", 5 / 365, None),
        ("Jaundice on day 3 of life. Now a well 4 year old.", 4, None),
        ("Ex 34 weeks, DOL 12, apnoeas.", 12 / 365, None),
        ("A 2 year 3 month old girl", 2.25, "F"),
        ("Twenty-two year old man", 22, "M"),
        ("Antenatal. 31 weeks, second baby, 24 y. Headache.", 24, None),
        ("Lady aged 82, fell.", 82, "F"),
        ("A woman in her 80s, confused.", 85, "F"),
        ("Man in his late sixties with a cough", 68, "M"),
        ("This 61 y/o LHM has a tremor.", 61, "M"),
        ("The patient is a frail gentleman who fell.", None, "M"),
        ("Mrs Okafor has a cough.", None, "F"),
        ("MR angiogram. MS relapse.", None, None),
        ("Female catheter inserted.", None, None),
        ("M/45 chest pain", 45, "M"),
        ("Walk-in. F52. Dizzy.", 52, "F"),
        ("45 yo with cough", 45, None),
        ("62yoF, SOB", 62, "F"),
        ("71m cp", 71, "M"),
        ("Hi, I'm 45 and my chest hurts", 45, None),
        ("my 2 year old has a barking cough", 2, None),
        ("I'm worried about my son, he's 9 and keeps vomiting", 9, "M"),
        ("My 80 year old mother fell.", 80, "F"),
        ("Father brings his 10 day old daughter, feverish.", 10 / 365, "F"),
        ("BIB mother, 3 yo with stridor", 3, None),
        ("Per wife, 70M collapsed", 70, "M"),
        ("Her 4-year-old son has flu. She is 33, with a cough.", 33, "F"),
        ("Mother (age 60) had a stroke. 35F with headache.", 35, "F"),
        ("Mother is a 25-year-old G1. Infant is 3 days old.", 3 / 365, None),
        ("A 3 day old burn in a 50 year old man", 50, "M"),
        ("Six week check, baby girl. Feeding well.", 6 / 52, "F"),
        ("Postnatal ward, baby boy, day 3, born at 39+4.", 3 / 365, "M"),
        ("Infant born to a 28-year-old, now 2 days old.", 2 / 365, None),
        ("my baby is 6 weeks and hot", 6 / 52, None),
        ("Son calling for his mother, 88. She fell.", 88, "F"),
        ("A 1 1/2 year old with croup", 1.5, None),
        ("103F fever in a 4 yo", 4, None),
        ("2 week old cough, 40M", 40, "M"),
        ("DOB: 20/11/2023\nDate: 01/02/2024\nFever.", 73 / 365.25, None),
        ("DOB: 14/03/57  Sex: F  Date: 1 March 2024", 66, "F"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_ages_as_notes_give_them(text, age, sex):
    stated = stated_patient(text)
    assert (stated.age, stated.sex) == (pytest.approx(age, abs=0.002), sex)


@pytest.mark.parametrize(
    "text",
    [
        "Cough. Father died aged 61.",
        "Headache. Mother had a stroke, age 55.",
        "FHx: 50 yo with colon cancer",
        "Lives with her husband. He is 88.",
        "Fever. Her 2 year old has chickenpox.",
        "My 2 year old had a cold and now I have a fever.",
        "Tired. Has a 6 week old baby.",
        "Gestational age: 32 weeks",
        "I'm 32 weeks pregnant.",
        "39 weeks, girl, bleeding since delivery.",
        "Asthma since age 5. Appendicectomy aged 12.",
        "Fits began when she was 4 years old.",
        "The rash is 3 days old.",
        "Ate 4 day old chicken.",
        "6 week postnatal check. Baby is thriving.",
        "3 month review of blood pressure.",
        "Female, 32 weeks, bleeding",
        "Breastfeeding 3 week old, red breast",
        "Her hearing aids are six years old.",
        "Knee pain, 2 years.",
        "Smoker, 30 yrs.",
        "3 y history of cough",
        "Temp 101F. Tmax 102 F, 16F catheter placed.",
        "Short of breath at 50 m. LAD 70, PT 14.",
        "Dx: F32. 2-D M-mode normal.",
        "DOB: 03/01/2024\nDate: 04/05/2024",
    ],
)
def test_what_is_not_the_patients_age(text):
    assert stated_patient(text).age is None


@given(
    st.integers(18, 94),
    st.sampled_from(["{}F", "F/{}", "{} y/o woman", "Age: {}", "Woman of {}", "She is {}"]),
    st.permutations(["Father died at 61.", "Has a 3 week old son.", "Temp 101 F.", "Cough for 2 years.", ""]),
)
def test_other_numbers_never_displace_the_age(age, form, sentences):
    assert stated_patient(" ".join(sentence or f"{form.format(age)}." for sentence in sentences)).age == age


def test_an_infants_age_is_a_fraction_and_a_banner_may_take_its_date_from_the_film(tmp_path):
    assert Case.from_files(xray(tmp_path / "a", PatientBirthDate="20230901")).age == pytest.approx(0.5, abs=0.01)
    assert Case.from_files(xray(tmp_path / "b", PatientBirthDate=""), note="DOB: 1950-06-01\nCough.").age == 73
