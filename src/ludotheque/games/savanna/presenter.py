"""Master of the Savanna for people."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import Any, ClassVar

from ludotheque import Event, View
from ludotheque.games.animals.presenting import card_line, deck_reference, name_of, picture_of, sign
from ludotheque.games.savanna.questions import QUESTIONS, Answer
from ludotheque.games.savanna.rules import QUESTIONS_PER_CARD, STOP, Savanna, Seen, points_for
from ludotheque.games.savanna.wording import answered, question_pictures, question_text, say
from ludotheque.kit import Player, Presenter, Text

_WIDTH = 100


class SavannaPresenter(Presenter):
    age = 6
    minutes = 15
    aids: ClassVar = {"herd": True}
    table_presets: ClassVar = {6: "short"}
    person_seat = 1
    """The first Tracker: a Master only answers."""
    pages = ("book",)
    rules: Savanna

    def reference(self) -> dict[str, Any]:
        return {
            "deck": deck_reference(self.rules.settings),
            "questions": [
                {**question._asdict(), "pictures": question_pictures(name), "yes": sorted(self.rules.yes[name])}
                for name, question in QUESTIONS.items()
            ],
            "questions_per_card": QUESTIONS_PER_CARD,
            "cards": self.rules.cards,
            "early": self.rules.early,
            "master_replies": self.rules.master_replies,
        }

    def private(self, view: View) -> bool:
        return view.card is not None

    def scene(self, view: View) -> dict[str, Any]:
        seen: Seen = view.seen
        return {
            "master": seen.master,
            "step": seen.step,
            "number": self._number(seen),
            "card": seen.card,
            "question": seen.question,
            "answers": [self._answer(answer) for answer in seen.answers],
            "suggestions": [suggestion._asdict() for suggestion in seen.suggestions],
            "kept": seen.kept,
            "found": seen.found,
            "scores": self.rules.scores(seen),
            "at_stake": self._at_stake(seen),
            "in_play": self.rules.in_play(seen),
            "possible": self.rules.possible(seen),
        }

    def draw(self, view: View, language: str) -> str:
        lines = (
            line if isinstance(line, str) else line.render(language) for line in self._terminal_lines(view, language)
        )
        return "\n".join(
            textwrap.fill(line, _WIDTH, subsequent_indent="    ", break_on_hyphens=False) for line in lines
        )

    def narrate(self, event: Event) -> Text | None:
        """The log stays on a shared screen and may be read aloud, so not even the Master's tells the secret card."""
        data, player = event.data, Player(event.data["seat"])
        if event.kind == "ask":
            line = say("log.ask", player=player, question=question_text(data["question"]))
            return line.showing(*question_pictures(data["question"]), "savanna/question")
        if event.kind == "answer":
            word = "yes" if data["yes"] else "no"
            return say(f"log.{word}", player=player).showing(*question_pictures(data["question"]), f"savanna/{word}")
        if event.kind == "stop":
            return say("log.risk" if self.rules.for_points else "log.stop", player=player).showing("savanna/idea")
        if event.kind == "score":
            trackers = [Player(seat) for seat in range(self.game.players) if seat != data["seat"]]
            return say("log.score", trackers=trackers, count=data["points"]).showing("savanna/track", "shell/trophy")
        if event.kind == "draw":
            return say("log.draw", player=player).showing("savanna/master", sign("back"))
        card = self.rules.deck[data["card"]]
        kind = event.kind if event.kind != "show" else "right" if data["right"] else "wrong"
        mark = {"suggest": "idea", "name": "track", "right": "yes", "wrong": "master", "miss": "no"}[kind]
        return say(f"log.{kind}", player=player, animal=name_of(card)).showing(picture_of(card), f"savanna/{mark}")

    def _answer(self, answer: Answer) -> dict[str, Any]:
        return answer._asdict() | ({"missed": answer.missed} if answer.missed else {})

    def _at_stake(self, seen: Seen) -> int | None:
        """What a right name would score now, in a game for points."""
        return points_for(QUESTIONS_PER_CARD - len(seen.answers)) if self.rules.for_points else None

    def _number(self, seen: Seen) -> int:
        """Which card of the game is being tracked."""
        return min(len(seen.found) + sum(map(len, seen.kept)) + 1, self.rules.cards)

    def _terminal_lines(self, view: View, language: str) -> Iterator[Text | str]:
        seen: Seen = view.seen
        deck = self.rules.deck

        def listed(cards: Iterable[str]) -> str:
            return ", ".join(getattr(deck[card].name, language) for card in cards)

        for seat, cards in enumerate(seen.kept):
            yield say(f"terminal.{'kept' if cards else 'none_kept'}", player=Player(seat), cards=listed(cards))
            if self.rules.for_points:
                yield say("terminal.points", player=Player(seat), count=self.rules.scores(seen)[seat])
        if seen.found:
            yield say("terminal.found", cards=listed(seen.found))
        if seen.step == "over":
            return
        yield say("terminal.card", number=self._number(seen), cards=self.rules.cards, master=Player(seen.master))
        if seen.card:
            yield say("terminal.secret", card=card_line(deck[seen.card], language, details=True))
        for number, answer in enumerate(seen.answers, 1):
            word = say("answer.yes" if answer.yes else "answer.no")
            yield say("terminal.answer", number=number, question=answered(answer, deck), answer=word)
        for seat, card in seen.suggestions:
            yield say("log.suggest", player=Player(seat), animal=name_of(deck[card]))
        if seen.question:
            number = len(seen.answers) + 1
            yield say("terminal.answer", number=number, question=question_text(seen.question), answer="…")
        possible = self.rules.possible(seen)
        yield say("terminal.possible", count=len(possible), cards=listed(possible))
        if points := self._at_stake(seen):
            yield say("board.at_stake", count=points)
        if view.moves():
            questions = ", ".join(move.subject for move in view.moves() if move.verb == "ask")
            yield say(f"terminal.type.{seen.step}", questions=questions)
        if self.rules.for_points and STOP in view.moves():
            yield say("terminal.type.stop")
