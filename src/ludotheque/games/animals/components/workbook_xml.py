"""What python-calamine does not tell of an xlsx or ods file, such as its sizes, unsaved formulas and pictures."""

import io
import posixpath
import zipfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias, cast
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from ludotheque import Error
from ludotheque.files.disk import size_text
from ludotheque.files.nesting import MOST_LEVELS, too_deep
from ludotheque.games.animals.cards import say
from ludotheque.games.animals.components.grids import MOST_COLUMNS, Area, UnsavedFormula

MOST_PARTS, MOST_TAGS, MOST_AREA = 1000, 100_000, 4_000_000
MOST_UNPACKED, MOST_UNPACKED_PICTURES = 5_000_000, 60_000_000
_PICTURES = ("xl/media/", "Pictures/")
_XLSX, _ODS = "xl/workbook.xml", "content.xml"
Parts: TypeAlias = Mapping[str, bytes]


@dataclass
class SheetDetails:
    """Rows count from 1, and columns from 0."""

    cells: dict[tuple[int, int], str] = field(default_factory=dict)
    """The text of those that calamine reads as empty."""
    pictures: dict[int, list[bytes]] = field(default_factory=dict)
    merged: list[Area] | None = None
    """Only for an ods file: calamine tells those of the others."""
    rows: int = 0
    columns: int = 0

    def reach(self, row: int, column: int) -> None:
        """Notes a filled cell. calamine keeps every cell up to the furthest one in memory."""
        self.rows, self.columns = max(self.rows, row), max(self.columns, column + 1)
        if self.rows * self.columns > MOST_AREA:
            raise Error(say("fault.area", rows=self.rows, columns=self.columns, most=MOST_AREA))


def inspected(contents: bytes) -> tuple[bytes, dict[str, SheetDetails]]:
    """A zipped workbook that is within the limits, without its pictures, and the details of each sheet by name."""
    parts, plain = _unpacked(contents), io.BytesIO()
    with zipfile.ZipFile(plain, "w") as archive:
        for name, part in parts.items():
            if not name.startswith(_PICTURES):
                archive.writestr(name, part)
    return plain.getvalue(), dict(_xlsx_sheets(parts) if _XLSX in parts else _ods_sheets(parts))


def _unpacked(contents: bytes) -> Parts:
    """No part is unpacked past the size that it declares."""
    if contents.count(b"PK\x01\x02") > MOST_PARTS:
        raise Error(say("fault.parts", most=MOST_PARTS))
    parts = {}
    with zipfile.ZipFile(io.BytesIO(contents)) as packed:
        entries = packed.infolist()
        if not {_XLSX, _ODS} & set(packed.namelist()):
            raise Error(say("fault.foreign"))
        for is_picture, most in ((False, MOST_UNPACKED), (True, MOST_UNPACKED_PICTURES)):
            if sum(it.file_size for it in entries if it.filename.startswith(_PICTURES) == is_picture) > most:
                raise Error(say("fault.unpacked", most=size_text(most)))
        for entry in entries:
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Error(say("fault.damaged"))
            with packed.open(entry) as stream:
                parts[entry.filename] = stream.read(entry.file_size)
    markup = [part for name, part in parts.items() if not name.startswith(_PICTURES)]
    if sum(part.count(b"<") - part.count(b"</") for part in markup) > MOST_TAGS:
        raise Error(say("fault.tags", most=MOST_TAGS))
    if any(b"<!ENTITY" in part for name, part in parts.items() if name.endswith(".xml")):
        raise Error(say("fault.damaged"))
    return parts


def _parsed(xml: bytes) -> Element:
    level: list[Element] = [root := fromstring(xml)]
    for _ in range(MOST_LEVELS):
        level = [child for element in level for child in element]
    if level:
        raise too_deep()
    return cast(Element, root)


def _attribute(element: Element, name: str) -> str:
    """In any namespace, since Strict files have their own."""
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _xlsx_sheets(parts: Parts) -> Iterator[tuple[str, SheetDetails]]:
    paths = _linked(parts, _XLSX, "worksheet")
    for sheet in _parsed(parts[_XLSX]).iterfind("{*}sheets/{*}sheet"):
        if path := paths.pop(_attribute(sheet, "id"), None):
            yield _attribute(sheet, "name"), _xlsx_sheet(parts, path)


