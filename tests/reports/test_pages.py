"""The case page and the worklist, in a real Chromium."""

import json
import random
from dataclasses import replace

import numpy as np
import PIL.Image
import pytest

from medtrace import Case, Result, consult, replay, write_report
from medtrace.datasets.layouts import load_dataset
from medtrace.datasets.survey import survey
from medtrace.domain.location import Interval
from medtrace.knowledge.labels import as_assessed
from medtrace.reasoning.replay import recalibrated
from medtrace.reports.originals import Original, Originals
from medtrace.reports.pages.case import case_page
from medtrace.reports.pages.ledger import recomputable
from medtrace.reports.pages.worklist import Worklist
from medtrace.reports.statement import sightings
from tests import fhir_records
from tests.exports import BORN, ecg, xray, zipped
from tests.reports.conftest import HOSTILE
from tests.staging import irregular, listed

REPLAY = """([ledger, sets]) => sets.map((ids) => replay(ledger, ids)).map((outcome) => ({
    status: outcome.status, reason: outcome.reason, standing: [...outcome.standing.keys()],
    conditions: outcome.conditions.map((one) => [one.condition, one.verdict, one.probability]),
}))"""
MAX_BYTES = 2_000_000


@pytest.fixture
def show(visit, tmp_path):
    def run(result, *inputs):
        """`inputs` stand for files."""
        if inputs:
            found = {one.name: Original(None, one) for one in inputs}
            (path := tmp_path / "case.html").write_text(case_page(result, Originals(found, ())), "utf-8")
        else:
            (path,) = write_report(result, tmp_path)
        assert path.stat().st_size < MAX_BYTES
        return visit(path)

    return run


def focused(page):
    return page.evaluate("document.activeElement.closest('[id]').id")


