"""Putting a built site in the user's folder, without touching any file that an earlier build did not write."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ludotheque.core.errors import Error
from ludotheque.files import disk
from ludotheque.pocket.site.cache import say
from ludotheque.pocket.site.page import SERVICE_WORKER

LISTING = ".ludotheque-site"
"""It names the files that builds have written, one on each line."""


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Error(say("site.unwritable", path=str(error.filename or folder), cause=error.strerror or "")) from None


def check(folder: Path) -> None:
    """Refuses a folder that holds something else than a site or hidden files, such as `.git`."""
    if not folder.exists() or (folder / LISTING).is_file():
        return
    if not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir()):
        raise Error(say("site.foreign", path=str(folder)))


def install(draft: Path, folder: Path) -> list[Path]:
    new, listed = _names(draft, draft.rglob("*")), set[str]()
    if (folder / LISTING).is_file():
        listed = set((folder / LISTING).read_text(encoding="utf-8", errors="replace").splitlines())
    folder.mkdir(parents=True, exist_ok=True)
    present = _names(folder, folder.rglob("*"))
    _list(folder, new | listed)
    # Browsers start an update when the service worker changes, so all the rest must be in place by then.
    for name in sorted(new, key=lambda name: name == SERVICE_WORKER):
        contents, path = (draft / name).read_bytes(), folder / name
        if name not in present or path.read_bytes() != contents:
            path.parent.mkdir(parents=True, exist_ok=True)
            disk.write(path, contents, overwrite=True)
    for name in listed & present - new:
        (folder / name).unlink()
        with suppress(OSError):
            (folder / name).parent.rmdir()
    _list(folder, new)
    return [folder / name for name in sorted(new)]


def _names(folder: Path, paths: Iterable[Path]) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in paths if path.is_file()}


def _list(folder: Path, names: Iterable[str]) -> None:
    disk.write(folder / LISTING, "".join(f"{name}\n" for name in sorted(names)).encode(), overwrite=True)
