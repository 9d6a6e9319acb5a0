"""The deck and the encounter table, for their owner."""

from collections import Counter

from ludotheque.games.animals.cards import Card, Deck, Encounters, say
from ludotheque.games.animals.components import exports, own_pictures
from ludotheque.games.animals.components.options import DECK, ENCOUNTERS, deck_in, encounters_in
from ludotheque.games.animals.pictures import borrowed_drawing
from ludotheque.games.animals.presenting import deck_reference
from ludotheque.kit import ComponentFiles, ComponentFormat, Text
from ludotheque.kit.components import Pictures


def _both_names(card: Card) -> str:
    return " / ".join(dict.fromkeys((card.name.fr, card.name.en)))


def _deck_summary(deck: Deck) -> Text:
    pictures = sum(bool(card.picture) for card in deck)
    summary = say(f"component.deck.{'illustrated' if pictures else 'summary'}", cards=len(deck), pictures=pictures)
    renamed = [
        say("component.deck.drawn_as", card=_both_names(card), drawing=drawn.name)
        for card in deck
        if (drawn := borrowed_drawing(card))
    ]
    return say("component.deck.renamed", summary=summary, cards=renamed, count=len(renamed)) if renamed else summary


def _table_summary(encounters: Encounters) -> Text:
    pairs = Counter(meeting for power, row in enumerate(encounters) for meeting in row[power:])
    wins = pairs["wins"] + pairs["loses"]
    return say("component.encounters.summary", wins=wins, battle=pairs["battle"], peace=pairs["peace"])


_PICTURES = Pictures(lambda deck: [card.picture for card in deck if card.picture], own_pictures.with_pictures)
FILES = ComponentFiles(
    [
        ComponentFormat(DECK, "cards", deck_in, exports.FORMATS, exports.deck_file, _deck_summary, _PICTURES),
        ComponentFormat(
            ENCOUNTERS, "encounters", encounters_in, exports.FORMATS, exports.encounters_file, _table_summary
        ),
    ],
    deck_reference,
)
