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


class File(NamedTuple):
    """A file's contents. Only one from a disk has a `folder`, and only an upload brings `pictures`, by file name."""

    name: str
    contents: bytes
    folder: Path | None = None
    pictures: Mapping[str, bytes] = MappingProxyType({})

    @classmethod
    def at(cls, path: Path, most_bytes: int) -> "File":
        """Reads no further than the limit."""
        with _explained("read", path), path.open("rb") as file:
            blocks = islice(iter(partial(file.read, _BLOCK), b""), most_bytes // _BLOCK + 1)
            return cls(path.name, b"".join(blocks), path.parent).within(most_bytes)

    def within(self, most_bytes: int) -> "File":
        if len(self.contents) > most_bytes:
            raise Error(say("file.size", name=quoted(self.name), most=size_text(most_bytes)))
        return self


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
    """UTF-8, UTF-16, Windows-1252 or Mac Roman, with or without a byte order mark, and with any line ends."""
    if contents.startswith((b"\xff\xfe", b"\xfe\xff")):
        encodings = ["utf-16"]
    elif b"\0" in contents[:2]:
        encodings = ["utf-16-be" if contents[0] == 0 else "utf-16-le"]
    else:
        # Where Excel for Mac keeps its small accented letters, Windows has signs that no French name holds.
        mac, windows = (len(re.findall(it, contents)) for it in (rb"[\x83\x88\x89\x8d-\x90\x99\x9e]", rb"[\xe0-\xfc]"))
        encodings = ["utf-8", "mac-roman" if mac > windows else "cp1252"]
    for encoding in encodings:
        try:
            return re.sub(r"\r+\n?", "\n", contents.decode(encoding).lstrip("\ufeff"))
        except UnicodeDecodeError:
            continue
    raise Error(say("file.encoding"))


@contextmanager
def _explained(action: str, path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else None
        raise Error(say(f"file.{action}", name=quoted(path.name or str(path)), cause=cause or str(error))) from None
