"""Files as editors and spreadsheets really save them, from a disk or from an upload."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from ludotheque.core.errors import Error
from ludotheque.core.sentences import Text, quoted, say

_BLOCK = 65_536
_ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "mac_roman"]


class File(NamedTuple):
    """A file's contents. Only one from a disk has a `folder`, and only an upload brings `pictures`, by file name."""

    name: str
    contents: bytes
    folder: Path | None = None
    pictures: Mapping[str, bytes] = MappingProxyType({})
    shipped: bool = False
    """Whether it is one of the package's own files, which are clean UTF-8."""

    @classmethod
    def at(cls, path: Path, most_bytes: int) -> "File":
        """Reads no further than the limit."""
        with _explained("read", path), path.open("rb") as file:
            blocks = islice(iter(partial(file.read, _BLOCK), b""), most_bytes // _BLOCK + 1)
            return cls(path.name, b"".join(blocks), path.parent).within(most_bytes)

    def text(self, most_bytes: int) -> str:
        return self.contents.decode() if self.shipped else decoded(self.within(most_bytes).contents)

    def within(self, most_bytes: int) -> "File":
        if len(self.contents) > most_bytes:
            raise Error(say("file.size", name=quoted(self.name), most=size_text(most_bytes)))
        return self


def shipped_file(path: Path) -> File:
    return File(path.name, path.read_bytes(), shipped=True)


def size_text(size: int) -> Text:
    return say("file.megabytes", amount=size // 10**6) if size >= 10**6 else say("file.kilobytes", amount=size // 1000)


def write(path: Path, contents: bytes, *, overwrite: bool) -> None:
    """Writes a file in one step, so that a failure leaves what was there."""
    with _explained("write", path):
        if path.exists() and not overwrite:
            raise Error(say("file.exists", name=quoted(path.name)))
        draft = path.with_name(f".{path.name}.part")
        try:
            draft.write_bytes(contents)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def decoded(contents: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, Windows-1252 or Mac Roman, with plain line ends and no byte order mark."""
    from charset_normalizer import from_bytes

    # Tables of short names are not prose: read one long stretch, allow odd characters, and guess no language.
    match = from_bytes(
        contents,
        steps=1,
        chunk_size=_BLOCK,
        threshold=1,
        language_threshold=1,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise Error(say("file.encoding"))
    return re.sub(r"\r+\n?", "\n", str(match).lstrip("\ufeff"))


@contextmanager
def _explained(action: str, path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else None
        raise Error(say(f"file.{action}", name=quoted(path.name or str(path)), cause=cause or str(error))) from None
