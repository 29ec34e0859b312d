import json
import shutil

import pytest

from medtrace import Agent, Case, CheckpointError
from medtrace.checkpoint.store import Checkpoint
from medtrace.config import shipped
from medtrace.modalities.text.descriptions import description_key
from medtrace.modalities.text.parsing.paraphrase import symptom_phrases

DEFAULT = shipped("checkpoints") / "default"


def test_the_default_is_small_and_matches_the_knowledge_base(knowledge):
    assert sum(path.stat().st_size for path in DEFAULT.iterdir()) < 45e6
    checkpoint = Checkpoint.load(DEFAULT)
    assert set(checkpoint.model.findings) == set(knowledge.findings)
    texts = [*(disease.description for disease in knowledge.diseases.values()), *symptom_phrases(knowledge)]
    assert set(map(description_key, texts)) == set(checkpoint.model.text.descriptions)


def test_saving_loses_nothing(tmp_path):
    checkpoint = Checkpoint.load(DEFAULT)
    checkpoint.save(tmp_path)
    assert Checkpoint.load(tmp_path).sha256 == checkpoint.sha256


def of_version(folder, version):
    fields = json.loads((folder / "manifest.json").read_text())
    (folder / "manifest.json").write_text(json.dumps(fields | {"format_version": version}))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda folder: (folder / "manifest.json").unlink(), "not a checkpoint"),
        (lambda folder: (folder / "weights.safetensors").write_bytes(b"cut"), "incomplete or damaged"),
        (lambda folder: (folder / "cases.json").unlink(), "incomplete or damaged"),
        (lambda folder: of_version(folder, 99), "format version 99 .* upgrade medtrace"),
        (lambda folder: of_version(folder, 3), "format version 3 .* train the checkpoint again"),
        (lambda folder: (folder / "notes.json").write_text("{}"), "incomplete or damaged"),
    ],
)
def test_a_damaged_checkpoint_is_named(tmp_path, damage, cause):
    damage(shutil.copytree(DEFAULT, tmp_path / "copy"))
    with pytest.raises(CheckpointError, match=cause):
        Agent.load(tmp_path / "copy")


def test_a_backbone_can_come_from_a_folder(agent, tmp_path):
    (tmp_path / "c.yaml").write_text(f"backbones: {{text: {tmp_path / 'text'}}}")
    case = Case.from_files(note="Fever and cough.")
    with pytest.raises(CheckpointError, match="cannot load the backbone"):
        Agent.load(config=tmp_path / "c.yaml", preload=False).diagnose(case)
    for part in agent.runtime.resources.encoders["text"]._backbone:
        part.save_pretrained(tmp_path / "text")
    assert (
        Agent.load(config=tmp_path / "c.yaml", preload=False).diagnose(case).conditions
        == agent.diagnose(case).conditions
    )
