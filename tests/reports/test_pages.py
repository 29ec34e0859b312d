"""The case page, in a real Chromium."""

import json
import random
from dataclasses import replace

import numpy as np
import PIL.Image
import pytest

from medtrace import Case, Result, consult, replay, write_report
from medtrace.domain.alerts import ConditionTrigger, Criterion, Trigger
from medtrace.domain.location import Interval
from medtrace.domain.wording import clock
from medtrace.reasoning.replay import recalibrated
from medtrace.reports import statement
from medtrace.reports.figures.marks import marks_of
from medtrace.reports.originals import Original, Originals
from medtrace.reports.pages.case import case_page
from medtrace.reports.pages.ledger import recomputable
from medtrace.reports.pages.worklist import Worklist
from medtrace.reports.statement import sightings
from medtrace.reports.wording import entry_for
from tests import fhir_records
from tests.exports import BORN
from tests.ledgers import UNREAD, at_site, concluded, for_each, random_ledger, said, with_problems
from tests.modalities.ecg.test_episodes import spliced
from tests.reports.conftest import HOSTILE, quoting, split_words, with_triggers
from tests.staging import irregular, listed

REPLAY = """([ledger, sets]) => sets.map((ids) => replay(ledger, ids)).map((outcome) => ({
    status: outcome.status, reason: outcome.reason, standing: [...outcome.standing.keys()],
    conditions: outcome.conditions.map((one) => [one.condition, one.verdict, one.probability]),
    priority: outcome.priority, alerts: outcome.alerts, notRuledOut: outcome.notRuledOut.map((one) => one.condition),
    problems: outcome.problems,
}))"""
MAX_BYTES = 2_000_000


@pytest.fixture
def show(visit, tmp_path):
    def run(result, *inputs):
        """`inputs` stand for files."""
        if inputs:
            found = {source.name: Original(source) for source in inputs}
            (path := tmp_path / "case.html").write_text(case_page(result, Originals(found, ())), "utf-8")
        else:
            (path,) = write_report(result, tmp_path)
        assert path.stat().st_size < MAX_BYTES
        return visit(path)

    return run


def focused(page):
    return page.evaluate("document.activeElement.closest('[id]').id")


