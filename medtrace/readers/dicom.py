"""DICOM images and waveforms."""

import re
import warnings
from contextlib import suppress
from pathlib import Path

import numpy as np
import pydicom
from pydicom.pixels.processing import apply_color_lut, apply_modality_lut, apply_voi_lut
from pydicom.pixels.utils import pixel_array
from pydicom.valuerep import DA

from medtrace.domain.case import MAX_AGE
from medtrace.domain.errors import InputError
from medtrace.domain.inputs import LEADS, Ecg, Image, Input
from medtrace.readers.files import Header, Identity, decoding, identify
from medtrace.readers.leads import assemble, check_length
from medtrace.readers.picture import check_size

SUFFIXES = {".dcm", ".dicom"}

_YEARS = {"D": 1 / 365.25, "W": 7 / 365.25, "M": 1 / 12, "Y": 1.0}
_LUMINANCE = (0.299, 0.587, 0.114)  # ITU-R BT.601, as for pictures
# PS3.16 CID 3001. SCP-ECG writes lead n as "5.6.3-9-n", and MDC as "2:n".
_LEAD_NUMBERS = dict(zip((1, 2, 61, 62, 63, 64, 3, 4, 5, 6, 7, 8), LEADS, strict=True))
_LEAD_CODES = {f"{prefix}{number}": lead for prefix in ("5.6.3-9-", "2:") for number, lead in _LEAD_NUMBERS.items()}


def is_dicom(head: bytes) -> bool:
    return head[128:132] == b"DICM"


def read_dicom(path: Path) -> tuple[Input, Header]:
    identity = identify(path)
    with decoding(path, "DICOM file, or an unsupported encoding"), warnings.catch_warnings():
        # pydicom warns of every non-conforming value, and may quote a patient's identifier when it does.
        warnings.simplefilter("ignore")
        dataset = pydicom.dcmread(path, force=True)
        storage = dataset.get("SOPClassUID") or dataset.file_meta.get("MediaStorageSOPClassUID")
        if "WaveformSequence" in dataset:
            return _waveform(path, dataset, identity), patient_header(dataset)
        if "PixelData" in dataset:
            return _image(path, dataset, identity), patient_header(dataset)
        if "DirectoryRecordSequence" in dataset:
            return Input(**identity), Header()
        if not storage:
            raise InputError(f"{path}: not a DICOM file, or truncated in its header")
        if "Image" in storage.name or "Waveform" in storage.name or "SOPInstanceUID" not in dataset:
            raise InputError(f"{path}: truncated DICOM file (it ends before its pixels or samples do)")
        return Input(**identity), patient_header(dataset)


def _image(path: Path, dataset: pydicom.Dataset, identity: Identity) -> Image:
    check_size(path, dataset.Rows * dataset.Columns)
    pixels = pixel_array(dataset, index=0)
    if dataset.PhotometricInterpretation == "PALETTE COLOR":
        pixels = apply_color_lut(pixels, dataset)
    if pixels.ndim == 3:
        pixels = pixels[..., :3] @ np.array(_LUMINANCE)
    else:
        # Exports leave these tags empty or zero, which means that there is no such transform.
        if not dataset.get("RescaleSlope") or dataset.get("RescaleIntercept") is None:
            dataset.RescaleSlope, dataset.RescaleIntercept = 1, 0
        pixels = apply_modality_lut(pixels, dataset)
        if not dataset.get("VOILUTFunction"):
            dataset.VOILUTFunction = "LINEAR"
        if dataset.get("VOILUTSequence") or np.all(np.array(dataset.get("WindowWidth") or 0) >= 1):
            pixels = apply_voi_lut(pixels, dataset)
    grey = pixels.astype(np.float32)
    return Image(
        **identity,
        pixels=grey.max() - grey if dataset.PhotometricInterpretation == "MONOCHROME1" else grey,
        frames=int(dataset.get("NumberOfFrames") or 1),
        dicom_modality=_code(dataset, "Modality"),
        body_part=_code(dataset, "BodyPartExamined"),
        view=_code(dataset, "ViewPosition"),
    )


def _waveform(path: Path, dataset: pydicom.Dataset, identity: Identity) -> Ecg:
    """The multiplex group with the most signal: the rhythm strip rather than the median beat."""
    groups = dataset.WaveformSequence
    sizes = [group.NumberOfWaveformChannels * group.NumberOfWaveformSamples for group in groups]
    for group, size in zip(groups, sizes, strict=True):
        check_length(path, size)
        if len(group.get("WaveformData") or b"") < size * group.WaveformBitsAllocated // 8:
            raise InputError(f"{path}: truncated DICOM file (it ends before its samples do)")
    index = sizes.index(max(sizes))
    names, units = [], []
    for channel in groups[index].ChannelDefinitionSequence:
        source = channel.ChannelSourceSequence[0]
        names.append(_LEAD_CODES.get(source.get("CodeValue")) or str(source.get("CodeMeaning", "")))
        unit = channel.get("ChannelSensitivityUnitsSequence")
        units.append(str(unit[0].CodeValue) if unit else "")
    return assemble(identity, dataset.waveform_array(index), names, units, float(groups[index].SamplingFrequency))


def _code(dataset: pydicom.Dataset, keyword: str) -> str:
    return str(dataset.get(keyword) or "").strip().upper()


def patient_header(dataset: pydicom.Dataset) -> Header:
    sex = _code(dataset, "PatientSex")
    age = _age(dataset)
    return Header(
        age=age if age is not None and 0 <= age <= MAX_AGE else None,
        sex="F" if sex == "F" else "M" if sex == "M" else None,
        patient=str(dataset.get("PatientID") or "").strip() or None,
    )


def _age(dataset: pydicom.Dataset) -> float | None:
    """Patient's Age, else whole years from birth to the study. Anonymisers write "000Y" for an age they removed."""
    stated = re.fullmatch(r"(\d{1,3})([DWMY]?)", _code(dataset, "PatientAge"))
    if stated and (int(stated[1]) or stated[2] == "D"):
        return round(int(stated[1]) * _YEARS[stated[2] or "Y"], 2)
    with suppress(ValueError):
        born, studied = DA(_code(dataset, "PatientBirthDate")), DA(_code(dataset, "StudyDate"))
        if born and studied and born != studied:
            return float(studied.year - born.year - ((studied.month, studied.day) < (born.month, born.day)))
    return None
