import random
from types import SimpleNamespace

import pytest

from medtrace import Case
from medtrace.knowledge.investigations import investigations_of, shipped_tests
from medtrace.modalities.text.parsing.notes import NoteParser
from medtrace.modalities.text.reported_tests import ReportedTests
from medtrace.reasoning.held_tests import HeldTests
from tests.staging import listed


@pytest.fixture(scope="module")
def held_in(knowledge, parser):
    reported, reader = ReportedTests(SimpleNamespace(knowledge=knowledge)), NoteParser(knowledge, None)
    reader.__dict__["parser"] = parser

    def read(text):
        case = Case.from_files(note=text, age=50)
        return HeldTests(knowledge, reported(reader.read_notes(case, case.inputs), case.inputs, parser))

    return read


@pytest.mark.parametrize(
    ("text", "asked", "left"),
    [
        ("CT abdomen showed a thick appendix.", "Abdominal CT or ultrasound", None),
        ("RUQ US: gallstones.", "Abdominal CT or ultrasound", None),
        ("CT A/P with contrast demonstrates free fluid.", "CT of the abdomen and pelvis", None),
        ("troponin 12", "Serial troponin", None),
        ("Trop neg x2.", "ECG and troponin", "ECG"),
        ("ECG: sinus rhythm", "12-lead ECG", None),
        ("EKG:\nRate 80, no ischemia.", "ECG and thyroid function", "Thyroid function"),
        ("No acute findings on head CT.", "Non-contrast head CT with CT angiography", "CT angiography"),
        ("A noncontrast CT scan of the brain was unremarkable.", "Head CT if there are warning signs", None),
        ("MRI of the brain revealed a mass that needs surgery.", "Brain MRI with contrast", None),
        ("CBC, BMP and lipase were normal.", "Blood count, electrolytes and D-dimer", "D-dimer"),
        ("TSH 8.2 mU/L.", "TSH and free T4", "Free T4"),
        ("cxr clear, will get a CTPA", "Chest radiograph", None),
        ("Radiographs of the left wrist show a buckle.", "Wrist X-ray", None),
        ("X-ray showed a distal radius fracture.", "Wrist X-ray", None),
        ("Rapid strep positive.", "Rapid streptococcal antigen test", None),
        ("Urine dip: nitrites.", "Urinalysis and urine culture", "Urine culture"),
        ("He had a spine MRI, which showed a disc.", "MRI of the lumbar spine", None),
        ("Echo shows an EF of 30%.", "Echocardiography", None),
    ],
)
def test_a_test_with_a_result_is_not_asked_for(held_in, text, asked, left):
    assert held_in(text).remaining(asked, leading=True) == left


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Plan: CT abdomen, ECG, troponin.", "Abdominal CT"),
        ("Will obtain a CT abdomen to show the cause.", "Abdominal CT"),
        ("CT abdomen: pending.", "Abdominal CT"),
        ("If the CT head is normal, discharge.", "Head CT"),
        ("Head CT was not done.", "Head CT"),
        ("No ECG was done.", "ECG"),
        ("ECG: none", "ECG"),
        ("She declined an MRI of the brain.", "Brain MRI"),
        ("Colonoscopy in 2015 was normal.", "Colonoscopy"),
        ("Echo normal three years ago.", "Echocardiography"),
        ("Her mother's colonoscopy showed polyps.", "Colonoscopy"),
        ("Troponin sent, ECG normal.", "Troponin"),
        ("Blood cultures pending, CXR clear.", "Blood cultures"),
        ("Abdomen soft. CT head normal.", "Abdominal CT"),
        ("Abdomen soft, CT head normal.", "Abdominal CT"),
        ("Knee X-ray normal.", "Wrist X-ray"),
        ("ECG normal.", "Ambulatory ECG monitoring"),
        ("CT chest showed a nodule.", "CT pulmonary angiography"),
        ("Amylase 80 U/L.", "Lipase"),
        ("Sleep: normal. Stress: high.", "Sleep study"),
        ("She is on thyroxine.", "Free T4"),
        ("Chest: CTA with normal effort.", "CT pulmonary angiography"),
        ("Pt is stable.", "Prothrombin time"),
    ],
)
def test_any_other_is_still_asked_for(held_in, text, asked):
    assert held_in(text).remaining(asked, leading=True) == asked


def test_a_scan_without_a_site_speaks_only_for_the_leading_diseases(held_in):
    assert held_in("CT was negative.").remaining("CT pulmonary angiography", leading=False)


def test_holding_more_never_asks_for_more(knowledge):
    dice, names = random.Random(0), [test.name for test in shipped_tests().values()]
    for disease in dice.sample(list(knowledge.diseases.values()), 200):
        request, more = disease.settled_by[0], dice.sample(names, 60)
        left = [HeldTests(knowledge, held).remaining(request, leading=True) for held in ([], more[:20], more)]
        assert left[0] == request and len(left[0]) >= len(left[1] or "") >= len(left[2] or "")
        assert HeldTests(knowledge, [request]).remaining(request, leading=False) is None


def test_the_wording_names_tests_that_exist(knowledge):
    assert {*investigations_of(knowledge).wording.several} <= shipped_tests().keys()


def test_a_result_asks_for_no_test_that_its_note_reports(agent, knowledge):
    note = "58M with chest pain and dyspnoea."
    bare, tested = (
        agent.diagnose(Case.from_files(note=note + more), ask=["myocardial_infarction"])
        for more in (" Plan: ECG, troponin, CXR.", " ECG: sinus rhythm. Troponin negative. CXR shows nothing new.")
    )
    assert all(word in str(listed(bare, "myocardial_infarction").settled_by) for word in ("ECG", "roponin"))
    asked = f"{tested.reason} {listed(tested, 'myocardial_infarction').settled_by}"
    assert not any(word in asked for word in ("ECG", "roponin", "Chest X-ray"))
    shown = {term for test in ("ecg", "troponin", "chest_xray") for term in shipped_tests()[test].shows}
    assert shown.isdisjoint(step.term for step in tested.next_steps)