def random_triggers(result, dice):
    """Rules of every form, on any of a result's entries."""
    ids = [entry.id for entry in result.evidence]
    for number in range(4):
        criteria = [
            Criterion(points={name: dice.randint(0, 3) for name in dice.sample(ids, 2)}, required=dice.random() < 0.5)
            for _ in range(dice.randint(1, 3))
        ]
        fields = {"rule": f"r{number}", "priority": dice.choice(["emergency", "urgent"])}
        unless, topic = dice.sample(ids, dice.randint(0, 1)), dice.choice("ab")
        yield Trigger(**fields, name="A", topic=topic, criteria=criteria, needed=3, unless=unless, remark="Scores {}.")
        kind, urgency = dice.choice(["disease", "finding"]), dice.choice(["emergency", "urgent"])
        form = dice.choice([{"supported": True}, {"at_least": 0.05, "entries": 2}, {"together": 0.03}])
        without = [result.conditions[0].condition] * dice.randint(0, 1)
        yield ConditionTrigger(**fields, name="{} & $&", kind=kind, urgency=urgency, without=without, **form)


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
    learned = [
        condition.model_copy(update={"learned": condition.condition == "tuberculosis"})
        for condition in result.conditions
    ]
    results.append(recalibrated(result.model_copy(update={"conditions": learned}), {}, None))
    page, dice, seen = show(result), random.Random(0), set()
    results += [
        agent.diagnose(Case.from_files(note="88M confused. T 35.1, HR 124, BP 78/40, RR 28, SpO2 90%. K 7.2.")),
        stage.diagnose(stage.xray({"cxr.hernia": "heart"}), note="An itchy rash."),
        stage.diagnose(stage.xray({}), note="K 7.2 mmol/L."),
    ]
    results += [
        recalibrated(with_triggers(variant, *random_triggers(variant, dice)), {}, None) for variant in results[:6]
    ]
    results.append(recalibrated(result.model_copy(update={"triggers": None}), {}, None))
    results += [concluded(*random_ledger(seed)) for seed in range(25)]
    results += [
        at_site(
            variant, {entry.condition: dice.uniform(-3, 3) for entry in variant.conditions}, result.calibration.rivalry
        )
        for variant in results[-10:]
    ]
    well = [*for_each("no_acute_illness"), said("third", problem="pneumonia")]
    results.append(concluded({"no_acute_illness": 0.9, "pneumonia": 0.01}, well, unread=[UNREAD]))
    faint = concluded({"vasovagal_syncope": 0.8, "pulmonary_embolism": 0.04}, for_each("vasovagal_syncope"))
    results += [faint, at_site(faint, {"pulmonary_embolism": -2}, result.calibration.rivalry)]
    for variant in results:
        ids, first = [entry.id for entry in variant.evidence], variant.conditions[0].condition
        leading = [entry.id for entry in variant.evidence if abs(entry.weights.get(first, 0)) > 0.3]
        sets = [
            [],
            ids,
            leading,
            *([name] for name in leading[:4]),
            *(dice.sample(ids, len(ids) // n) for n in (2, 5, 9)),
        ]
        sets += [list(problem.evidence) for problem in variant.problems]
        sets += [list(check.evidence[-1:]) for check in variant.conflicts]
        sets += [list(check.evidence[:1]) for check in variant.conflicts]
        sets += [list(alert.evidence[:1]) for alert in variant.alerts[:3]] + [
            list(variant.conditions[-1].incidental_to)
        ]
        for struck, got in zip(
            sets, page.evaluate(REPLAY, [json.loads(json.dumps(recomputable(variant))), sets]), strict=True
        ):
            due = replay(variant, struck)
            assert got["conditions"] == [[c.condition, c.verdict, c.probability] for c in due.conditions]
            assert (got["status"], got["standing"]) == (due.status, [entry.id for entry in due.evidence])
            assert (due.reason or "").startswith(got["reason"] or "")
            assert got["alerts"] == [alert.model_dump(mode="json") for alert in due.alerts]
            assert (got["priority"], got["notRuledOut"]) == (due.priority, due.not_ruled_out)
            assert got["problems"] == [problem.model_dump(mode="json") for problem in due.problems]
            reasons = ("conflict", "below", "unverified", "prior alone", "not understood", "active problem")
            seen |= {due.priority, *(words for words in reasons if words in (due.reason or ""))}
    assert len(seen) == 10


def test_alerts_come_first_lead_to_their_evidence_and_go_with_it(show, alarming):
    page, (saturation, pulse) = show(alarming), (quoting(alarming, words) for words in ("84", "124"))
    assert page.inner_text("main").startswith("Emergency") and page.is_hidden("#unsound")
    assert "Low saturation" in page.inner_text("#alerts") and "84" in page.inner_text("mark.alarming")
    for entry, priority, alerts in ((saturation, "Urgent", ["Fast pulse"]), (pulse, "Routine", [])):
        page.click("#alerts .soft a")
        assert focused(page) == f"line-{entry}"
        page.keyboard.press("Space")
        assert page.inner_text("#priority-name") == priority and f": {priority}." in page.inner_text("#what-if")
        assert page.locator("#alerts strong").all_inner_texts() == alerts
        assert "With all of it: Emergency. No longer raised: Low saturation" in page.inner_text("#priority")
    page.click("#restore")
    assert page.inner_text("#priority-name") == "Emergency" and "No longer" not in page.inner_text("#priority")


def test_the_problem_list_and_a_familys_forms_follow_the_ticks(show):
    result = with_problems()
    page, rows = show(result), "#problems li > span > a"
    listed_first = ["Gout", listed(result, "type_2_diabetes").name]
    assert page.locator(rows).all_inner_texts()[1:] == listed_first and page.is_hidden("#unsound")
    assert "Likely forms: Viral pneumonia (30%" in page.inner_text("#answer")
    assert "active problem" in page.inner_text("[data-condition=gout]")
    assert page.inner_text("#final .after") == "60%" and "Viral pneumonia" in page.inner_text("#weighed")
    assert page.inner_text("#waterfall #line-first .weight") == "+1.00"
    page.click("#problems a[href='#line-toe']")
    page.keyboard.press("Space")
    assert page.locator(rows).all_inner_texts()[1:] == listed_first[1:]
    assert "unlikely" in page.inner_text("[data-condition=gout]")
    assert "Likely forms: Viral pneumonia (30%" in page.inner_text("#answer-without")
    page.click("#restore")
    assert page.locator(rows).count() == 3


def test_what_was_not_understood_is_marked_and_listed(show, alarming):
    page = show(alarming)
    assert page.inner_text("mark.unread") == "Zorbulin 44 U/L" and "an unknown test" in page.inner_text("#unread")
    page.click("mark.unread")
    assert focused(page) == "line-mark-unread-1"
    page.keyboard.press("Enter")
    assert page.inner_text("mark.lit") == "Zorbulin 44 U/L"


def test_after_unticking_the_words_and_the_boxes_are_those_of_replay(show, result):
    page, dice = show(result), random.Random(1)
    about = [entry.id for entry in result.evidence if entry.about in ("cxr.mass", "cxr.nodule") and not entry.rule]
    marks = marks_of(result, result.evidence)
    for struck in ([about[0]], about[-1:], dice.sample(about, 2), []):
        page.evaluate(
            "(ids) => { unticked.clear(); ids.forEach((id) => unticked.add(id)); refresh(byId('final')) }", struck
        )
        page.select_option("#condition", "lung_cancer")
        due = replay(result, struck)
        for entry in (entry for entry in due.evidence if entry.rule and "lung_cancer" in entry.weights):
            assert page.text_content(f"#line-{entry.id} .summary") == entry_for(due, entry, "lung_cancer")[0]
        named = [mark for mark in marks_of(due, due.evidence).values() if mark.names]
        assert {(marks[mark.entries[0]].id, mark.label, mark.certain) for mark in named} == {
            (element.get_attribute("id"), element.text_content().strip(), "certain" in element.get_attribute("class"))
            for element in page.locator(":is(.outline, .stretch):not(.quiet)").all()
        }
        assert page.text_content("#answer-without h2") == statement.headline(due)
        assert page.text_content("#priority-meaning") == statement.meaning(due)
        for title, group in statement.under_headline(due).items():
            assert (
                f"{title}: {statement.names(due)[group[0].condition]} ({statement.chance(due, group[0])})"
                in page.text_content("#answer-without")
            )


def test_a_normal_result_does_not_head_a_case_with_an_input_left_out(show, partly_read):
    page = show(partly_read)
    assert page.inner_text("#answer h2") == "Not fully assessed" and "Normal" not in page.title()
    assert "second.dcm" in page.inner_text("#priority") and page.is_hidden("#unsound")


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
        condition = listed(result, name)
        total = sum(float(text.replace("−", "-")) for text in weights if text)
        assert total == pytest.approx(condition.score - condition.prior, abs=0.005 * len(weights))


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
    evidence = [entry.model_copy(update={"location": box}) if entry is seen else entry for entry in result.evidence]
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


def test_a_click_inside_a_box_or_a_stretch_leads_to_its_line(show, result):
    page = show(result)
    for shape in page.locator(".outline:not(.quiet), .stretch:not(.quiet) path").all():
        shape.scroll_into_view_if_needed()
        box = shape.bounding_box()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] * 0.54)
        assert page.get_attribute(f"#{focused(page)}", "data-mark") == shape.evaluate("(one) => one.closest('a').id")


