"""Writes the page into a pocket site: the shell, the boards, `index.html`, and the service worker that stores all."""

import base64
import hashlib
import json
import shutil
from pathlib import Path

from ludotheque.kit.registry import folder_path, folders
from ludotheque.web.routes.pages import MEDIA_TYPES, SHELL

_TYPES = MEDIA_TYPES | {
    ".html": "text/html; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".pdf": "application/pdf",
    ".wasm": "application/wasm",
    ".woff2": "font/woff2",
}
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; worker-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'"
)
SERVICE_WORKER = "service-worker.js"


def write_page(site: Path) -> None:
    """Comes last, since the service worker lists all that is in the folder."""
    unused = shutil.ignore_patterns("*.d.ts", "index.html", SERVICE_WORKER, ".*")
    shutil.copytree(SHELL, site / "shell", ignore=unused)
    for folder in folders():
        if (board := folder_path(folder) / "board").is_dir():
            shutil.copytree(board, site / "games" / folder / "board", ignore=unused)
    write_version(site)


def write_version(site: Path) -> None:
    """Names the site's version after its contents, and writes the two files that hold that name."""
    index, worker = site / "index.html", site / SERVICE_WORKER
    script = (SHELL / "pocket" / SERVICE_WORKER).read_text(encoding="utf-8")
    paths = {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path not in (index, worker)}
    files = {name: _entry(path) for name, path in sorted(paths.items()) if path.is_file() and name[0] != "."}
    version = hashlib.sha256(json.dumps([files, _index(""), script]).encode()).hexdigest()[:16]
    index.write_bytes(_index(version).encode())
    listing = json.dumps({"version": version, "files": files | {index.name: _entry(index)}}, separators=(",", ":"))
    worker.write_bytes(f"self.SITE = {listing};\n{script}".encode())


def _entry(path: Path) -> dict[str, object]:
    contents = path.read_bytes()
    return {
        "sha256": base64.b64encode(hashlib.sha256(contents).digest()).decode(),
        "bytes": len(contents),
        "type": _TYPES.get(path.suffix, "application/octet-stream"),
        "optional": path.suffix == ".pdf",
    }


def _index(version: str) -> str:
    html = (SHELL / "index.html").read_text(encoding="utf-8")
    policy = f'<meta http-equiv="content-security-policy" content="{_CONTENT_SECURITY_POLICY}" />'
    return (
        html.replace("<html ", f'<html data-edition="pocket" data-version="{version}" ')
        .replace("<title>", f"{policy}\n    <title>")
        .replace("<script ", '<link rel="stylesheet" href="shell/pocket/pocket.css" />\n    <script ')
    )
