"""An owner's pictures, made small enough for a record to carry. Whatever they were, they become still WebP pictures."""

import base64
import hashlib
import io
import warnings
from functools import lru_cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

from ludotheque.core.errors import Error
from ludotheque.core.sentences import say

if TYPE_CHECKING:
    from PIL.Image import Image

MEDIA_TYPE = "image/webp"
SIDE, KEPT_BYTES = 320, 8000
"""The most pixels across, and the most bytes, of a picture that is kept."""
MOST_BYTES, MOST_PIXELS = 20_000_000, 25_000_000
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP")
_STEPS = ((SIDE, 80), (SIDE, 60), (SIDE, 40), (256, 40), (192, 40), (128, 40), (64, 20))
"""Sides and qualities, tried in turn. Even noise fits at the last."""
_ADDRESS = f"data:{MEDIA_TYPE};base64,"
_ANIMATION_OR_METADATA = 0b1110


def shrunk(contents: bytes) -> bytes:
    """A picture file as it is kept: upright, small, and without the place and time at which it was taken."""
    if _is_kept(contents):
        return contents
    picture = _opened(contents)
    for side, quality in _STEPS:
        picture.thumbnail((side, side))
        kept = io.BytesIO()
        picture.save(kept, "WEBP", quality=quality, alpha_quality=quality)
        if kept.tell() <= KEPT_BYTES:
            break
    return kept.getvalue()


def address_of(picture: bytes) -> str:
    """A kept picture as text."""
    return _ADDRESS + base64.b64encode(picture).decode()


def at_address(address: str) -> bytes:
    """The picture that `address_of` wrote. Nothing larger is taken, so that a record is quick to check."""
    try:
        picture = base64.b64decode(address.removeprefix(_ADDRESS), validate=True)
    except ValueError:
        picture = b""
    if not address.startswith(_ADDRESS) or not _is_kept(picture):
        raise Error(say("picture.address", side=SIDE, most=KEPT_BYTES))
    return picture


def digest(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:20]


def _is_kept(contents: bytes) -> bool:
    return len(contents) <= KEPT_BYTES and contents[8:12] == b"WEBP" and _is_plain(contents)


@lru_cache(maxsize=1024)
def _is_plain(webp: bytes) -> bool:
    """Without Pillow, as in a browser, only the header is read."""
    return _decodes_plainly(webp) if find_spec("PIL") else has_plain_header(webp)


def has_plain_header(webp: bytes) -> bool:
    """Whether the header of a WebP file gives its true length, a size within `SIDE`, no animation and no metadata."""

    def number(start: int, end: int) -> int:
        return int.from_bytes(webp[start:end], "little")

    match webp[12:16]:
        case b"VP8 ":
            sides = number(26, 28) & 0x3FFF, number(28, 30) & 0x3FFF
        case b"VP8L":
            sides = (number(21, 25) & 0x3FFF) + 1, (number(21, 25) >> 14 & 0x3FFF) + 1
        case b"VP8X" if not number(20, 21) & _ANIMATION_OR_METADATA:
            sides = number(24, 27) + 1, number(27, 30) + 1
        case _:
            return False
    return webp[:4] == b"RIFF" and number(4, 8) + 8 == len(webp) and max(sides) <= SIDE


def _decodes_plainly(webp: bytes) -> bool:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(webp), formats=["WEBP"]) as picture:
            if (
                max(picture.size) > SIDE
                or getattr(picture, "is_animated", False)
                or picture.info.keys() & {"exif", "xmp"}
            ):
                return False
            picture.load()
    except Exception:  # A decoder may raise anything on a damaged file.
        return False
    return True


def _opened(contents: bytes) -> "Image":
    from PIL import Image, ImageOps

    too_large = Error(say("picture.pixels", most=MOST_PIXELS // 10**6))
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(contents), formats=FORMATS) as picture:
            picture.draft(None, (2 * SIDE, 2 * SIDE))
            if picture.width * picture.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(picture)
            if upright.mode.startswith("I"):
                upright = upright.point(lambda grey: grey / 257)
            plain = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception:  # As above.
        raise Error(say("picture.svg" if b"<svg" in contents[:2000] else "picture.unreadable")) from None
    plain.info.clear()
    return plain
