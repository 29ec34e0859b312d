"""An image with its boxes drawn in, as a secondary capture, for viewers that show no structured report."""

import re
import textwrap
from collections.abc import Iterator, Sequence

import numpy as np
import PIL.Image
import PIL.ImageDraw
import PIL.ImageFont
from anyascii import anyascii
from highdicom.sc import SCImage
from pydicom.dataset import Dataset
from pydicom.uid import ExplicitVRLittleEndian

from medtrace.domain.location import Box, Region
from medtrace.domain.result import Result
from medtrace.domain.version import NAME
from medtrace.reports import statement
from medtrace.reports.dicom.filing import Filing
from medtrace.reports.figures import GreyImage
from medtrace.reports.wording import printable

_LETTERS_ACROSS = 80
_WARNINGS, _LONGEST = 4, 480  # the second in characters
_PITCH = 1.35  # of the lines, in letter heights
_POWER = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_DASH = 10  # thousandths of the width


def _boxes(result: Result, image: GreyImage) -> Iterator[tuple[Region, str, bool]]:
    """Yield each box with its words, and whether it is of a finding and not only the most suspicious place."""
    for condition in statement.notable(result):
        for entry in statement.places(result, condition):
            if isinstance(entry.location, Box) and (region := image.region(entry.location)):
                words = (
                    f"{condition.name}: {statement.verdict(result, condition)} ({statement.chance(result, condition)})"
                )
                yield region, words, statement.presence(result, condition) == "present"


def _outline(size: tuple[int, int], corners: Sequence[int], thick: int, solid: bool) -> PIL.Image.Image:
    """Return the mask of a solid or dashed rectangle."""
    PIL.ImageDraw.Draw(mask := PIL.Image.new("1", size)).rectangle(corners, outline=1, width=thick)
    dashes = np.add.outer(np.arange(size[1]), np.arange(size[0])) // (_DASH * size[0] // 1000 + 2) % 2 == 0
    return mask if solid else PIL.Image.fromarray(np.asarray(mask) & dashes)


def _spelt(text: str) -> str:
    """Spell text in ASCII, since Pillow's own font lacks such signs as those of µmol/L and of powers of ten."""
    return anyascii(_POWER.sub(r"^\g<0>", printable(text)))


def _lettered(paragraphs: Sequence[str], width: int, size: int, light: bool = False) -> PIL.Image.Image:
    """Set paragraphs in white on black or, to stand out, in black on a `light` ground."""
    lines = [line for paragraph in paragraphs for line in textwrap.wrap(_spelt(paragraph), _LETTERS_ACROSS)]
    font, pitch = PIL.ImageFont.load_default(size), round(_PITCH * size)
    pen = PIL.ImageDraw.Draw(block := PIL.Image.new("L", (width, pitch * (len(lines) + 1)), 255 * light))
    for row, line in enumerate(lines):
        pen.text((size // 2, pitch // 2 + row * pitch), line, 255 * (not light), font)
    return block


def _drawn(result: Result, image: GreyImage) -> PIL.Image.Image:
    """Draw the boxes in grey, as reporting monitors are. To hide nothing, alerts go above and other words below."""
    (width, height), boxes = image.grey.size, list(_boxes(result, image))
    size = max(int(1.8 * width / _LETTERS_ACROSS), 10)
    font, pitch, thick = PIL.ImageFont.load_default(size), round(_PITCH * size), max(width // 400, 1)
    paragraphs: Sequence[str] = [
        f"{NAME}. {statement.MADE_BY_AI} {result.notice}",
        statement.answer_in_words(result),
        *(f"[{number}] {words}" for number, (_, words, _) in enumerate(boxes, 1)),
        *(warning[:_LONGEST] for warning in [*statement.conflicts(result), *result.warnings][:_WARNINGS]),
    ]
    sheet = image.grey.copy()
    pen, labels = PIL.ImageDraw.Draw(sheet), list[tuple[int, int]]()
    for number, (region, _, solid) in enumerate(boxes, 1):
        left, top, right, bottom = (round(edge * side) for edge, side in zip(region, (width, height) * 2, strict=True))
        around = (left - thick, top - thick, right + thick, bottom + thick)
        sheet.paste(0, mask=_outline(sheet.size, around, 3 * thick, solid))
        sheet.paste(255, mask=_outline(sheet.size, (left, top, right, bottom), thick, solid))
        x, y = left, max(top - pitch, 0)
        while any(abs(x - other) < pitch and abs(y - row) < pitch for other, row in labels):
            x += pitch
        labels.append((x, y))
        pen.text((x, y), str(number), 255, font, stroke_width=2, stroke_fill=0)
    across = max(width, round(size * _LETTERS_ACROSS / 1.8))
    danger = _lettered([line[:_LONGEST] for line in statement.danger(result)], across, size, light=bool(result.alerts))
    parts = danger, sheet.crop((0, 0, across, height)), _lettered(paragraphs, across, size)
    return PIL.Image.fromarray(np.vstack([np.asarray(part) for part in parts]))


def capture(result: Result, filing: Filing, image: GreyImage, number: int) -> Dataset:
    """Return an image with its boxes and the result's words, as instance `number` of the captures' series."""
    dataset = SCImage.from_ref_dataset(
        filing.heading,
        np.asarray(_drawn(result, image)),
        "MONOCHROME2",
        8,
        "PATIENT",
        patient_orientation=("L", "F"),
        transfer_syntax_uid=ExplicitVRLittleEndian,
        **filing.instance("capture", number),
    )
    dataset.copy_patient_and_study_information(filing.heading)
    dataset.PatientOrientation = []  # highdicom needs one, but an image may lie otherwise than its header says
    dataset.ConversionType, dataset.Laterality = "WSD", ""
    dataset.DerivationDescription = f"Reduced, with the boxes of {NAME} drawn in. Not for primary reading."
    if source := filing.reference(image.item.name):
        dataset.SourceImageSequence = [cited := Dataset()]
        cited.ReferencedSOPClassUID, cited.ReferencedSOPInstanceUID = source.SOPClassUID, source.SOPInstanceUID
    return dataset
