import json

import pytest
from playwright.sync_api import sync_playwright

from medtrace import Case, Result
from medtrace.domain.alerts import Criterion, Trigger
from medtrace.domain.location import UnreadSpan
from medtrace.domain.priority import raised
from tests.exports import ecg, xray
from tests.programs import program

HOSTILE = '</script><img src=x onerror="window.hacked=1">{{ 7*7 }}\\^&\x1b[2J\u202e'
_SPLIT_WORDS = """() => {
    const [walker, range, split] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range(), []];
    while (walker.nextNode()) {
        for (const word of walker.currentNode.data.matchAll(/\\b[A-Za-z]{2,20}\\b/g)) {
            range.setStart(walker.currentNode, word.index);
            range.setEnd(walker.currentNode, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) split.push(word[0]);
        }
    }
    return split;
}"""


def split_words(page):
    """The words that run over two lines."""
    return page.evaluate(_SPLIT_WORDS)


def with_triggers(result, *triggers):
    alerts = raised(triggers, result.evidence, result.conditions, result.calibration.thresholds.support)
    return result.model_copy(update={"triggers": list(triggers), "alerts": alerts})


def quoting(result, words):
    return next(entry.id for entry in result.evidence if words in (getattr(entry.location, "quote", None) or ""))


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium"))


@pytest.fixture
def visit(browser):
    """Opens a file. No page may raise an error, break its policy or ask for anything but files."""
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("request", lambda request: request.url.startswith(("file:", "blob:")) or faults.append(request.url))

        def open_page(path):
            (page := context.new_page()).goto(path.as_uri())
            return page

        yield open_page
    assert faults == []


@pytest.fixture(scope="session")
def study(agent, tmp_path_factory):
    """One patient's X-ray, ECG and note, with a name that is not ASCII."""
    folder, tags = tmp_path_factory.mktemp("study"), {"SpecificCharacterSet": "ISO_IR 100", "PatientName": "Müller^Zoë"}
    files = xray(folder / "chest.dcm", **tags), ecg(folder / "ecg.dcm", **tags)
    return agent.diagnose(Case.from_files(*files, note="Smoker with a cough for three months and haemoptysis."))


@pytest.fixture(scope="session")
def hostile(agent, tmp_path_factory):
    """Markup in the id, a file's name, a header and the note."""
    path = xray(tmp_path_factory.mktemp("hostile") / HOSTILE.replace("/", ""), PatientName="<b>Zyxwell</b>^&amp;")
    return agent.diagnose(Case.from_files(path, note=f"Cough {HOSTILE} and fever.", id=HOSTILE))


@pytest.fixture(scope="session")
def alarming(agent):
    """An emergency by the saturation, and without it urgent by the pulse. One value was not understood."""
    note = "Cough, fever and purulent sputum. Crackles. SpO2 84%, HR 124. Zorbulin 44 U/L."
    result = agent.diagnose(Case.from_files(note=note, age=60, sex="M", id="alarming"))
    triggers = (
        Trigger(rule=name, name=name, priority=priority, topic="vitals", criteria=[Criterion(points={entry: 1})])
        for name, priority, entry in (
            ("Low saturation", "emergency", quoting(result, "84")),
            ("Fast pulse", "urgent", quoting(result, "124")),
        )
    )
    start = note.index("Zorbulin")
    unread = UnreadSpan(input="note", start=start, end=start + 15, quote="Zorbulin 44 U/L", reason="an unknown test")
    return with_triggers(result, *triggers).model_copy(update={"unread": [unread]})


@pytest.fixture(scope="session")
def partly_read(agent, ecg_file):
    """A normal ECG, and a second one that was rejected."""
    result = agent.diagnose(Case.from_files(ecg_file))
    second = result.inputs[0].model_copy(update={"name": "second.dcm", "assessed": False, "reason": "it is flat"})
    return result.model_copy(update={"inputs": [*result.inputs, second]})


@pytest.fixture(scope="session")
def unanswered(agent, ecg_file, sample):
    """By status. The abstention is on a normal ECG, whose findings are all refuted."""
    fields = json.loads(agent.diagnose(Case.from_files(ecg_file)).to_json())
    assert fields["diagnosis"] == "ecg.normal"
    fields["calibration"]["thresholds"]["abstain_below"] = 1
    fields |= {"status": "abstained", "diagnosis": None, "confidence": None, "reason": "It is not sure enough."}
    del fields["priority"]
    return {
        "abstained": Result.from_json(json.dumps(fields)),
        "not_assessed": agent.diagnose(Case.from_files(sample("CT_small.dcm"))),
        "failed": Result(id="broken", status="failed", reason="broken.dcm: truncated"),
    }
