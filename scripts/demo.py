"""Diagnose a composite: the chest X-ray and the ECG that pydicom's packages ship, with a made-up note.

The three come from different people, so this shows the machinery and says nothing of clinical accuracy.
Further arguments, such as --json, go to `medtrace diagnose`.
"""

import shlex
import sys

from pydicom.data import get_testdata_file

from medtrace.cli.main import main

NOTE = (
    "Fever and a productive cough for 3 days, with pleuritic chest pain. No orthopnoea or leg swelling. "
    "Temperature 38.9 C, SpO2 93% on air. Crackles at the right base. CRP 140 mg/L."
)

if __name__ == "__main__":
    files = [str(get_testdata_file(name, download=False)) for name in ("RG1_UNCR.dcm", "waveform_ecg.dcm")]
    arguments = ["diagnose", *files, "--note", NOTE, "--age", "64", "--sex", "F", *sys.argv[1:]]
    print("A composite: the X-ray, the ECG and the note are not of one patient.", file=sys.stderr)
    print(f"$ medtrace {shlex.join(arguments)}\n", file=sys.stderr)
    sys.exit(main(arguments))
