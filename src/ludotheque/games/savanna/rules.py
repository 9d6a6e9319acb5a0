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
from ludotheque.games.savanna.questions import QUESTIONS, Answer, fitting, is_it, yes_cards
from ludotheque.games.savanna.wording import question_pictures, say
from ludotheque.kit import Chance, Choice, Flag, Number, Rules, Settings, Tell, Text

QUESTIONS_PER_CARD = 6
CARDS_PER_PLAYER = 3
KEPT_POINTS = 1

Step: TypeAlias = Literal["ask", "answer", "suggest", "name", "over"]


class Move(NamedTuple):
    """A `verb`, which is the first word of the notation, and its `subject`."""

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
    points: tuple[int, ...] = ()
    """What each seat has scored as a Tracker. Empty unless `scoring` is `points`."""
    right_names: tuple[int, ...] = ()
    """How many each seat has given, which breaks a tie in points. Empty likewise."""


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
    points: tuple[int, ...] = ()
    right_names: tuple[int, ...] = ()


def points_for(questions_left: int) -> int:
    """With `scoring=points`, a right name scores a point, and one more for each question left."""
    return 1 + questions_left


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
        Choice("scoring", "cards", ("cards", "points"), omit_default=True),
        Choice("replies", "master", ("master", "automatic"), omit_default=True),
    )
    presets: ClassVar = {
        "short": {"cards": _one_round, "early": True, "master": "passes"},
        "contest": {"early": True, "master": "passes", "scoring": "points", "replies": "automatic"},
    }

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.deck: dict[str, Card] = {card.id: card for card in settings["deck"]}
        self.cards: int = settings["cards"]
        self.for_points: bool = settings["scoring"] == "points"
        self.early: bool = settings["early"] or self.for_points
        self.master_replies: bool = settings["replies"] == "master"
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

    def scores(self, known: Facts | Seen) -> tuple[int, ...]:
        points = known.points or (0,) * self.players
        return tuple(KEPT_POINTS * len(cards) + won for cards, won in zip(known.kept, points, strict=True))

    def may_miss(self, answers: tuple[Answer, ...]) -> bool:
        """Whether a wrong name would only use up a question."""
        return self.for_points and len(answers) < QUESTIONS_PER_CARD

    def moves(self, facts: Facts, seat: int) -> tuple[Move, ...]:
        hunt = facts.hunt
        if (seat,) != self.to_move(facts):
            return ()
        if hunt.question:
            return (YES if facts.card in self.yes[hunt.question] else NO,)
        moves = self._moves[hunt.step]
        if hunt.step != "ask":
            cards = self.in_play(facts)
            if self.for_points:
                cards = fitting(cards, (answer for answer in hunt.answers if answer.missed), self.yes)
            return tuple(map(moves.__getitem__, cards))
        unasked = dict(moves)
        for answer in hunt.answers:
            unasked.pop(answer.question, None)
        return (*unasked.values(), STOP) if self.early else tuple(unasked.values())

    def apply(self, facts: Facts, seat: int, move: Move, tell: Tell) -> Facts:
        master, _, answers, question, suggestions = facts.hunt
        if move.verb == "name":
            tell("name", seat=seat, card=move.subject)
            if move.subject == facts.card or not self.may_miss(answers):
                return self._show(facts, seat, move.subject, tell)
            tell("miss", reveals=True, seat=master, card=move.subject)
            hunt = self._go_on(master, (*answers, Answer(is_it(move.subject), False)))
        elif move.verb == "ask":
            tell("ask", seat=seat, question=move.subject)
            waiting = Hunt(master, "answer", answers, move.subject)
            hunt = waiting if self.master_replies else self._answer(facts, move.subject, tell)
        elif question:
            hunt = self._answer(facts, question, tell)
        elif move == STOP:
            tell("stop", seat=seat)
            hunt = Hunt(master, "name", answers) if self.may_miss(answers) else self._confer(master, answers)
        else:
            tell("suggest", seat=seat, card=move.subject)
            hunt = self._confer(master, answers, (*suggestions, Suggestion(seat, move.subject)))
        return Facts(hunt, *facts[1:])

    def _answer(self, facts: Facts, question: str, tell: Tell) -> Hunt:
        master, yes = facts.hunt.master, facts.card in self.yes[question]
        tell("answer", reveals=True, seat=master, question=question, yes=yes)
        return self._go_on(master, (*facts.hunt.answers, Answer(question, yes)))

    def _go_on(self, master: int, answers: tuple[Answer, ...]) -> Hunt:
        return Hunt(master, "ask", answers) if len(answers) < QUESTIONS_PER_CARD else self._confer(master, answers)

    def _confer(self, master: int, answers: tuple[Answer, ...], suggestions: tuple[Suggestion, ...] = ()) -> Hunt:
        """Before the name, each of the other Trackers suggests one."""
        return Hunt(master, "suggest" if len(suggestions) < self.players - 2 else "name", answers, None, suggestions)

    def _show(self, facts: Facts, seat: int, name: str, tell: Tell) -> Facts:
        """Right: the card leaves the game, and the next player is Master. Wrong: the Master keeps it, and stays."""
        master, kept, found, right = facts.hunt.master, facts.kept, facts.found, name == facts.card
        card, points, names = str(facts.card), facts.points, facts.right_names
        tell("show", reveals=True, seat=master, card=card, named=name, right=right)
        if right and self.for_points:
            won = points_for(QUESTIONS_PER_CARD - len(facts.hunt.answers))
            tell("score", seat=master, points=won)
            points = tuple(total if other == master else total + won for other, total in enumerate(points))
            names = (*names[:seat], names[seat] + 1, *names[seat + 1 :])
        if right:
            found = (*found, card)
        else:
            kept = (*kept[:master], (*kept[master], card), *kept[master + 1 :])
        if len(self.deck) - len(facts.pile) == self.cards:
            return Facts(Hunt(master, "over"), None, facts.pile, kept, found, points, names)
        if right or not self.master_stays:
            master = (master + 1) % self.players
        tell("draw", reveals=True, seat=master, secret={"card": facts.pile[0]}, audience=(master,))
        return Facts(Hunt(master), facts.pile[0], facts.pile[1:], kept, found, points, names)

    def outcome(self, facts: Facts) -> Outcome | None:
        """Whoever has kept most cards wins. For points, right names break a tie. Other ties are shared."""
        if facts.card is not None:
            return None
        scores = self.scores(facts)
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        if not self.for_points:
            return Outcome(winners, "most_cards" if any(scores) else "all_found", scores)
        most = max(facts.right_names[seat] for seat in winners)
        ahead = tuple(seat for seat in winners if facts.right_names[seat] == most)
        return Outcome(ahead, "most_points" if ahead == winners else "most_names", scores)

    def observe(self, facts: Facts, seat: int | None) -> Seen:
        card = facts.card if seat == facts.hunt.master else None
        return Seen(*facts.hunt, card, facts.kept, facts.found, facts.points, facts.right_names)

    def sample(self, seen: Seen, seat: int | None, rng: random.Random) -> Facts:
        card = None if seen.step == "over" else seen.card or rng.choice(self.possible(seen))
        pile = [other for other in self.in_play(seen) if other != card]
        rng.shuffle(pile)
        hunt = Hunt(seen.master, seen.step, seen.answers, seen.question, seen.suggestions)
        return Facts(hunt, card, tuple(pile), seen.kept, seen.found, seen.points, seen.right_names)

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
            rule = "missed" if move.subject in self.in_play(seen) else "shown"
            return say(f"refusal.{rule}", animal=name_of(card)).showing("shell/no", picture_of(card))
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
        zeros = (0,) * self.players if self.for_points else ()
        return Facts(Hunt(0), card, tuple(pile), ((),) * self.players, (), zeros, zeros)
