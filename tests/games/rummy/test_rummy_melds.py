"""What is a meld, how it is laid, and what a refusal says is missing."""

import random
from itertools import combinations, islice, pairwise, permutations

import pytest

import ludotheque
from ludotheque.games.animals.components.options import default_deck, write_deck
from ludotheque.games.rummy.rules.melds import KINDS
from ludotheque.games.rummy.rules.notation import laying
from tests.support.games import notations, play, random_turns

CARDS = {card.id: card for card in default_deck()}
JOKERS = {"crocodile", "scorpion"}


def holding(cards, **options):
    """Seat 0 has drawn, and holds these cards and the giant snail."""
    return ludotheque.load("rummy", **options).position(f"{cards} snail / wild-ass; discards okapi; drawn")


def lay(kind, cards, **options):
    return play(holding(cards, **options), *laying(kind, tuple(cards.split())))


@pytest.mark.parametrize(
    ("kind", "cards"),
    [
        ("diet", "lion secretary-bird baboon"),
        ("power", "jackal lion elephant"),
        ("square", "lion hyena leopard cheetah"),
        ("scorpion", "meerkat fennec baboon owl"),
        ("diet", "zebra ostrich mandrill"),
        ("power", "jerboa hare zebra viper jackal lion elephant"),
        ("diet", "crocodile secretary-bird baboon"),
        ("diet", "lion scorpion baboon"),
        ("diet", "lion secretary-bird crocodile"),
        ("power", "scorpion lion elephant"),
        ("power", "jackal lion crocodile"),
        ("square", "lion crocodile leopard cheetah"),
        ("scorpion", "scorpion fennec baboon owl"),
    ],
)
def test_melds(kind, cards):
    view = lay(kind, cards).view(0)
    (meld,) = view.melds
    assert (meld.kind, meld.owner, set(meld.cards), view.hand) == (kind, 0, set(cards.split()), ("snail",))


@pytest.mark.parametrize(
    ("kind", "cards"),
    [
        pytest.param("diet", "lion ostrich baboon", id="the second lacks the first's diet"),
        pytest.param("diet", "lion cheetah baboon", id="the second adds no diet"),
        pytest.param("diet", "baboon secretary-bird lion", id="backwards"),
        pytest.param("power", "viper lion elephant", id="a gap"),
        pytest.param("power", "jackal lion", id="two cards"),
        pytest.param("power", "lion elephant jerboa", id="wrapping round"),
        pytest.param("power", "lion elephant crocodile", id="a joker above the top"),
        pytest.param("power", "crocodile jerboa hare", id="a joker below the bottom"),
        pytest.param("power", "scorpion jackal crocodile", id="two jokers, though each would fit as itself"),
        pytest.param("square", "lion hyena leopard", id="three cards"),
        pytest.param("square", "lion hyena leopard caracal", id="two powers"),
        pytest.param("square", "elephant giraffe buffalo dromedary", id="no common territory"),
        pytest.param("square", "zebra impala warthog aardvark", id="no common diet"),
        pytest.param("square", "lion hyena crocodile scorpion", id="two jokers"),
        pytest.param("scorpion", "meerkat fennec baboon lion", id="not an eater"),
    ],
)
def test_what_is_no_meld(kind, cards):
    with pytest.raises(ludotheque.IllegalMove):
        lay(kind, cards)


@pytest.mark.parametrize(
    ("kind", "cards", "shared"),
    [
        ("power", "jackal lion elephant", True),
        ("power", "jackal lion dromedary", False),
        ("power", "golden-cat scorpion buffalo", True),
        ("power", "golden-cat crocodile giraffe", False),
        ("diet", "lion secretary-bird baboon", True),
        ("diet", "lion secretary-bird mandrill", False),
    ],
)
def test_runs_by_territory(kind, cards, shared):
    assert lay(kind, cards).view(0).melds
    if shared:
        assert lay(kind, cards, runs="territory").view(0).melds
    else:
        with pytest.raises(ludotheque.IllegalMove, match="living in"):
            lay(kind, cards, runs="territory")


