"""The rules of Master of the Savanna."""

import random
from collections.abc import Iterable
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from ludotheque import Error, Outcome
from ludotheque.core.sentences import quoted
from ludotheque.games.animals.cards import Card
from ludotheque.games.animals.components.options import DECK, ENCOUNTERS
from ludotheque.games.animals.presenting import name_of, picture_of
from ludotheque.games.savanna.questions import QUESTIONS, Answer, fitting, yes_cards
from ludotheque.games.savanna.wording import question_pictures, say
from ludotheque.kit import Chance, Choice, Flag, Number, Rules, Settings, Tell, Text

QUESTIONS_PER_CARD = 6
CARDS_PER_PLAYER = 3

Step: TypeAlias = Literal["ask", "answer", "suggest", "name", "over"]


class Move(NamedTuple):
    verb: str
    subject: str = ""
    """The question that is asked, or the card that is suggested or named."""

    def __str__(self) -> str:
        return f"{self.verb} {self.subject}".rstrip()


YES, NO, STOP = Move("yes"), Move("no"), Move("stop")


class Suggestion(NamedTuple):
    seat: int
    card: str


class Hunt(NamedTuple):
    """What everyone knows of the search for one card."""

    master: int
    step: Step = "ask"
    answers: tuple[Answer, ...] = ()
    question: str | None = None
    """The question that waits for its answer."""
    suggestions: tuple[Suggestion, ...] = ()


class Facts(NamedTuple):
    hunt: Hunt
    card: str | None
    pile: tuple[str, ...]
    kept: tuple[tuple[str, ...], ...]
    found: tuple[str, ...]
    """The cards that were rightly named, and left the game."""


class Seen(NamedTuple):
    master: int
    step: Step
    answers: tuple[Answer, ...]
    question: str | None
    suggestions: tuple[Suggestion, ...]
    card: str | None
    """The secret card, for the Master alone."""
    kept: tuple[tuple[str, ...], ...]
    found: tuple[str, ...]


def _one_round(settings: Settings) -> int:
    """A card for each player, and two each for two."""
    players: int = settings["players"]
    return min(4 if players == 2 else players, len(settings["deck"]))


