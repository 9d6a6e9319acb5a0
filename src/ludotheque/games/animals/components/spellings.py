"""The headings and the words of a sheet, in English and as the French cards say them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from ludotheque.core.sentences import LANGUAGES, Bilingual
from ludotheque.files.spelling import RESEMBLING, Vocabulary, folded, nearest
from ludotheque.games.animals.cards import DIETS, GROUPS, POWERS, ROLES, TERRITORIES, say
from ludotheque.games.animals.components.sheets import SheetRow

HEADINGS = {
    "id": ("Identifiant", "identifier"),
    "name_fr": ("Nom", "nom fr", "nom français", "nom en français", "French name", "name French", "français"),
    "name_en": ("Nom anglais", "name", "nom en", "nom en anglais", "English name", "name English", "anglais"),
    "group": ("Famille", "groupe", "family"),
    "weight_kg": ("Poids (kg)", "weight", "weight in kg", "poids", "poids en kg", "masse", "masse kg"),
    "power": ("Puissance", "pouvoir", "force"),
    "territories": ("Territoires", "territory", "territoire", "lives in", "habitat", "habitats"),
    "diets": ("Régimes", "diet", "régime", "régime alimentaire", "régimes alimentaires", "alimentation", "eats"),
    "role": ("Rôle", "roles"),
    "picture": ("Image", "photo", "pictures", "images", "photos"),
}
"""Each column of a deck, and its other headings: first the one of a French export."""

_KINDS = {
    "power": (POWERS, ("power",)),
    "group": (GROUPS, ("group",)),
    "territories": (TERRITORIES, ("territory",)),
    "diets": (DIETS, ("eater", "food")),
    "role": (ROLES, ("role",)),
    "meeting": (("wins", "loses", "battle", "peace"), ("result",)),
}
"""What each kind of cell may hold, and the tables of sentences that give other names for the same."""
_OTHERS = {
    "meat": ("carnivorous",),
    "insects": ("insect", "insecte"),
    "plants": ("plant", "plante", "herbivore", "végétarienne", "végétaux"),
    "savanna": ("savannah",),
    "scorpion-eater": ("mangeur de scorpion", "mange-scorpion"),
    "wins": ("win",),
    "loses": ("lose",),
}


@cache
def vocabulary(kind: str) -> Vocabulary:
    words, tables = _KINDS[kind]
    return Vocabulary(
        {
            word: [
                *_OTHERS.get(word, ()),
                *(_said(table, word, language) for table in tables for language in LANGUAGES),
            ]
            for word in words
        }
    )


@cache
def written_as(kind: str, language: str) -> Mapping[str, str]:
    """How an export spells each word of a kind."""
    words, tables = _KINDS[kind]
    return {word: _said(tables[0], word, language) if language == "fr" else word for word in words}


def read_word(row: SheetRow, column: str, kind: str) -> str | None:
    """The word in a cell, or `None` and a fault."""
    if (text := row.text(column)) is None:
        return None
    word = vocabulary(kind).word(text)
    if word is None:
        row.refuse(column, say("fault.word", words=_listed(kind)), text and _nearest(kind, [text]))
    return word


def read_words(row: SheetRow, column: str) -> frozenset[str]:
    """The words of a list, whatever is between them."""
    if (text := row.text(column)) is None:
        return frozenset()
    known = vocabulary(column)
    spellings = [spelling for spelling in _pattern(column).findall(folded(text)) if spelling not in ("and", "et")]
    if not spellings or not known.folded.keys() >= set(spellings):
        meant = _nearest(column, spellings[: len(known.words)]) if spellings else ""
        row.refuse(column, say("fault.words", words=_listed(column)), meant)
        return frozenset()
    return frozenset(known.folded[spelling] for spelling in spellings)


def in_both(kind: str, word: str) -> Bilingual:
    return Bilingual(*(written_as(kind, language)[word] for language in LANGUAGES))


def _nearest(kind: str, texts: Sequence[str]) -> Bilingual:
    """For each text, the spelling that it resembles, or else the nearest word in the reader's language."""

    def meant(text: str, language: str) -> str:
        return nearest(text, vocabulary(kind).spellings, RESEMBLING) or nearest(
            text, written_as(kind, language).values()
        )

    return Bilingual(*(", ".join(dict.fromkeys(meant(text, language) for text in texts)) for language in LANGUAGES))


def _said(table: str, word: str, language: str) -> str:
    return say(f"{table}.{POWERS.index(word) if table == 'power' else word}").render(language)


def _listed(kind: str) -> Bilingual:
    return Bilingual(*(", ".join(written_as(kind, language).values()) for language in LANGUAGES))


@cache
def _pattern(kind: str) -> re.Pattern[str]:
    """The longest spelling that fits, or else any word."""
    return re.compile(rf"\b(?:{'|'.join(sorted(vocabulary(kind).folded, key=len, reverse=True))}|\w+)\b")
