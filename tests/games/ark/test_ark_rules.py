"""Each rule and ruling of the Ark."""

import random
import statistics
from itertools import combinations

import pytest

import ludotheque
from ludotheque.games.animals.cards import meet
from ludotheque.games.animals.components.options import default_deck, default_encounters
from ludotheque.games.ark.grid import PLACE_NAMES
from tests.support.ark import MODES, lookalikes, peaceful_table, staged
from tests.support.games import random_turns

CARDS = {card.id: card for card in default_deck()}


def conflicts(mode, **cards):
    return set(staged(mode, **cards).conflicts)


@pytest.mark.parametrize(
    ("left", "right", "conflict"),
    [
        ("lion", "zebra", True),
        ("zebra", "lion", True),
        ("lion", "elephant", True),
        ("zebra", "giraffe", False),
        ("lion", "parrot", False),
    ],
    ids=["wins", "loses", "battle", "peace", "apart"],
)
def test_neighbours_are_in_conflict_when_one_wins_or_they_battle(left, right, conflict):
    assert conflicts("rows", c3=left, d3=right) == ({(left, right)} if conflict else set())


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("rows", {("lion", "zebra")}),
        ("columns", {("lion", "impala")}),
        ("both", {("lion", "zebra"), ("lion", "impala")}),
    ],
)
def test_the_mode_says_which_sides_count_and_corners_never_do(mode, expected):
    assert conflicts(mode, c3="lion", d3="zebra", c4="impala", b2="gazelle", b4="oryx") == expected


def test_the_grid_does_not_wrap_round():
    assert not conflicts("both", f1="lion", a2="zebra", a1="impala", f10="oryx")


def test_the_default_mode_is_rows_for_one_player_and_a_thousand_swaps():
    assert ludotheque.load("ark").options == {"players": 1, "mode": "rows", "swaps": 1000, "puzzle": 0}


def test_the_scorpion_and_a_predator_are_harmless_together():
    assert conflicts("rows", a1="locust", b1="scorpion", d1="meerkat", e1="jerboa") == {
        ("locust", "scorpion"),
        ("meerkat", "jerboa"),
    }
    assert not conflicts("rows", a1="locust", b1="scorpion", c1="meerkat", d1="jerboa")


def test_the_pair_does_not_battle_either():
    assert not conflicts("rows", a1="viper", b1="scorpion", c1="meerkat", d1="cobra")


def test_the_pair_is_still_in_conflict_with_a_neighbour_that_wins():
    assert conflicts("rows", a1="jackal", b1="scorpion", c1="meerkat", d1="lion") == {
        ("jackal", "scorpion"),
        ("meerkat", "lion"),
    }


def test_the_pair_must_be_neighbours_in_the_mode_played():
    cards = {"a1": "locust", "b1": "scorpion", "b2": "meerkat"}
    assert conflicts("rows", **cards) == {("locust", "scorpion")}
    assert not conflicts("both", **cards)


def test_the_pair_needs_no_common_territory():
    changes = {"owl": {"territories": "forest"}}
    assert not staged("rows", changes, a1="locust", b1="scorpion", c1="owl", d1="parrot").conflicts


def test_only_the_predator_that_leaves_fewest_conflicts_pairs():
    assert conflicts("rows", b1="fennec", c1="scorpion", d1="meerkat", e1="locust") == {("fennec", "scorpion")}
    assert conflicts("rows", a1="locust", b1="fennec", c1="scorpion", d1="meerkat") == {("scorpion", "meerkat")}


def test_on_a_tie_the_first_predator_pairs():
    assert conflicts("both", c1="owl", b2="fennec", c2="scorpion") == {("fennec", "scorpion")}


@pytest.mark.parametrize(
    ("mode", "allowed", "refused"),
    [("rows", ["d3"], ["b3"]), ("columns", ["c4"], ["c2"]), ("both", ["d3", "c4"], ["b3", "c2"])],
)
def test_the_crocodile_is_allowed_a_prey_on_its_right_or_below(mode, allowed, refused):
    for place in allowed + refused:
        assert len(conflicts(mode, c3="crocodile", **{place: "zebra"})) == (place in refused)


