"""A verdict is short, and its place and its powers are true of the animals that it names."""

import random
import re
from collections import Counter

import pytest

import ludotheque
from ludotheque.core.sentences import LANGUAGES
from ludotheque.games.animals.cards import POWERS, TERRITORIES, hunts_scorpion, meet
from ludotheque.games.animals.presenting import name_of
from ludotheque.kit.registry import presenter_of
from tests.support.battle import odd_game, revealed
from tests.support.games import random_turns

VERDICTS = ("take", "battle", "peace", "two_battles")
POWER = r"(\d) (?:star|étoile|\w+ crown|couronnes? [rv]\w+)s?"
BANNER_LETTERS = 3 * 45


def verdict(state):
    return presenter_of(state.game).narrate(next(event for event in state.events if event.kind in VERDICTS))


@pytest.mark.parametrize(
    ("cards", "sentence"),
    [
        (
            "hare barbary-sheep crocodile",
            "Player 3: the crocodile (3 red crowns) takes the Cape hare (2 stars) in the savanna, "
            "and collects the rest!",
        ),
        ("scorpion meerkat", "Player 2: the meerkat (scorpion-eater) takes the scorpion (the Scorpion) in the desert!"),
        (
            "lion jackal caracal",
            "Player 1: the lion (3 red crowns) prevents a battle and takes the jackal (2 red crowns) "
            "and the caracal (2 red crowns)!",
        ),
        ("locust viper mongoose", "Battle: the horned viper (1 red crown) and the banded mongoose (1 red crown)!"),
        ("jerboa hare giraffe", "3 animals (1 star, 2 stars and 3 green crowns) leave in peace."),
    ],
)
def test_a_verdict_names_a_true_place_and_what_decided(cards, sentence):
    assert str(verdict(revealed(*cards.split()))) == sentence


def test_a_power_comes_with_the_symbols_of_the_card():
    winner = verdict(revealed("jerboa", "viper")).values["winner"]
    assert winner.values["aside"].values["symbols"] == ["animals/sign-red-crown"]
    powers = verdict(revealed("hare", "zebra", "giraffe")).values["rivals"].values["strengths"]
    assert [power.values["symbols"] for power in powers] == [
        ["animals/sign-star"] * 2,
        ["animals/sign-star"] * 3,
        ["animals/sign-green-crown"] * 3,
    ]


def verdicts(games):
    rng = random.Random(0)
    for seed, game in enumerate(games):
        presenter, deck = presenter_of(game), {card.id: card for card in game.rules.deck}
        for _, _, state in random_turns(game.start(seed), rng):
            for event in state.events:
                if event.kind in VERDICTS:
                    yield game, event, [deck[card] for card in event.data["cards"]], presenter.narrate(event)


def usual_games():
    return [ludotheque.load("battle", players=players) for players in (2, 3, 4, 4)] * 15


def check_take(game, event, cards, sentence):
    """The cards that a verdict of `take` speaks of, the winner first, and the strengths that it should give."""
    winner = cards[event.data["seats"].index(event.data["seat"])]
    others = [card for card in cards if card != winner]
    taken = others if "takes 3 animals" in sentence else [it for it in others if f" {name_of(it).en} (" in sentence]
    assert f": {name_of(winner).en} (" in sentence and taken
    assert ("collects the rest" in sentence) == (taken != others)
    if event.data["prevents_battle"]:
        return [winner, *taken], [POWERS[card.power] for card in (winner, *taken)]
    assert all(meet(winner, card, game.rules.settings["encounters"]) == "wins" for card in taken)
    assert " in the " in sentence
    beaten = ["the Scorpion" if hunts_scorpion(winner, card) else POWERS[card.power] for card in taken]
    by_power, by_role = set(beaten) != {"the Scorpion"}, "the Scorpion" in beaten
    return [winner, *taken], [POWERS[winner.power]] * by_power + ["scorpion-eater"] * by_role + beaten


def test_the_place_and_the_powers_of_every_verdict_are_true():
    rng, checked = random.Random(0), Counter()
    for game, event, cards, line in verdicts(usual_games() + [odd_game(rng) for _ in range(100)]):
        sentence, named, strengths = str(line), cards, [POWERS[card.power] for card in cards]
        if event.kind == "take":
            named, strengths = check_take(game, event, cards, sentence)
        elif event.kind != "two_battles" and not event.data.get("in_battle"):
            together = any(all(place in card.territories for card in cards) for place in TERRITORIES)
            assert together == ("in the " in sentence.lower())
        assert [found[0] for found in re.finditer(f"{POWER}|scorpion-eater|the Scorpion", sentence)] == strengths
        places = set(re.findall(r"in the (?:deep )?(\w+)", sentence.lower()))
        assert all(places <= card.territories for card in named)
        checked["role" if "the Scorpion" in strengths else line.key] += 1
    assert len(checked) == 10 and min(checked.values()) >= 5


def test_every_verdict_fits_a_phones_banner():
    """A star or a crown is as wide as two letters."""
    sentences = [line.render(language) for *_, line in verdicts(usual_games()) for language in LANGUAGES]
    drawn = [re.sub(rf"\(?{POWER}\)?", lambda found: "**" * int(found[1]), sentence) for sentence in sentences]
    drawn = [re.sub("mangeur de scorpions|scorpion-eater|(the|le) Scorpion", "**", sentence) for sentence in drawn]
    assert max(map(len, drawn)) <= BANNER_LETTERS, max(drawn, key=len)