def test_the_page_recomputes_exactly_as_replay_does(show, result, stage, ecg, agent):
    results = [result, agent.diagnose(Case.from_files(note="22F, RLQ pain x 1 day, anorexia, n/v. Guarding."))]
    results += [
        stage.diagnose(stage.xray({"cxr.effusion": "right base"}), note="Orthopnoea. Left pleural effusion."),
        stage.diagnose(stage.xray({"cxr.pneumothorax": "left base", "cxr.cardiomegaly": "corner"}, fades=False)),
        stage.diagnose(stage.xray({}), stage.ecg(ecg, {"ecg.left_bundle_branch_block", "ecg.conduction_disturbance"})),
        stage.diagnose(stage.xray({}), stage.ecg(irregular(ecg), {"ecg.atrial_fibrillation"}), note="Palpitations."),
    ]
    answers = iter(["A cough for a month, and no fever.", "Actually, I have a fever.", "I smoke.", "Normal", "Yes"])
    results.append(consult(agent, lambda _: next(answers, None), age=60, sex="M"))
    learned = [one.model_copy(update={"learned": one.condition == "tuberculosis"}) for one in result.conditions]
    results.append(recalibrated(result.model_copy(update={"conditions": learned}), {}, None))
    page, dice, seen = show(result), random.Random(0), set()
    for one in results:
        ids, first = [entry.id for entry in one.evidence], one.conditions[0].condition
        leading = [entry.id for entry in one.evidence if abs(entry.weights.get(first, 0)) > 0.3]
        sets = [
            [],
            ids,
            leading,
            *([name] for name in leading[:4]),
            *(dice.sample(ids, len(ids) // n) for n in (2, 5, 9)),
        ]
        sets += [list(check.evidence[:1]) for check in one.conflicts]
        for struck, got in zip(
            sets, page.evaluate(REPLAY, [json.loads(json.dumps(recomputable(one))), sets]), strict=True
        ):
            due = replay(one, struck)
            assert got["conditions"] == [[c.condition, c.verdict, c.probability] for c in due.conditions]
            assert (got["status"], got["standing"]) == (due.status, [entry.id for entry in due.evidence])
            assert (due.reason or "").startswith(got["reason"] or "")
            seen |= {
                words for words in ("conflict", "below", "unverified", "prior alone") if words in (due.reason or "")
            }
    assert len(seen) == 4


def test_unticking_by_keyboard_moves_the_waterfall_and_leaves_the_recorded_answer(show, result):
    page, blood = show(result), next(entry.id for entry in result.evidence if entry.summary == "Haemoptysis")
    answer, before = page.inner_text("#answer h2"), page.inner_text("#final .after")
    assert answer.startswith("Lung cancer") and before == f"{result.confidence:.0%}" and page.is_hidden("#unsound")
    assert "not calibrated" in page.inner_text("#answer")
    page.focus(f"#line-{blood} input")
    page.keyboard.press("Space")
    without = listed(replay(result, blood), "lung_cancer").probability
    assert page.inner_text("#final .after") == f"{without:.0%}" != before
    assert float(page.get_attribute("[data-condition=lung_cancer] .without", "data-probability")) == without
    assert page.inner_text("#what-if").startswith(f"Without {blood}") and page.inner_text("#answer h2") == answer
    page.click("#restore")
    assert page.inner_text("#final .after") == before and page.is_hidden("#what-if")


def test_each_bar_of_the_waterfall_starts_where_the_last_ended(show, result):
    page = show(result)
    for name in ("lung_cancer", "cxr.mass", "ecg.normal"):
        page.select_option("#condition", name)
        parts = page.eval_on_selector_all(
            "#waterfall tr:not([hidden]) :is(.bar, .level)",
            "(all) => all.map((one) => [one.className, parseFloat(one.style.left), parseFloat(one.style.width) || 0])",
        )
        at = parts[0][1]
        for kind, left, width in parts[1:]:
            start, end = (left + width, left) if "against" in kind else (left, left + width)
            assert start == pytest.approx(at, abs=0.1)
            at = end
        weights = page.locator("#waterfall tr:not([hidden]) .weight").all_inner_texts()
        known = listed(result, name)
        total = sum(float(text.replace("−", "-")) for text in weights if text)
        assert total == pytest.approx(known.score - known.prior, abs=0.005 * len(weights))


def test_boxes_intervals_and_spans_lead_to_their_lines_and_back(show, result):
    page = show(result)
    span = next(entry for entry in result.evidence if entry.summary == "Haemoptysis")
    for entry in (span, *sightings(result, "cxr.mass"), *sightings(result, "ecg.infarct_pattern")):
        page.select_option("#condition", entry.about or "lung_cancer")
        page.evaluate("document.querySelector('details').open = true")
        page.focus(f"#line-{entry.id} a")
        page.keyboard.press("Enter")
        mark = focused(page)
        assert mark.startswith("mark-") and page.is_visible(f"#{mark}")
        page.keyboard.press("Enter")
        assert page.get_attribute(f"#{focused(page)}", "data-mark") == mark
        if entry is span:
            assert page.inner_text("mark.lit") == span.location.quote
    dangling = "[...document.querySelectorAll('a[href^=\"#\"]')].filter((a) => !byId(a.getAttribute('href').slice(1)))"
    assert page.evaluate(f"{dangling}.length") == 0


@pytest.mark.parametrize("orientation", [1, 6])
def test_a_box_is_drawn_on_its_pixels_whichever_way_the_file_is_stored(orientation, show, result, tmp_path):
    pixels = np.random.default_rng(0).integers(40, 60, (700, 900), dtype=np.uint8)
    pixels[:, :50], pixels[100:250, 500:800] = 0, 255
    (exif := PIL.Image.Exif())[274] = orientation
    PIL.Image.fromarray(pixels).save(tmp_path / "a.png", exif=exif)
    (seen,), image = sightings(result, "cxr.mass"), Case.from_files(tmp_path / "a.png").inputs[0]
    box = seen.location.model_copy(update={"x": 500, "y": 100, "width": 300, "height": 150, "input": "a.png"})
    evidence = [one.model_copy(update={"location": box}) if one is seen else one for one in result.evidence]
    page = show(result.model_copy(update={"evidence": evidence}), image)
    outline, film = page.locator(".outline.certain").bounding_box(), page.locator(".film img").bounding_box()
    page.check(".bare")
    page.locator(".film").screenshot(path=tmp_path / "shot.png")
    rows, columns = np.nonzero(np.asarray(PIL.Image.open(tmp_path / "shot.png").convert("L"))[2:-2, 2:-2] > 200)
    drawn = [outline["x"] - film["x"], outline["y"] - film["y"], outline["width"], outline["height"]]
    assert drawn == pytest.approx([columns.min() + 2, rows.min() + 2, np.ptp(columns), np.ptp(rows)], abs=3)


def test_the_ecg_is_drawn_at_25_mm_a_second_and_10_mm_a_millivolt(show, result, ecg):
    samples = np.zeros_like(ecg.samples)
    samples[0, 2000], samples[1, 5000:] = 1.5, np.nan
    page = show(result, replace(ecg, samples=samples))
    square = page.locator("svg").bounding_box()["width"] / 265
    first, second = (
        page.locator(".trace").nth(at).evaluate("(path) => path.getBoundingClientRect().toJSON()") for at in (0, 1)
    )
    assert np.array([first["width"], first["height"], second["width"]]) / square == pytest.approx(
        [250, 15, 125], abs=0.5
    )


def test_a_long_ecg_and_a_long_note_stay_under_the_limit_and_keep_their_marks(show, result, ecg, composite):
    long = replace(ecg, samples=np.tile(ecg.samples, 60) + np.random.default_rng(0).normal(0, 0.3, 600_000).astype("f"))
    (seen,), note = sightings(result, "ecg.normal"), composite.inputs[-1]
    places = [Interval(input=ecg.name, leads=("II",), start_s=at, end_s=at + 25) for at in range(400, 0, -30)]
    more = [seen.model_copy(update={"id": f"x{at}", "location": one, "weights": {}}) for at, one in enumerate(places)]
    repeats = [result.evidence[1].model_copy(update={"id": f"r{at}"}) for at in range(5000)]
    page = show(
        result.model_copy(update={"evidence": [*result.evidence, *more, *repeats]}),
        composite.inputs[0],
        long,
        replace(note, text=note.text + "<ü> " * 120_000),
    )
    assert "398 to 408 s of 600 s" in page.inner_text(".ecg") and page.is_visible("text=(goes on)")
    assert page.is_visible("mark:text('haemoptysis')") and page.is_hidden("#unsound")


def test_a_fhir_records_words_are_marked(show, agent, tmp_path):
    visit, note = fhir_records.encounter("v", fhir_records.NOW), fhir_records.attachment("No fever. Cough and wheeze.")
    parts = (
        fhir_records.patient(),
        visit,
        fhir_records.pulse(130.0, visit="v"),
        fhir_records.document("d", note, date=fhir_records.NOW),
    )
    (tmp_path / "b.json").write_text(json.dumps(fhir_records.bundle(*parts)))
    page = show(agent.diagnose(Case.from_files(tmp_path / "b.json")))
    assert page.inner_text("mark.denied") == "fever" and "130" in "".join(page.locator("mark").all_inner_texts())


def test_users_text_stays_text_in_the_page_the_worklist_and_a_notebook(show, visit, hostile, tmp_path):
    (worklist := Worklist()).add(hostile, "a.html")
    (tmp_path / "index.html").write_text(worklist.page(), "utf-8")
    (tmp_path / "notebook.html").write_text(f"<meta charset=utf-8>{hostile._repr_html_()}", "utf-8")
    framed = visit(tmp_path / "notebook.html").frames[1]
    for page in (show(hostile), visit(tmp_path / "index.html"), framed):
        text = page.inner_text("body")
        assert HOSTILE[:50] in text and "Zyxwell" not in page.content() and BORN not in page.content()
        assert page.evaluate("window.hacked") is None and page.locator("img[src=x]").count() == 0
    framed.click(".note a")
    assert framed.locator("tr.lit").count() == 1


@pytest.mark.parametrize("status", ["abstained", "not_assessed", "failed"])
def test_no_answer_is_never_shown_as_normal(status, show, unanswered):
    page = show(unanswered[status])
    assert "This is not a normal result" in page.inner_text("#answer") and "Normal" not in page.inner_text("#answer h2")
    assert unanswered[status].reason in page.inner_text("#answer") and page.is_hidden("#unsound")
    assert page.locator("tr.present, tr.absent").count() == 0


def test_a_result_that_does_not_add_up_says_so(show, result):
    fields = json.loads(result.to_json())
    fields["conditions"][0]["probability"] = 0.99
    assert show(Result.from_json(json.dumps(fields))).is_visible("#unsound")


@pytest.mark.parametrize("width", [768, 1024])
def test_it_fits_a_tablet_and_prints_on_a_few_sheets(width, show, result):
    page = show(result)
    page.set_viewport_size({"width": width, "height": 1792 - width})
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert 2 <= page.pdf(format="A4").count(b"/Type /Page\n") <= 6


def test_the_worklist_puts_urgent_cases_first_and_sorts_and_filters_ten_thousand(visit, stage, unanswered, tmp_path):
    kinds = [
        stage.diagnose(stage.xray({})),
        stage.diagnose(stage.xray({"cxr.cardiomegaly": "heart"})),
        *unanswered.values(),
        stage.diagnose(stage.xray({"cxr.effusion": "right base"}), note="Left pleural effusion."),
        stage.diagnose(stage.xray({"cxr.pneumothorax": "left base"})),
    ]
    worklist = Worklist()
    for one in kinds:
        worklist.add(one, "a.html")
    worklist._rows = [worklist._rows[at % 7] | {"id": f"c{at}", "key": str(at)} for at in range(10_003)]
    (tmp_path / "index.html").write_text(worklist.page(), "utf-8")
    (tmp_path / "a.html").write_text("<link rel=icon href=data:,>A case")
    page = visit(tmp_path / "index.html")

    def column(selector):
        return page.locator(f"#rows {selector}").all_inner_texts()

    assert column(".answer strong") == ["Pneumothorax"] * 100 and "Page 1 of 101" in page.inner_text("nav")
    page.click("[data-sort=priority] button")
    assert set(column("td:first-child")) == {"–\xa0Nothing found"} and set(column(".answer strong")) == {
        kinds[0].conditions[0].name
    }
    page.click("[data-sort=id] button")
    assert column("th")[:11] == [f"c{at}" for at in range(11)]
    for status, words in (("abstained", "No answer"), ("failed", "Failed"), ("not_assessed", "Not assessed")):
        page.select_option("#status", status)
        assert set(column(".answer strong")) == {words} and "Accept" not in column("button")
        assert not any("Nothing found" in one or "Normal" in one for one in column("tr"))
    page.select_option("#status", "")
    page.select_option("#conflicts", "yes")
    assert column("th")[:2] == ["c5", "c12"] and "Showing 1,429" in page.inner_text("#tally")
    page.select_option("#conflicts", "")
    page.select_option("#condition", "cxr.cardiomegaly")
    page.click("#next")
    page.click("#rows a")
    page.go_back()
    assert column("th")[0] == "c701"


def test_a_readers_labels_outlast_the_page_and_are_a_manifest(visit, agent, command, monkeypatch, tmp_path):
    monkeypatch.setattr(type(agent), "load", lambda **_: agent)
    zipped(tmp_path / "in.zip", {"IM1": xray(tmp_path / "x")})
    ecg(tmp_path / "e.dcm", patient="P2")
    rows = ["id,image,ecg,note", "a,in.zip/IM1,,", "b,,e.dcm,", 'c,,,"=Cough, fever and crackles."', "d,gone.png,,"]
    (tmp_path / "m.csv").write_text("\n".join(rows))
    assert command("batch", tmp_path / "m.csv", "--out", tmp_path / "run", "--report", "html")[0] == 1
    page = visit(tmp_path / "run/reports/index.html")
    page.get_by_label("Accept: b").click()
    for name, ticked, typed in (("a", ["Pleural effusion"], ""), ("c", [], "asthma; Violet fever")):
        page.locator(f"button[aria-label$=': {name}']").last.click()
        page.eval_on_selector_all("#choices input", "(all) => all.forEach((one) => (one.checked = false))")
        page.click("#save")
        assert "Tick what" in page.inner_text("#fault")
        for label in ticked:
            page.get_by_label(label).check()
        page.fill("#other", typed)
        page.press("#other", "Enter")
    page.reload()
    with page.expect_download() as download:
        page.click("#export")
    download.value.save_as(tmp_path / "elsewhere/labels.jsonl")
    studies = survey(load_dataset(tmp_path / "elsewhere/labels.jsonl")).studies
    studies = as_assessed(studies, agent._resources.knowledge, agent._resources.fitted.findings)
    assert [(one.id, *one.modalities, one.labels) for one in studies] == [
        ("a", "image", {"cxr.effusion"}),
        ("b", "signal", {"ecg.normal"}),
        ("c", "text", {"asthma", "Violet fever"}),
    ]
    assert (studies[1].patient, studies[2].note) == ("P2", "=Cough, fever and crackles.")
    page.click("#rows a bdi:text-is('a')")
    assert page.is_visible(".film img") and page.is_visible("text=← Worklist")
