"""The names in a roster that was typed, or pasted from a spreadsheet."""

import csv
import io
import re
import unicodedata
from itertools import dropwhile

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.table.errors import OverLimit, say
from ludotheque.table.info import one_line
from ludotheque.table.limits import ENTRANTS, NAME_LENGTH

_HEADER_ROWS = 6
"""A header is looked for so far down. Whatever is above it is a title."""
_FIRST_NAME = re.compile(r"(first|given|fore) ?names?|first|prenoms?( (de l eleve|eleve|usuel))?")
_NAME = re.compile(
    r"((last|family|sur|full|student|pupil|player)( s)? ?)?names?|last|(student|pupil|player)s?|child(ren)?"
    r"|(eleve|joueur|enfant|participant)s?|noms?( (de famille|de l eleve|eleve|d usage|complet|(et )?prenoms?))?"
    r"|prenoms? (et )?noms?"
)
_NUMBERING = re.compile(r"(\d{1,3} ?[.)°:–-]|[-*•–]) +(?=\S)|\d{1,3}[.)] ?(?=[^\W\d])|\d{1,3} (?=[^\W\d]{2})")
_NO_NAME = re.compile(r"[\W\d]*|[^@ ]+@[^@ ]+")
"""A number, a date or an e-mail address."""
_NO_ROW = re.compile(r"sep=.?$|```|# ")
"""A line that an export or a text editor has added."""
_TITLE = re.compile(r"(classe?|liste?|tournoi|tournament|ecole|school|groupe?|club|eleves|pupils|students) .+")


def read_roster(text: str) -> list[str]:
    """Each name is short enough for a seat. Namesakes are numbered: Léa, Léa 2."""
    lines = io.StringIO(unicodedata.normalize("NFC", text).lstrip("\ufeff"), newline=None)
    kept = [line for line in lines if not _NO_ROW.match(line)]
    delimiter = max("\t;,", key=lambda mark: sum(mark in line for line in kept))
    rows = _rows(kept, delimiter)
    for number, row in enumerate(rows[:_HEADER_ROWS]):
        if columns := _name_columns(row):
            below = [other for other in rows[number + 1 :] if not _name_columns(other)]
            if len(row) == 1:
                return _told_apart(below)
            return _told_apart([[other[column] for column in columns if column < len(other)] for other in below])
    filled = [[cell for cell in row if cell] for row in rows]
    filled = list(dropwhile(lambda row: len(row) == 1 and _TITLE.fullmatch(_plain(row[0])), filled))
    # Several rows of one length could as well be a table, with a column that holds no names.
    ragged = len(set(map(len, rows[-len(filled) :]))) > 1 and all(len(_names_in(row)) > 2 for row in filled[:-1])
    if delimiter != "\t" and (len(filled) == 1 or ragged):
        return _told_apart([[cell] for row in filled for cell in row])
    if len(filled) == 1 and len(_names_in(filled[0])) > 2:
        return _told_apart([[cell] for cell in filled[0]])
    # A numbered row may have been left empty.
    has_columns = any(len(row) > 1 for row in filled)
    people = [_names_in(row) for row in filled if not (has_columns and all(map(str.isdecimal, row)))]
    if crowded := next((cells for cells in people if len(cells) > 2), None):
        raise Error(say("tournament.columns", value=quoted(", ".join(crowded))))
    return _told_apart(people)


def _rows(lines: list[str], delimiter: str) -> list[list[str]]:
    """Those that are not blank."""
    try:
        rows = [
            list(map(one_line, row))
            for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
        ]
    except csv.Error:
        # Quotes that are part of a name, or never closed.
        rows = [list(map(one_line, row)) for row in csv.reader(lines, delimiter=delimiter, quoting=csv.QUOTE_NONE)]
    return [row for row in rows if any(row)]


def _name_columns(row: list[str]) -> list[int]:
    """If the row is a header: the column of first names, then that of other names."""
    titles = list(map(_plain, row))
    found = ([column for column, title in enumerate(titles) if kind.fullmatch(title)] for kind in (_FIRST_NAME, _NAME))
    return [columns[0] for columns in found if columns]


def _plain(cell: str) -> str:
    """In small letters, without accents or punctuation."""
    letters = unicodedata.normalize("NFKD", cell.replace("’", " ")).encode("ascii", "ignore").decode()
    return " ".join(re.findall("[a-z0-9]+", letters.lower().replace("(s)", "")))


def _names_in(cells: list[str]) -> list[str]:
    """Without numbering, dates, and classes such as CE1, unless there is nothing else."""
    names = [cell for cell in cells if not _NO_NAME.fullmatch(cell)]
    return [cell for cell in names if not re.search(r"\d$|^\d+\w{1,3}$", cell)] or names[:1] or cells[-1:]


def _told_apart(people: list[list[str]]) -> list[str]:
    if sum(map(any, people)) > ENTRANTS:
        raise OverLimit(say("tournament.full", most=ENTRANTS))
    names, taken = [], set()
    for parts in people:
        whole = " ".join(filter(None, parts))
        if numbering := _NUMBERING.match(whole):
            whole = whole[numbering.end() :]
        if not whole:
            continue
        name, number = _shortened(whole, NAME_LENGTH), 1
        while name.casefold() in taken:
            number += 1
            name = f"{_shortened(whole, NAME_LENGTH - 1 - len(str(number)))} {number}"
        taken.add(name.casefold())
        names.append(name)
    return names


def _shortened(name: str, most: int) -> str:
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"
