"""The thirty questions, each about something that is printed on a card."""

from collections.abc import Callable, Iterable, Iterator
from itertools import filterfalse
from typing import Literal, NamedTuple, TypeAlias

from ludotheque.games.animals.cards import DIETS, GROUPS, POWERS, SCORPION_EATER, TERRITORIES, Card, Deck

Topic: TypeAlias = Literal["territory", "diet", "group", "power", "above", "red", "weight", "role"]

POWER_STEPS = POWERS[1:5]
WEIGHTS_KG = ("0.1", "1", "10", "100", "1000")


class Question(NamedTuple):
    id: str
    topic: Topic
    subject: str
    """The territory, diet, group, power, weight or role that is asked about."""

    def true_of(self, card: Card) -> bool:
        return _TESTS[self.topic](card, self.subject)


class Answer(NamedTuple):
    question: str
    yes: bool

    @property
    def missed(self) -> str | None:
        """The card, if this is the no that a wrong name got."""
        return None if self.question in QUESTIONS else self.question.partition(" ")[2]


def is_it(card: str) -> str:
    """The question that a wrong name counts as, where the Trackers may go on after one."""
    return f"is {card}"


_TESTS: dict[Topic, Callable[[Card, str], bool]] = {
    "territory": lambda card, territory: territory in card.territories,
    "diet": lambda card, diet: diet in card.diets,
    "group": lambda card, group: card.group == group,
    "power": lambda card, power: POWERS[card.power] == power,
    "above": lambda card, power: card.power > POWERS.index(power),
    "red": lambda card, crown: crown in POWERS[card.power],
    "weight": lambda card, kg: card.weight_kg > float(kg),
    "role": lambda card, role: card.role == role,
}


def _questions() -> Iterator[Question]:
    yield from (Question(territory, "territory", territory) for territory in TERRITORIES)
    yield from (Question(diet, "diet", diet) for diet in DIETS)
    yield from (Question(group, "group", group) for group in GROUPS)
    yield from (Question(power.replace(" ", "-"), "power", power) for power in POWERS)
    yield from (Question(f"above-{power.replace(' ', '-')}", "above", power) for power in POWER_STEPS)
    yield Question("red-crowns", "red", "red crown")
    yield from (Question(f"over-{kg}kg", "weight", kg) for kg in WEIGHTS_KG)
    yield Question(SCORPION_EATER, "role", SCORPION_EATER)


QUESTIONS = {question.id: question for question in _questions()}


def yes_cards(deck: Deck) -> dict[str, frozenset[str]]:
    """For each question, the cards whose answer is yes."""
    return {name: frozenset(card.id for card in deck if question.true_of(card)) for name, question in QUESTIONS.items()}


def fitting(cards: Iterable[str], answers: Iterable[Answer], yes: dict[str, frozenset[str]]) -> list[str]:
    """The cards that agree with every answer, in the order given."""
    for answer in answers:
        chosen = yes.get(answer.question, (answer.missed,))
        cards = (filter if answer.yes else filterfalse)(chosen.__contains__, cards)
    return list(cards)
