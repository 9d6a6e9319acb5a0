"""The licences of what the site carries. Those of the page's libraries and pictures lie beside them, in `shell/`."""

import re
from importlib import metadata
from pathlib import Path

from ludotheque.pocket.site.archives import Files, unzipped

_LICENCE = re.compile(r"\.dist-info/(licenses/|LICENSE)")
_KEPT = Path(__file__).with_name("licences")
"""Pyodide's npm package holds none."""


def licence_files(wheels: Files) -> dict[str, bytes]:
    texts = {path.name: path.read_bytes() for path in _KEPT.iterdir()}
    for name, wheel in wheels.items():
        found = [contents for path, contents in sorted(unzipped(wheel).items()) if _LICENCE.search(path)]
        texts[f"{name.partition('-')[0]}.txt"] = b"\n".join(found)
    texts["ludotheque.txt"] = (metadata.distribution("ludotheque").read_text("licenses/LICENSE") or "").encode()
    return {f"licences/{name}": contents for name, contents in texts.items()}
