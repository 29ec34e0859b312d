"""A real, tiny chat model in every role. Its replies are nonsense, and the runs must get through them."""

import pytest

SMALL = "sentence-transformers/all-MiniLM-L6-v2"
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def roles(tmp_path):
    (path := tmp_path / "model.yaml").write_text(f"model: {MODEL}\nmax_tokens: 3\ntimeout_s: 600\n")
    return lambda *names: [word for name in names for word in (f"--{name}", path)]


def test_agentclinic_runs_through(encounter, station, roles):
    everyone = roles("doctor", "patient", "measurement", "moderator")
    status, (result,), summary, _ = encounter("agentclinic", station, "--turns", 2, *everyone)
    assert (status, set(summary["roles"].values())) == (0, {MODEL}) and result["encounter"]["turns"][1]["reply"]


def test_medchain_runs_through(encounter, roles):
    case = {"1_x": {"tags": {"科室": ["内科"], "病种": ["Asthma"]}, "【病案介绍】": {"主诉": ["Wheezing."]}}}
    status, (result,), summary, _ = encounter(
        "medchain", case, "--no-feedback", "--encoder", SMALL, *roles("panel", "judge")
    )
    assert (status, set(summary["roles"].values())) == (0, {MODEL})
    assert [len(stage["rounds"]) for stage in result["encounter"]["stages"]] == [1, 1, 0, 1, 1]
