"""Text files as editors and spreadsheets really save them."""

import re
import tomllib
from pathlib import Path
from typing import Any

from ludotheque.core.errors import Error
from ludotheque.core.words import quoted, say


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


def read_toml(path: Path, most_bytes: int) -> dict[str, Any]:
    with path.open("rb") as file:
        contents = file.read(most_bytes + 1)
    if len(contents) > most_bytes:
        raise Error(say("file.size", name=quoted(path.name), most=most_bytes // 1024))
    try:
        return tomllib.loads(decoded(contents).replace("\u00a0", " "))
    except (ValueError, RecursionError) as error:
        line = re.search(r"\(at line (\d+)", str(error))
        fault = say("file.toml_line", line=int(line[1])) if line else say("file.toml")
        raise Error(say("file.fault", name=quoted(path.name), fault=fault)) from None