def _xlsx_sheet(parts: Parts, path: str) -> SheetDetails:
    details, row = SheetDetails(), 0
    for line in _parsed(parts[path]).iterfind("{*}sheetData/{*}row"):
        row, column = int(line.get("r", row + 1)), -1
        for cell in line.iterfind("{*}c"):
            at_row, column = _place(cell.get("r", "")) if "r" in cell.attrib else (row, column + 1)
            value, kind = cell.findtext("{*}v"), cell.get("t")
            if len(cell):
                details.reach(at_row, column)
            if cell.find("{*}f") is not None and not value and kind != "inlineStr" and (kind, value) != ("str", ""):
                details.cells[at_row, column] = UnsavedFormula(f"={cell.findtext('{*}f')}")
    for drawing in _linked(parts, path, "drawing").values():
        files = _linked(parts, drawing, "image")
        for anchor in _parsed(parts[drawing]):
            for blip in anchor.iterfind(".//{*}blip"):
                if (name := files.get(_attribute(blip, "embed"), "")) in parts and anchor.find("{*}from") is not None:
                    details.pictures.setdefault(_row_under(anchor), []).append(parts[name])
    return details


def _place(reference: str) -> tuple[int, int]:
    """`B3` is row 3, column 1."""
    letters, column = reference.rstrip("0123456789"), 0
    for letter in letters.upper()[:9]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]), column - 1


def _linked(parts: Parts, part: str, kind: str) -> dict[str, str]:
    """The parts of one kind that a part refers to, by id."""
    folder, name = posixpath.split(part)
    return {
        link.attrib["Id"]: posixpath.normpath(posixpath.join("/", folder, link.attrib["Target"])).lstrip("/")
        for link in _parsed(parts.get(f"{folder}/_rels/{name}.rels", b"<none/>"))
        if link.attrib["Type"].endswith(f"/{kind}")
    }


def _row_under(anchor: Element) -> int:
    """The row under a picture's middle: one that is placed by eye often starts on the row above."""
    top = int(anchor.findtext("{*}from/{*}row", ""))
    bottom = int(anchor.findtext("{*}to/{*}row") or top)
    size = anchor.find(".//{*}xfrm/{*}ext")
    mostly_below = size is not None and 2 * int(anchor.findtext("{*}to/{*}rowOff") or 0) > int(size.get("cy", 0)) > 0
    return 1 + (bottom if mostly_below else (top + bottom) // 2)


def _ods_sheets(parts: Parts) -> Iterator[tuple[str, SheetDetails]]:
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise Error(say("fault.foreign"))
    if (sheets := _parsed(parts[_ODS]).find("{*}body/{*}spreadsheet")) is None:
        raise Error(say("fault.foreign"))
    for table in sheets.iterfind(".//{*}table"):
        details, row = SheetDetails(merged=[]), 1
        for line in table.iterfind(".//{*}table-row"):
            column, height = 0, _count(line, "number-rows-repeated")
            for cell in line:
                width = _count(cell, "number-columns-repeated")
                if len(cell) or _attribute(cell, "value-type") or _attribute(cell, "formula"):
                    details.reach(row + height - 1, column + width - 1)
                    _note_ods_cell(details, parts, cell, row, range(column, min(column + width, MOST_COLUMNS)))
                column += width
            row += height
        yield _attribute(table, "name"), details


def _note_ods_cell(details: SheetDetails, parts: Parts, cell: Element, row: int, columns: range) -> None:
    height, width = _count(cell, "number-rows-spanned"), _count(cell, "number-columns-spanned")
    for column in columns:
        if height * width > 1 and details.merged is not None:
            details.merged.append(Area(range(row, row + height), range(column, column + width)))
        if any(key.endswith("}value-type") and kind == "error" for key, kind in cell.items()):
            details.cells[row, column] = cell.findtext("{*}p") or "#N/A"
        elif (formula := _attribute(cell, "formula")) and not (len(cell) or _attribute(cell, "value-type")):
            details.cells[row, column] = UnsavedFormula(formula.removeprefix("of:"))
    for frame in cell.iterfind(".//{*}frame"):
        if (image := frame.find("{*}image")) is not None and (name := _attribute(image, "href")) in parts:
            details.pictures.setdefault(row, []).append(parts[name])


def _count(element: Element, name: str) -> int:
    return max(1, int(_attribute(element, name) or 1))
