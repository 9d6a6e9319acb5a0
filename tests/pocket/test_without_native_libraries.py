"""What stands in for orjson and Pillow, which the site lacks."""

import io

import pytest
from PIL import Image

from ludotheque.files import photos
from ludotheque.table import json_text
from ludotheque.table.info import Seat

pytestmark = pytest.mark.quick


def test_json_is_written_alike_in_both_editions():
    value = {1: [Seat("Zoé"), frozenset([2]), range(2)], "more": (0.5, float("nan"), None, True)}
    assert json_text.portable_dumps(value) == json_text.dumps(value)
    with pytest.raises(TypeError):
        json_text.portable_dumps("\ud800")


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
@pytest.mark.parametrize(
    ("side", "settings", "plain"),
    [
        (320, {}, True),
        (321, {}, False),
        (320, {"lossless": True}, True),
        (321, {"lossless": True}, False),
        (9, {"xmp": b"place"}, False),
        (9, {"save_all": True, "append_images": [Image.new("RGB", (9, 9))]}, False),
    ],
)
def test_without_pillow_a_pictures_header_is_checked(mode, side, settings, plain):
    file = io.BytesIO()
    Image.new(mode, (9, side), (200, 0, 0, 128)).save(file, "WEBP", **settings)
    assert photos.has_plain_header(file.getvalue()) == plain
    assert not photos.has_plain_header(file.getvalue()[:-1])
