import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_a_wheel_diagnoses_from_outside_the_checkout(tmp_path, ecg_file):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = "import medtrace.cli.main as cli, sys; print(cli.__file__, file=sys.stderr); sys.exit(cli.main())"
    run = subprocess.run(
        [sys.executable, "-c", script, "diagnose", ecg_file, "--json", "--report", "html,fhir"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
        check=True,
    )
    assert run.stderr.splitlines()[0] == str(tmp_path / "site" / "medtrace" / "cli" / "main.py")
    assert json.loads(run.stdout)["diagnosis"] == "ecg.normal"
    assert sorted(path.suffix for path in (tmp_path / "reports").iterdir()) == [".html", ".json"]
    assert (tmp_path / "site" / "medtrace" / "encounters" / "data" / "chinese" / "diseases.yaml").exists()


def test_the_demo_says_that_it_is_a_composite():
    run = subprocess.run([sys.executable, "scripts/demo.py"], cwd=ROOT, capture_output=True, text=True, check=True)
    assert "Diagnosis: " in run.stdout
    assert "composite" in run.stderr