class Savanna(Rules[Facts, Seen, Move]):
    id = "savanna"
    say = say
    shelf = 80
    player_counts = range(2, 7)
    secrets = True
    options = (
        DECK,
        ENCOUNTERS,
        Number(
            "cards",
            lambda settings: min(CARDS_PER_PLAYER * settings["players"], len(settings["deck"])),
            1,
            lambda settings: len(settings["deck"]),
            required=True,
        ),
        Flag("early", False, required=True),
        Choice("master", "stays", ("stays", "passes"), required=True),
    )
    presets: ClassVar = {"short": {"cards": _one_round, "early": True, "master": "passes"}}

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.deck: dict[str, Card] = {card.id: card for card in settings["deck"]}
        self.cards: int = settings["cards"]
        self.early: bool = settings["early"]
        self.master_stays: bool = settings["master"] == "stays"
        self.yes = yes_cards(settings["deck"])
        self._moves = {
            verb: {subject: Move(verb, subject) for subject in subjects}
            for verb, subjects in (("ask", QUESTIONS), ("suggest", self.deck), ("name", self.deck))
        }

    def setup(self, chance: Chance) -> Facts:
        return self.read("", chance)

    def tracker(self, master: int, turn: int) -> int:
        """The Trackers take turns in rotation, starting after the Master."""
        return (master + 1 + turn % (self.players - 1)) % self.players

    def to_move(self, facts: Facts) -> tuple[int, ...]:
        """The Tracker whose turn it is asks, or gives the name once those who follow have suggested one."""
        master, step, answers, _, suggestions = facts.hunt
        if step == "answer":
            return (master,)
        return (self.tracker(master, len(answers) + (len(suggestions) + 1 if step == "suggest" else 0)),)

    def in_play(self, known: Facts | Seen) -> list[str]:
        """The cards that have not been shown: the Master's and the pile's, in the deck's order."""
        shown = set(known.found).union(*known.kept)
        return [card for card in self.deck if card not in shown]

    def possible(self, seen: Seen) -> list[str]:
        """The cards in play that agree with every answer so far."""
        return fitting(self.in_play(seen), seen.answers, self.yes)

    def moves(self, facts: Facts, seat: int) -> tuple[Move, ...]:
        hunt = facts.hunt
        if (seat,) != self.to_move(facts):
            return ()
        if hunt.question:
            return (YES if facts.card in self.yes[hunt.question] else NO,)
        moves = self._moves[hunt.step]
        if hunt.step != "ask":
            return tuple(map(moves.__getitem__, self.in_play(facts)))
        unasked = dict(moves)
        for answer in hunt.answers:
            del unasked[answer.question]
        return (*unasked.values(), STOP) if self.early else tuple(unasked.values())

    def apply(self, facts: Facts, seat: int, move: Move, tell: Tell) -> Facts:
        if move.verb == "name":
            return self._show(facts, seat, move.subject, tell)
        master, _, answers, question, suggestions = facts.hunt
        if move.verb == "ask":
            tell("ask", seat=seat, question=move.subject)
            hunt = Hunt(master, "answer", answers, move.subject)
        elif question:
            tell("answer", reveals=True, seat=seat, question=question, yes=move == YES)
            answers = (*answers, Answer(question, move == YES))
            hunt = Hunt(master, "ask", answers) if len(answers) < QUESTIONS_PER_CARD else self._confer(master, answers)
        elif move == STOP:
            tell("stop", seat=seat)
            hunt = self._confer(master, answers)
        else:
            tell("suggest", seat=seat, card=move.subject)
            hunt = self._confer(master, answers, (*suggestions, Suggestion(seat, move.subject)))
        return Facts(hunt, *facts[1:])

    def _confer(self, master: int, answers: tuple[Answer, ...], suggestions: tuple[Suggestion, ...] = ()) -> Hunt:
        """Before the name, each of the other Trackers suggests one."""
        return Hunt(master, "suggest" if len(suggestions) < self.players - 2 else "name", answers, None, suggestions)

    def _show(self, facts: Facts, seat: int, name: str, tell: Tell) -> Facts:
        """Right: the card leaves the game, and the next player is Master. Wrong: the Master keeps it, and stays."""
        master, kept, found, right = facts.hunt.master, facts.kept, facts.found, name == facts.card
        card = str(facts.card)
        tell("name", seat=seat, card=name)
        tell("show", reveals=True, seat=master, card=card, named=name, right=right)
        if right:
            found = (*found, card)
        else:
            kept = (*kept[:master], (*kept[master], card), *kept[master + 1 :])
        if len(self.deck) - len(facts.pile) == self.cards:
            return Facts(Hunt(master, "over"), None, facts.pile, kept, found)
        if right or not self.master_stays:
            master = (master + 1) % self.players
        tell("draw", reveals=True, seat=master, secret={"card": facts.pile[0]}, audience=(master,))
        return Facts(Hunt(master), facts.pile[0], facts.pile[1:], kept, found)

    def outcome(self, facts: Facts) -> Outcome | None:
        """Whoever has kept most cards wins. Ties are shared."""
        if facts.card is not None:
            return None
        scores = tuple(len(cards) for cards in facts.kept)
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        return Outcome(winners, "most_cards" if any(scores) else "all_found", scores)

    def observe(self, facts: Facts, seat: int | None) -> Seen:
        return Seen(*facts.hunt, facts.card if seat == facts.hunt.master else None, facts.kept, facts.found)

    def sample(self, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
        card = None if seen.step == "over" else seen.card or rng.choice(self.possible(seen))
        pile = [other for other in self.in_play(seen) if other != card]
        rng.shuffle(pile)
        hunt = Hunt(seen.master, seen.step, seen.answers, seen.question, seen.suggestions)
        return Facts(hunt, card, tuple(pile), seen.kept, seen.found)

    def refusal(self, seen: Seen, seat: int, move: Move) -> Text:
        """A refusal may be read aloud, so even the Master's says nothing of the card."""
        if seen.question:
            if move in (YES, NO):
                return say("refusal.look_again").showing("savanna/look", *question_pictures(seen.question))
            return say("refusal.answer").showing("savanna/yes", "savanna/no")
        if move in (YES, NO):
            return say("refusal.not_master").showing("shell/no", "savanna/master")
        if seen.step == "ask":
            if move.verb == "ask":
                return say("refusal.asked").showing("shell/no", *question_pictures(move.subject))
            rule = "stop_first" if self.early else "more_questions"
            return say(f"refusal.{rule}", count=QUESTIONS_PER_CARD - len(seen.answers)).showing("savanna/question")
        if move.verb == seen.step:
            card = self.deck[move.subject]
            return say("refusal.shown", animal=name_of(card)).showing("shell/no", picture_of(card))
        return say(f"refusal.{seen.step}").showing("savanna/track")

    def all_moves(self) -> Iterable[Move]:
        return [YES, NO, STOP, *(move for moves in self._moves.values() for move in moves.values())]

    def parse(self, notation: str) -> Move | None:
        """An animal is also understood by its French or English name."""
        verb, _, subject = " ".join(notation.lower().split()).partition(" ")
        return super().parse(notation) or super().parse(f"{verb} {self._ids.get(subject, subject)}")

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {name.lower(): card.id for card in self.deck.values() for name in (card.name.fr, card.name.en)}

    def read(self, text: str, chance: Chance) -> Facts:
        """A new game whose first cards are given. The others lie under them, shuffled."""
        first = text.lower().split()
        for place, card in enumerate(first):
            if card not in self.deck or card in first[:place]:
                raise Error(say("position.twice" if card in self.deck else "position.unknown", value=quoted(card)))
        others, _ = chance.shuffled(card for card in self.deck if card not in first)
        card, *pile = *first, *others
        return Facts(Hunt(0), card, tuple(pile), ((),) * self.players, ())