def test_the_crocodile_is_allowed_one_prey_only():
    assert conflicts("both", c3="crocodile", d3="zebra", c4="impala") == {("crocodile", "impala")}


def test_a_battle_is_no_prey_and_does_not_use_up_the_meal():
    assert conflicts("both", c3="crocodile", d3="elephant", c4="impala") == {("crocodile", "elephant")}


def test_the_other_neighbours_of_the_prey_still_count():
    assert conflicts("rows", a1="crocodile", b1="jackal", c1="hare") == {("jackal", "hare")}


def test_both_exceptions_work_together():
    assert not conflicts("rows", a1="crocodile", b1="mongoose", c1="scorpion", d1="locust")


def test_the_exceptions_follow_roles_and_not_ids():
    changes = {"crocodile": {"role": ""}, "lion": {"role": "crocodile"}, "scorpion": {"role": ""}}
    state = staged("rows", changes, a1="crocodile", b1="zebra", a2="lion", b2="impala", a3="scorpion", b3="meerkat")
    assert state.conflicts == (("crocodile", "zebra"), ("scorpion", "meerkat"))


def plain_count(ids, mode):
    """The rules read another way: every choice of a pair and of a prey is tried, and the best one counts."""
    steps = {"rows": [(0, 1)], "columns": [(1, 0)], "both": [(0, 1), (1, 0)]}[mode]
    at = {divmod(place, 6): CARDS[word] for place, word in enumerate(ids)}
    sides = [(at[y, x], at[y + dy, x + dx]) for y, x in at for dy, dx in steps if (y + dy, x + dx) in at]
    met = {side: meet(*side, default_encounters()) for side in sides}

    def fight(one, other, pair):
        attackers = {"wins": [one], "loses": [other], "battle": [one, other]}.get(met[one, other], [])
        return attackers and not any(card in pair for card in attackers)

    pairs = [side for side in sides if {card.role for card in side} == {"scorpion", "scorpion-eater"}]
    meals = [side for side in sides if side[0].role == "crocodile" and met[side] == "wins"]
    return min(
        sum(bool(fight(*side, pair)) for side in sides if side != meal)
        for pair in [(), *pairs]
        for meal in [None, *meals]
    )


@pytest.mark.parametrize("mode", MODES)
def test_conflicts_agree_with_a_plain_reading_of_the_rules(mode):
    game = ludotheque.load("ark", mode=mode)
    for seed in range(300):
        state = game.start(seed)
        assert len(state.conflicts) == plain_count(state.position().split(), mode)


@pytest.mark.parametrize(("mode", "about"), [("rows", 14), ("both", 28)])
def test_the_average_conflicts_of_a_shuffle(mode, about):
    game = ludotheque.load("ark", mode=mode)
    assert statistics.mean(len(game.start(seed).conflicts) for seed in range(1000)) == pytest.approx(about, abs=1)


def test_a_move_swaps_any_two_cards():
    start = ludotheque.load("ark").start(1)
    assert {str(move) for move in start.moves()} == {"-".join(places) for places in combinations(PLACE_NAMES, 2)}
    after, ids = start.play("a1-f10"), start.position().split()
    assert after.position().split() == [ids[-1], *ids[1:-1], ids[0]]
    assert after == start.play("F10 a1") == start.play("a1f10")
    [event] = after.events
    assert (event.kind, event.reveals) == ("swap", False)
    assert event.data == {
        "cards": [ids[0], ids[-1]],
        "places": ["a1", "f10"],
        "before": len(start.conflicts),
        "after": len(after.conflicts),
    }


def test_what_is_not_a_swap_is_refused():
    start = ludotheque.load("ark").start(1)
    with pytest.raises(ludotheque.IllegalMove, match="not with itself"):
        start.play("b2-b2")
    for notation in ("a1-g1", "a1-a11", "a0-a1", "a1"):
        with pytest.raises(ludotheque.MalformedMove, match="a1 to f10"):
            start.play(notation)


