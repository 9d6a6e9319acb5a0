"""Building the site: its downloads, its contents, and the folder that it goes to."""

import gzip
import hashlib
import json
import re
import subprocess
import sys

import pytest

from ludotheque import Error
from ludotheque.pocket.site import archives, cache, downloads, output_folder
from ludotheque.pocket.site.answers import answer_files
from ludotheque.pocket.site.build import build_site
from ludotheque.web.printing import queue

MOST_DOWNLOAD_BYTES = 12_000_000


def contents_of(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.quick
def test_the_pocket_app_imports_only_what_the_site_carries():
    """For a quick answer. `test_in_pyodide.py` also finds what is imported later."""
    script = """
import sys
before = set(sys.modules)
import ludotheque.pocket.worker
print(*(name for name in set(sys.modules) - before if getattr(sys.modules[name], "__file__", None)))"""
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    wheels = {name.partition("-")[0].removesuffix("_api") for name in downloads.PINS["wheels"]}
    ours = {re.sub(r"(/__init__)?\.py$", "", name).replace("/", ".") for name in archives.carried_files()}
    # `json_text` does without orjson there. FastAPI and Starlette use the others only if they are installed.
    optional = {"orjson", "python_multipart", "multipart", "sniffio", "email_validator"}
    allowed = sys.stdlib_module_names - {"multiprocessing"} | wheels | optional
    lacking = [name for name in loaded if name not in ours and name.partition(".")[0] not in allowed]
    assert "fastapi" in loaded and [name for name in lacking if not name.startswith("_sysconfig")] == []


def test_the_first_download_is_small(built_site):
    assert sum(len(gzip.compress(it, 6)) for it in contents_of(built_site).values()) <= MOST_DOWNLOAD_BYTES


def test_each_listed_answer_is_a_file_and_each_wheel_has_its_licence(built_site):
    index = json.loads((built_site / "api" / "answers.json").read_bytes())
    assert {"/api/games", "/api/features", "/api/texts/fr", "/api/lessons", "/api/games/ark/reference"} < set(index)
    assert all(isinstance(json.loads((built_site / name).read_bytes()), dict) for name in index.values())
    for name in ("pyodide", "python", "ludotheque", *(wheel.partition("-")[0] for wheel in downloads.PINS["wheels"])):
        assert re.search(
            "copyright|licen[sc]e", (built_site / "licences" / f"{name}.txt").read_text("utf-8"), re.IGNORECASE
        )


def test_the_pdfs_are_listed_as_the_page_asks_for_them(monkeypatch):
    monkeypatch.setattr(queue, "_pdf", lambda request, settings: repr(request[:4]).encode())
    files = answer_files(pdfs=True)
    name = json.loads(files["api/answers.json"])["/api/games/battle/cards.pdf?paper=letter&language=fr"]
    assert name.endswith(".pdf") and re.search(rb"battle.*cards.*letter.*fr", files[name])


def test_a_second_build_runs_no_program_and_gives_the_same_bytes(built_site, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    build_site(tmp_path, pdfs=False)
    assert contents_of(tmp_path) == contents_of(built_site)


def test_a_site_is_brought_up_to_date_around_its_owners_files(tmp_path):
    def install(**files):
        draft = tmp_path / "-".join(files)
        draft.mkdir()
        for name, text in files.items():
            (draft / name).write_text(text)
        output_folder.check(folder)
        output_folder.install(draft, folder)

    folder = tmp_path / "site"
    (folder / ".git").mkdir(parents=True)
    install(page="1", old="1")
    (folder / "CNAME").write_text("mine")
    (tmp_path / "outside").write_text("mine")
    with (folder / output_folder.LISTING).open("a") as listing:
        listing.write("../outside\n")
    install(page="2", new="2")
    assert contents_of(folder) == {"page": b"2", "new": b"2", "CNAME": b"mine", output_folder.LISTING: b"new\npage\n"}
    assert (tmp_path / "outside").exists() and (folder / ".git").exists()


@pytest.mark.parametrize("name", ["", "index.html"])
def test_a_folder_or_a_file_that_is_no_site_is_left_alone(tmp_path, name):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(Error, match="left untouched"):
        build_site(tmp_path / name)
    assert contents_of(tmp_path) == {"index.html": b"mine"}


def test_a_missing_program_is_named_and_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(Error, match=r"needs npm.*Node"):
        build_site(tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_file_with_another_hash_is_never_used_whether_fetched_or_cached(tmp_path, monkeypatch):
    name, served = "some-1.0-py3-none-any.whl", [b"changed", b"pinned", b"pinned"]
    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    monkeypatch.setitem(downloads.PINS, "wheels", {name: hashlib.sha256(b"pinned").hexdigest()})
    monkeypatch.setattr(downloads, "pip_download", lambda _, folder: (folder / name).write_bytes(served.pop(0)))
    with pytest.raises(Error, match=f"{name}.*SHA-256"):
        downloads.wheels()
    assert downloads.wheels() == downloads.wheels() == {name: b"pinned"} and len(served) == 1
    (cache.folder() / name).write_bytes(b"damaged")
    assert downloads.wheels() == {name: b"pinned"}