def test_a_meld_is_laid_as_one_stated_kind():
    cards = "gazelle ostrich fennec"
    as_diets, as_powers = (lay(kind, cards).view(0).melds[0] for kind in ("diet", "power"))
    assert as_diets.cards == as_powers.cards
    assert "add snail 1 low" in notations(lay("power", cards))
    assert "add snail 1 low" not in notations(lay("diet", cards))


def test_a_square_is_the_same_in_any_order():
    assert lay("square", "lion crocodile hyena cheetah") == lay("square", "cheetah hyena lion crocodile")


def test_only_cards_that_complete_the_meld_are_listed():
    state = holding("hare zebra jackal lion elephant")
    assert {move for move in notations(state) if move.startswith("meld")} == {"meld power"}
    assert notations(play(state, "meld power")) == {"lay snail", "lay jackal"}
    assert notations(play(state, "meld power", "lay jackal", "lay lion")) == {"lay elephant"}
    assert notations(play(state, "meld power", "lay jackal", "lay lion", "lay elephant")) == {"done"}


def by_the_rulebook(kind, ids, territory):
    """The table of melds written out again, with no pattern or mask."""
    real = [(at, CARDS[card]) for at, card in enumerate(ids) if card not in JOKERS]
    cards = [card for _, card in real]
    together = bool(frozenset.intersection(*(card.territories for card in cards)))
    if len(real) < len(ids) - 1 or (kind in ("diet", "power") and territory and not together):
        return False
    if kind == "diet":
        growing = all(low.diets < high.diets for low, high in pairwise(cards))
        return len(ids) == 3 and growing and all(len(card.diets) == at + 1 for at, card in real)
    if kind == "power":
        starts = {card.power - at for at, card in real}
        return len(starts) == 1 and 0 <= min(starts) <= 7 - len(ids)
    if kind == "square":
        fed = frozenset.intersection(*(card.diets for card in cards))
        return len(ids) == 4 and len({card.power for card in cards}) == 1 and together and bool(fed)
    return len(ids) == 4 and all(card.role == "scorpion-eater" for card in cards)


def melds_reached(state):
    """Every meld that the listed moves lead to. A move that led nowhere would fail here."""
    if state.facts.melds:
        return {(state.facts.melds[0].kind, state.facts.melds[0].cards)}
    moves = [move for move in state.moves() if move.verb != "discard"]
    assert moves or not state.facts.draft
    return {meld for move in moves for meld in melds_reached(state.play(move))}


@pytest.mark.parametrize("runs", ["any", "territory"])
def test_the_listed_moves_lay_exactly_the_melds_of_the_rulebook(runs):
    game, rng, kinds = ludotheque.load("rummy", runs=runs, deals=1), random.Random(1), set()
    book = game.rules.book
    real = [card for card in CARDS if card not in JOKERS | {"wild-ass"}]
    for _ in range(80):
        start = rng.randrange(len(real) - 10)
        hand = (
            rng.sample(real[start : start + 8], 3) + rng.sample(real, 2) + rng.sample(sorted(JOKERS), rng.randrange(3))
        )
        hand = list(dict.fromkeys(hand))[-6:]
        expected = {
            (kind, book.arranged(kind, order))
            for size in range(3, 7)
            for cards in combinations(hand, size)
            for order in permutations(cards)
            for kind in KINDS
            if by_the_rulebook(kind, order, runs == "territory")
        }
        assert melds_reached(game.position(f"{' '.join(hand)} / wild-ass; drawn")) == expected
        assert set(book.layable(book.mask(hand))) == expected
        kinds |= {kind for kind, _ in expected}
    assert kinds == set(KINDS)


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("viper lion", "For a power run, you still need a card with 2 red crowns."),
        ("hare zebra", "you still need a card with 1 star or a card with 1 red crown."),
        (
            "secretary-bird river-hog",
            "you still need an animal that eats only meat or an animal that eats only insects",
        ),
        ("lion hyena cheetah", "you still need a card with 3 red crowns that eats meat, living in the savanna."),
        ("hedgehog meerkat mongoose", "scorpion square, you still need a scorpion-eater."),
        ("jackal lion elephant hare", "The Cape hare is one card too many. The others make a power run!"),
        ("hare zebra elephant", "you still need .* The bush elephant does not fit."),
        ("lion crocodile scorpion", "only one joker"),
        ("elephant jackal lion", "card by card: meld power, lay jackal, lay lion, lay elephant, done."),
    ],
)
def test_cards_offered_at_once_are_told_what_they_lack(cards, reason):
    with pytest.raises(ludotheque.IllegalMove, match=reason) as refusal:
        holding(cards).play(f"lay {cards}")
    assert refusal.value.text.pictures and refusal.value.text.render("fr")


