import numpy as np
import pytest

from medtrace import Case, InputError
from tests.exports import zipped


def test_a_record_inside_a_zip_file_brings_its_signal_file(ecg, write_wfdb, tmp_path):
    header = write_wfdb(ecg.samples, ecg.leads, ecg.sampling_rate)
    (plain,) = Case.from_files(header).inputs
    zipped(tmp_path / "a.zip", {f"in/record{ending}": header.with_suffix(ending) for ending in (".hea", ".dat")})
    (packed,) = Case.from_files(tmp_path / "a.zip/in/record.hea").inputs
    assert (packed.sha256, packed.path) == (plain.sha256, str(tmp_path / "a.zip/in/record.hea"))
    assert np.array_equal(packed.samples, plain.samples)
    with pytest.raises(InputError, match=r"a\.zip/in/other\.hea: no such file"):
        Case.from_files(tmp_path / "a.zip/in/other.hea")
