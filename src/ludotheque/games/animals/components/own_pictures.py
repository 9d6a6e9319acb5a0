"""Finding the owner's picture for a card: on its row, in its cell, or among files."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from ludotheque import Error
from ludotheque.core.errors import refuse_any
from ludotheque.core.sentences import Bilingual, quoted
from ludotheque.files import photos
from ludotheque.files.spelling import advice, folded, nearest
from ludotheque.games.animals.cards import Deck, say
from ludotheque.games.animals.components.sheets import SheetRow
from ludotheque.kit import File

COLUMN = "picture"
FOLDERS = ("pictures", "images")
"""Beside a sheet, the folders whose files go to the cards that they are named after."""
_ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".svg", ".heic")
_LONGEST_PATH = 250


class PictureFinder:
    """The picture files that come with a sheet: those uploaded with it, or those around it on the disk."""

    def __init__(self, file: File | None = None) -> None:
        self._folder = file and file.folder
        self._offered: dict[str, bytes | Path] = dict(file.pictures) if file else {}
        if self._folder:
            self._offered = {path.name: path for name in FOLDERS for path in _pictures_in(self._folder / name)}
        self._by_stem = {_stem(name): source for name, source in self._offered.items()}

    def picture(self, row: SheetRow, card_id: str, name: Bilingual) -> bytes:
        """A row's picture as it is kept. Nothing if it has none, or after a fault."""
        cell = row.cells.get(COLUMN, "")
        source: bytes | Path | None = None
        try:
            if len(row.pictures) > 1:
                raise Error(say("fault.two_pictures"))
            if row.pictures or isinstance(cell, bytes):
                source = row.pictures[0] if row.pictures else cell if isinstance(cell, bytes) else None
            elif (text := row.text(COLUMN) or "").startswith("data:"):
                return photos.at_address(text)
            elif text:
                source = self._named(row, text)
            else:
                source = next(filter(None, map(self._by_stem.get, _stems(card_id, name))), None)
            if isinstance(source, Path):
                return photos.shrunk(File.at(source, photos.MOST_BYTES).contents)
            return b"" if source is None else photos.shrunk(source)
        except Error as error:
            found = source.name if isinstance(source, Path) else "" if row.pictures else cell
            fault = advice(quoted(found), error.text) if found else say("fault.its_picture", why=error.text)
            row.sheet.cell_fault(row.number, COLUMN, fault)
            return b""

    def _named(self, row: SheetRow, text: str) -> bytes | Path | None:
        """A sheet may come from someone else, so it names nothing outside its own folder."""
        path = PureWindowsPath(text[:_LONGEST_PATH])
        beside = {found.name: found for found in _pictures_in(self._folder)} if self._folder else {}
        if self._folder and not path.anchor and ".." not in path.parts:
            with suppress(OSError, ValueError):
                if (inside := self._folder.joinpath(*path.parts)).is_file():
                    return inside
        files = {**beside, **self._offered}
        for spelling in (folded, _stem):
            if found := [source for name, source in files.items() if spelling(name) == spelling(path.name)]:
                return found[0]
        rule = "in_cell" if text.startswith("#") else "no_file" if self._folder else "no_upload"
        row.refuse(COLUMN, say(f"fault.{rule}"), quoted(nearest(path.name, files)))
        return None


def with_pictures(deck: Deck, pictures: Mapping[str, bytes]) -> Deck:
    """The deck with each file on the card that it is named after."""
    names = {name: card.id for card in deck for name in (card.name.en, card.name.fr)} | {it.id: it.id for it in deck}
    ids = {folded(name): card_id for name, card_id in names.items()}
    kept, faults = {}, []
    for name, contents in pictures.items():
        try:
            kept[ids[_stem(name)]] = photos.shrunk(contents)
        except Error as error:
            faults.append(advice(quoted(name), error.text))
        except KeyError:
            faults.append(advice(quoted(name), say("fault.no_card"), nearest(_stem(name), names)))
    refuse_any(faults)
    return tuple(card._replace(picture=kept.get(card.id, card.picture)) for card in deck)


def _stems(card_id: str, name: Bilingual) -> Iterable[str]:
    return filter(None, map(folded, (card_id, name.fr, name.en)))


def _stem(name: str) -> str:
    return folded(name.rpartition(".")[0] if name.lower().endswith(_ENDINGS) else name)


def _pictures_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.suffix.lower() in _ENDINGS and path.name[0] != ".")
    except OSError:
        return []
