"""PNG, JPEG and WebP."""

from pathlib import Path

import numpy as np
import PIL.Image

from medtrace.domain.errors import InputError
from medtrace.domain.inputs import MAX_PIXELS, Image
from medtrace.readers.files import decoding, identify

SUFFIXES = {".png", ".jpg", ".jpeg", ".webp"}


def is_picture(head: bytes) -> bool:
    return head.startswith((b"\x89PNG", b"\xff\xd8\xff")) or head[8:12] == b"WEBP"


def check_size(path: Path, pixels: int) -> None:
    if pixels > MAX_PIXELS:
        raise InputError(f"{path}: {pixels:,} pixels is over the limit of {MAX_PIXELS:,}")


def read_picture(path: Path) -> Image:
    identity = identify(path)
    with decoding(path, "picture"), PIL.Image.open(path, formats=["PNG", "JPEG", "WEBP"]) as picture:
        check_size(path, picture.width * picture.height)
        # Mode "F" keeps all 16 bits of a grey PNG, which "L" would clip.
        pixels = np.asarray(picture.convert("F"), dtype=np.float32)
    return Image(**identity, pixels=pixels)