@pytest.mark.parametrize("leads", [["I", "II"], None])
def test_a_long_ecg_shows_every_episode_and_each_strip_its_own_numbers(leads, show, agent, ecg):
    long = spliced(ecg, "sss" + "ffsss" * 5, leads or ecg.leads)
    result = agent.diagnose(Case(inputs=(long,)))
    page, episodes = show(result, long), sightings(result, "ecg.atrial_fibrillation")
    whole = page.locator(".overview svg").bounding_box()
    assert len(episodes) == 5
    for episode in episodes:
        bar = page.locator(f".overview a[data-of={episode.id}]")
        at = (bar.bounding_box()["x"] - whole["x"]) / whole["width"] * long.duration_s
        assert at == pytest.approx(episode.location.start_s, abs=1)
        bar.click()
        strip = page.locator(".strip:has(.stretch.lit)")
        assert strip.is_visible() and episode.summary in strip.locator("figcaption").inner_text()
    (rate,) = (entry for entry in statement.measurements(result) if entry.observation.name == "rr_variation")
    (measured,) = page.locator(f".strip:has(.measured [data-of={rate.id}])").all()
    assert rate.summary in measured.inner_text() and clock(rate.location.start_s) in measured.inner_text()
    assert measured.locator(".clock").first.text_content() == clock(int(rate.location.start_s))
    assert any(line.startswith("0:0") and rate.summary in line for line in statement.measured(result, long.name))


def test_a_long_ecg_and_a_long_note_stay_under_the_limit_and_keep_their_marks(show, result, ecg, composite):
    long = replace(ecg, samples=np.tile(ecg.samples, 60) + np.random.default_rng(0).normal(0, 0.3, 600_000).astype("f"))
    (seen,), note = sightings(result, "ecg.normal"), composite.inputs[-1]
    places = [Interval(input=ecg.name, leads=("II",), start_s=at, end_s=at + 25) for at in range(400, 0, -30)]
    more = [
        seen.model_copy(update={"id": f"x{at}", "location": place, "weights": {}}) for at, place in enumerate(places)
    ]
    repeats = [
        result.evidence[1].model_copy(update={"id": f"r{at}", "weights": {}, "none_of_these": None})
        for at in range(5000)
    ]
    page = show(
        result.model_copy(update={"evidence": [*result.evidence, *more, *repeats]}),
        composite.inputs[0],
        long,
        replace(note, text=note.text + "<ü> " * 120_000),
    )
    assert "0:06:38 to 0:06:48 of 0:10:00" in page.inner_text(".ecg") and page.is_visible("text=(goes on)")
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
    assert page.locator("tr.present, tr.absent").count() == 0 and page.inner_text("#priority h2") == "Needs a reader"


def test_a_result_that_does_not_add_up_says_so(show, result):
    fields = json.loads(result.to_json())
    fields["conditions"][0]["probability"] = 0.99
    assert show(Result.from_json(json.dumps(fields))).is_visible("#unsound")


@pytest.mark.parametrize("width", [768, 1024, 1280])
def test_it_is_readable_after_unticking_too_and_prints_on_a_few_sheets(width, show, result):
    page = show(result)
    page.set_viewport_size({"width": width, "height": 1792 - width})
    spilling = "all('.columns section').filter((one) => one.querySelector('table')?.offsetWidth > one.offsetWidth + 1)"
    for _ in range(2):
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert split_words(page) == page.evaluate(spilling) == []
        assert 2 <= page.pdf(format="A4").count(b"/Type /Page\n") <= 6
        page.locator("#waterfall input").first.click()
