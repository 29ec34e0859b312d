import re
from pathlib import Path

import pytest

from medtrace import Agent, Case, InputError, replay
from medtrace.cli.main import main
from medtrace.knowledge.base import Knowledge
from medtrace.knowledge.files import add_users_files
from tests.staging import listed

MANUAL = (Path(__file__).parents[2] / "docs/guides/own-knowledge.md").read_text("utf-8")
EXAMPLE = dict(re.findall(r"```yaml\n# my-profiles/(\S+)\n(.*?)```", MANUAL, re.DOTALL))
NEW = EXAMPLE["nanophyetiasis.yaml"]


def write(folder, files):
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return folder


def diseases_with(knowledge, folder, files):
    diseases = dict(knowledge.diseases)
    add_users_files(write(folder, files), diseases, dict(knowledge.terms))
    return diseases


def test_the_manuals_example_is_weighed_and_replays(agent, tmp_path):
    extended = Agent.load(profiles=write(tmp_path, EXAMPLE), preload=False)
    note = "Diarrhoea, nausea and abdominal pain after eating cold-smoked steelhead. Eosinophilia."
    result = replay(extended.diagnose(Case.from_files(note=note), ask="salmon fluke infection"))
    seen = next(
        entry for entry in result.evidence if entry.observation and entry.observation.name == "home_smoked_salmon"
    )
    assert seen.weights["nanophyetiasis"] > 0
    assert result.conditions[0].condition == "nanophyetiasis"
    assert not listed(result, "nanophyetiasis").calibrated
    assert result.provenance["knowledge_sha256"] != agent.runtime.resources.knowledge.sha256


def test_conditions_marks_what_is_added_and_changed(tmp_path, capsys):
    assert main(["conditions", "--profiles", str(write(tmp_path, EXAMPLE))]) == 0
    marked = re.findall(r"^(\S+) .*\((added|changed)\)$", capsys.readouterr().out, re.MULTILINE)
    assert marked == [("nanophyetiasis", "added"), ("pulmonary_embolism", "changed")]


@pytest.mark.parametrize(
    "files",
    [
        {"pulmonary_embolism.yaml": EXAMPLE["pulmonary_embolism.yaml"]},
        {
            "Pulmonary Embolism.YML": "\ufeff---\r\nPer 100k: 150\r\nUrgency: Emergency\r\n\r\n"
            "Findings:\r\n  Haemoptysis: .15\r\n  Fever: ~\r\n"
        },
    ],
)
def test_a_shipped_profile_takes_only_the_changes(knowledge, tmp_path, files):
    shipped = knowledge.diseases["pulmonary_embolism"]
    findings = {term: share for term, share in shipped.findings.items() if term != "fever"} | {"haemoptysis": 0.15}
    changed = shipped.model_copy(update={"per_100k": 150, "findings": findings})
    assert diseases_with(knowledge, tmp_path, files) == knowledge.diseases | {"pulmonary_embolism": changed}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"notes.txt": "a"}, "holds no profile"),
        ({"astma.yaml": "per_100k: 5"}, "astma is a new id, so it needs name, icd10cm, .*did you mean asthma"),
        ({"asthma.yaml": "finding: {wheeze: 0.5}"}, "unknown key finding; did you mean findings"),
        ({"asthma.yaml": "findings: {wheeze: 80}"}, "asthma.yaml: findings.wheeze: .*less than 1"),
        ({"asthma.yaml": "findings: {weeze: null}"}, "no weeze to remove; did you mean wheeze"),
        ({"asthma.yaml": "findings: {wheeze: 0.5, Wheeze: 0.6}"}, "wheeze is given twice"),
        ({"asthma.yaml": "per_100k: 5\nper_100k: 6"}, "per_100k"),
        ({"asthma.yaml": "settled_by: Spirometry"}, "settled_by must be a list"),
        ({"asthma.yaml": "findings: {wheeze"}, "not valid YAML"),
        ({"asthma.yaml": "per_100k: 5", "Asthma.yml": "per_100k: 6"}, "is also a profile of asthma"),
        ({"ours.yaml": NEW.replace("Nanophyetiasis", "Asthma")}, "name the file asthma.yaml"),
        ({"vocabulary.yaml": "cxr.effusion: {background: 0.2}"}, "a vocabulary cannot set"),
        ({"vocabulary.yaml": "cough: 0.2"}, "cough: expected `key: value` lines"),
    ],
)
def test_a_bad_profile_names_the_cause(knowledge, tmp_path, files, cause):
    with pytest.raises(InputError, match=cause):
        diseases_with(knowledge, tmp_path, files)


def test_an_unknown_term_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"asthma names the term weeze.*did you mean wheeze"):
        Knowledge.load(profiles=write(tmp_path, {"asthma.yaml": "findings: {weeze: 0.5}"}))


def test_a_profile_that_notepad_renamed_is_not_passed_over_in_silence(knowledge, tmp_path, caplog):
    diseases_with(knowledge, tmp_path, {"gout.yaml": "per_100k: 5", "asthma.yaml.txt": "per_100k: 5", "._a.yaml": "\0"})
    assert "asthma.yaml.txt was left out" in caplog.text


def test_dx_and_an_id_is_the_term_that_names_the_disease_in_every_file(tmp_path):
    files = {
        "gout.yaml": "findings: {dx.essential_hypertension: 0.31, dx.nanophyetiasis: 0.2, dx.migraine: 0.1}",
        "migraine.yaml": "findings: {known_depression: 0.4, dx.major_depressive_disorder: 0.2}",
        "nanophyetiasis.yaml": f"{NEW}\nterm: fluke",
        "vocabulary.yaml": EXAMPLE["vocabulary.yaml"]
        + "\nfluke: {name: Fluke, kind: history, background: 0.01, parent: dx.intellectual_disability}",
        "alerts.yaml": "rules: {mine: {name: Mine, urgent: [{all: [[known dx.essential_hypertension]]}]}}",
    }
    loaded = Knowledge.load(profiles=write(tmp_path, files))
    assert loaded.diseases["gout"].findings.items() >= {"hypertension": 0.31, "fluke": 0.2, "dx.migraine": 0.1}.items()
    assert loaded.diseases["migraine"].findings["known_depression"] == 0.4
    assert loaded.terms["fluke"].parent == "intellectual_disability"
    assert loaded.alerts.rules["mine"].items == ["known hypertension"]


def test_dx_and_an_id_removes_the_line_of_that_term(knowledge, tmp_path):
    name = next(iter(knowledge.frequencies["hypertension"]))
    diseases = diseases_with(knowledge, tmp_path, {f"{name}.yaml": "findings: {dx.essential_hypertension: null}"})
    assert "hypertension" not in diseases[name].findings