def test_an_offer_is_called_a_meld_exactly_when_it_is_one():
    game, rng, verdicts = ludotheque.load("rummy"), random.Random(2), set()
    book = game.rules.book
    for _ in range(150):
        cards = rng.sample(list(CARDS)[29:54], rng.randrange(2, 5))
        with pytest.raises(ludotheque.IllegalMove) as refusal:
            game.position(f"{' '.join(cards)} / hare; drawn").play(f"lay {' '.join(cards)}")
        whole = any(len(meld) == len(cards) for _, meld in book.layable(book.mask(cards)))
        assert ("card by card" in str(refusal.value)) == whole
        verdicts.add(whole)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("cards", "moves", "reason"),
    [
        ("viper lion", ["meld power"], "with the horned viper and the lion, you still need a card with 2 red crowns"),
        ("lion", ["meld scorpion"], r"you still need a scorpion-eater \(4 of them\)"),
        ("lion", ["lay lion"], "First say which meld"),
        ("jackal lion elephant", ["meld power", "lay snail"], "need a card with 2 stars and a card with 3 stars"),
        ("jackal lion elephant", ["meld power", "lay lion"], "cannot start a power run"),
        ("jackal lion elephant", ["meld power", "lay jackal", "lay elephant"], "needs a card with 3 red crowns"),
        ("jackal lion elephant", ["meld power", "lay jackal", "done"], "takes 3 cards"),
        ("jackal lion elephant", ["meld power", "discard snail"], "Finish the meld"),
        ("jackal lion elephant", ["meld power", "lay hare"], "do not hold the Cape hare"),
        (
            "jackal scorpion elephant crocodile",
            ["meld power", "lay jackal", "lay scorpion", "lay crocodile"],
            "one joker",
        ),
        (
            "jackal lion elephant",
            ["meld power", "lay jackal", "lay lion", "lay elephant", "lay snail"],
            "Nothing comes",
        ),
    ],
)
def test_a_short_move_is_told_what_is_missing(cards, moves, reason):
    state = play(holding(cards), *moves[:-1])
    with pytest.raises(ludotheque.IllegalMove, match=reason):
        state.play(moves[-1])


@pytest.mark.parametrize("cards", [slice(0, 24), slice(28, 56), slice(1, 60, 2)], ids=["no joker", "both", "half"])
def test_with_an_owners_deck_every_other_move_gets_a_reason(cards):
    game, rng = ludotheque.load("rummy", deck=write_deck(default_deck()[cards]), runs="territory"), random.Random(0)
    space = [move for move in game.rules.all_moves() if move.meld < 3]
    states = [state for _, _, state in islice(random_turns(game.start(1), rng), 400) if state.facts.drawn]
    drafts = [state for state in states if state.facts.draft]
    for state in rng.sample(states[:-1], 8) + rng.sample(drafts, 8):
        hand = state.facts.hands[state.to_move[0]]
        offers = [f"lay {' '.join(hand[:size])}" for size in range(2, len(hand) + 1)]
        for move in [move for move in space if move not in state.moves()] + offers:
            with pytest.raises(ludotheque.IllegalMove) as refusal:
                state.play(move)
            assert refusal.value.text.render("fr") and refusal.value.text.pictures
