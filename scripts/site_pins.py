"""Pins the pocket edition's wheels again, at their latest versions.

To move to another Pyodide, first edit its pin, and put its licence and its Python's in `pocket/site/licences/`.
"""

import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory

from ludotheque.pocket.site.downloads import PINS, PINS_FILE, npm_pack, pip_download

# ftfy imports wcwidth without using it here, and its later releases are ten times larger.
REQUIREMENTS = ("charset-normalizer", "fastapi", "ftfy", "openskill", "wcwidth==0.2.13")
HEADING = "# What the site carries, with the SHA-256 of each file. scripts/site_pins.py writes it.\n"


def main() -> None:
    with TemporaryDirectory() as folder:
        npm_pack(PINS["pyodide"]["version"], Path(folder))
        pip_download(REQUIREMENTS, Path(folder))
        hashes = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in sorted(Path(folder).iterdir())}
    pyodide = PINS["pyodide"] | {"sha256": hashes.pop(f"pyodide-{PINS['pyodide']['version']}.tgz")}
    lines = [HEADING, "[pyodide]", *(f'{name} = "{value}"' for name, value in pyodide.items())]
    lines += ["", "[wheels]", *(f'"{name}" = "{value}"' for name, value in hashes.items())]
    PINS_FILE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
