"""Words as people type them, and the nearest valid one to a word that is wrong."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from ludotheque.core.sentences import Bilingual, Text, Value, say

LIKELY, RESEMBLING = 0.75, 0.6
"""How alike two words are when one is taken for a slip of the other, and when it may be."""
JOINER = "\u200d"
_STRAY_JOINER = re.compile(r"(?<![\u2600-\U0001faff])\u200d|\u200d(?![\u2600-\U0001faff])")
_LONGEST_COMPARED = 60


def tidied(text: str) -> str:
    """Text without stray spaces, line breaks or invisible marks, but for the one that makes two emoji into one."""
    if not text.isascii():
        text = "".join(letter for letter in text if letter == JOINER or unicodedata.category(letter) != "Cf")
        text = _STRAY_JOINER.sub("", text)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def folded(text: str) -> str:
    """The words of a text, whatever their case, accents and punctuation."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
        text = "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def nearest(text: str, spellings: Iterable[str], alike: float = 0) -> str:
    """The spelling that is most like a text. Empty if none is at least that `alike`, from 0 to 1."""
    written = {folded(spelling): spelling for spelling in reversed(list(spellings))}
    closest = get_close_matches(folded(text[:_LONGEST_COMPARED]), list(written), 1, alike)
    return written[closest[0]] if closest else ""


def advice(value: str, why: Text, nearest: Value = "") -> Text:
    """What was found, the rule that it breaks, and the nearest value that would do."""
    fault = say("faults.value", value=value, why=why) if value.strip() else say("faults.empty", why=why)
    return fault if nearest == "" else say("faults.nearest", fault=fault, nearest=nearest)


class Vocabulary:
    """A few words, each with its other spellings, the French one first."""

    def __init__(self, words: Mapping[str, Collection[str]]) -> None:
        self._others = words
        self.words = tuple(words)
        self.spellings = {spelling: word for word, others in words.items() for spelling in (word, *others)}
        self.folded = {folded(spelling): word for spelling, word in self.spellings.items()}

    def word(self, text: object) -> str | None:
        """The word that a text spells, if any."""
        return self.folded.get(folded(text)) if isinstance(text, str) else None

    def named(self, word: str) -> Bilingual:
        """A word for a reader of either language."""
        return Bilingual(word, next(iter(self._others[word]), word))

    def listed(self, words: Collection[str]) -> Bilingual:
        return Bilingual(", ".join(words), ", ".join(self.named(word).fr for word in words))

    def without(self, words: Collection[object]) -> "Vocabulary":
        return Vocabulary({word: others for word, others in self._others.items() if word not in words})

    def nearest(self, text: str) -> str:
        """The spelling that a text resembles. If it resembles none, the nearest of the words themselves."""
        return nearest(text, self.spellings, RESEMBLING) or nearest(text, self.words)