def test_peace_wins_and_the_score_is_the_number_of_swaps():
    end = staged("rows", a1="lion", b1="zebra").play("c5-d5").play("b1-f9")
    assert end.outcome == ludotheque.Outcome((0,), "peace", (2,))


def test_the_swap_limit_ends_it_unsolved_unless_the_last_swap_brings_peace():
    start = staged("rows", options={"swaps": 2}, a1="lion", b1="zebra").play("c5-d5")
    assert start.play("c5-d5").outcome == ludotheque.Outcome((), "swaps", (2,), truncated=True)
    assert start.play("b1-f9").outcome == ludotheque.Outcome((0,), "peace", (2,))


def test_a_shuffle_is_never_already_solved():
    game = staged("rows", a1="lion", b1="zebra").game
    assert all(len(game.start(seed).conflicts) == 1 for seed in range(50))


def test_a_numbered_puzzle_is_the_same_whatever_the_seed():
    today, tomorrow = (ludotheque.load("ark", puzzle=number) for number in (20270101, 20270102))
    assert today.start(1) == today.start(2)
    assert today.start(1).position() == ludotheque.load("ark").start(20270101).position()
    assert today.start(1).position() != tomorrow.start(1).position()


def test_a_position_is_the_sixty_ids_row_by_row():
    game = ludotheque.load("ark", mode="both")
    start = game.start(3)
    ids = start.position().split()
    assert tuple(ids) == start.view(0).grid and sorted(ids) == sorted(CARDS)
    rows = [ids[row : row + 6] for row in range(0, 60, 6)]
    for gap, end in ((" ", " "), (" ", " / "), (",", "\r\n"), ("\t", "\n"), ("; ", "\n")):
        assert game.position("\ufeff" + end.join(gap.join(row) for row in rows).upper() + end) == start


@pytest.mark.parametrize(
    ("ids", "message"),
    [
        ([], "has 0, and lacks “locust”"),
        (list(CARDS)[:-1], "has 59, and lacks “elephant”"),
        ([*CARDS, "lion"], "“lion” is in the position twice"),
        (["unicorn", *list(CARDS)[1:]], "no card “unicorn”"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(ids, message):
    with pytest.raises(ludotheque.Error, match=message):
        ludotheque.load("ark").position(" ".join(ids))


@pytest.mark.parametrize("cards", [59, 61])
def test_a_deck_must_fill_the_grid(cards):
    with pytest.raises(ludotheque.Error, match=f"60 places.*has {cards} cards"):
        ludotheque.load("ark", deck=lookalikes(lion=10, parrot=cards - 10))


def test_a_deck_without_any_conflict_has_nothing_to_solve():
    with pytest.raises(ludotheque.Error, match="no shuffle gives a conflict"):
        ludotheque.load("ark", deck=lookalikes(zebra=60)).start(1)


def test_the_encounter_table_in_use_decides():
    assert not staged("rows", options={"encounters": peaceful_table()}, a1="lion", b1="zebra").conflicts


def test_a_thousand_games_end_with_every_card_in_one_place_after_every_move():
    games, deck = [ludotheque.load("ark", mode=mode, swaps=40) for mode in MODES], sorted(CARDS)
    for seed in range(1000):
        for swaps, (_, _, state) in enumerate(random_turns(games[seed % 3].start(seed), random.Random(seed)), 1):
            assert sorted(state.position().split()) == deck and swaps <= 40
        assert state.outcome.scores == (swaps,)


def test_each_swap_is_found_among_the_moves_as_itself_and_by_its_notation():
    state = ludotheque.load("ark").start(0)
    moves = state.moves()
    assert [moves.index(move) for move in moves] == list(range(1770))
    assert tuple(state.game.rules.parse(str(move)) for move in moves) == moves
    with pytest.raises(ValueError, match="not in tuple"):
        moves.index(moves[0], 1)
