"""Lead names and voltage units, as recorders spell them."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from medtrace.domain.errors import InputError
from medtrace.domain.inputs import LEADS, MAX_SAMPLES, Ecg
from medtrace.readers.files import Identity

_SPELLINGS = (
    {lead.lower(): lead for lead in LEADS}
    | {"di": "I", "dii": "II", "diii": "III"}
    | {f"c{n}": f"V{n}" for n in range(1, 7)}
)
_DECORATION = re.compile(r"\(.*?\)|mdc|ecg|ekg|lead|[\s_.,:]|(?<=\w)-")
_MILLIVOLTS = {"v": 1000.0, "mv": 1.0, "uv": 1e-3, "μv": 1e-3, "nv": 1e-6}


def standard_lead(name: str) -> str:
    """`aVR` for "AVR", "Lead aVR" or "MDC_ECG_LEAD_AVR". Any other channel keeps its name."""
    return _SPELLINGS.get(_DECORATION.sub("", name.lower()), name)


def check_length(path: Path, samples: int) -> None:
    if samples > MAX_SAMPLES:
        raise InputError(f"{path}: {samples:,} samples is over the limit of {MAX_SAMPLES:,}")


def assemble(identity: Identity, samples: NDArray[Any], names: Sequence[str], units: Sequence[str], rate: float) -> Ecg:
    """An ECG from physical samples, given as [time, channel]."""
    leads = tuple(standard_lead(name) for name in names)
    factors = [_MILLIVOLTS.get(unit.strip().casefold()) for unit in units]
    return Ecg(
        **identity,
        samples=np.ascontiguousarray((samples * [factor or 1.0 for factor in factors]).T, dtype=np.float32),
        leads=leads,
        sampling_rate=rate,
        in_millivolts=all(factor for lead, factor in zip(leads, factors, strict=True) if lead in LEADS),
    )
