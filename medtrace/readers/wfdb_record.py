"""WFDB records. Header comments often hold the diagnosis, so they are never read."""

from pathlib import Path

import numpy as np

from medtrace.domain.errors import InputError
from medtrace.domain.inputs import Ecg
from medtrace.readers.files import decoding, identify, read_bytes
from medtrace.readers.leads import assemble, check_length


def read_wfdb(path: Path) -> Ecg:
    """Read the record whose `.hea` file is `path`."""
    import wfdb  # slow to import: it brings pandas

    read_bytes(path, 1)
    stem = str(path.absolute().with_suffix(""))
    with decoding(path, "WFDB header"):
        header = wfdb.rdheader(stem)
    if isinstance(header, wfdb.MultiRecord):
        raise InputError(f"{path}: multi-segment WFDB records are not supported; give one segment's header")
    described = len(header.file_name or ())
    if not described or described != header.n_sig:
        raise InputError(f"{path}: truncated WFDB header (it describes {described} of {header.n_sig} signals)")
    check_length(path, header.n_sig * (header.sig_len or 0))
    signal_files = [path.with_name(name) for name in dict.fromkeys(header.file_name)]
    try:
        identity = identify(path, *signal_files)
    except InputError as error:
        raise InputError(f"{path}: its signal file cannot be read ({error})") from error
    with decoding(path, f"signal file {signal_files[0].name}"):
        record = wfdb.rdrecord(stem, return_res=32)
    names = [name or f"channel {number}" for number, name in enumerate(record.sig_name, 1)]
    return assemble(identity, np.asarray(record.p_signal), names, record.units, float(record.fs))
