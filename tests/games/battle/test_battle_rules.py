"""The Great Battle, rule by rule. Piles end with spare cards where a player must stay in the game."""

import pytest

import ludotheque
from ludotheque.games.animals.components.options import default_deck, default_encounters, write_deck, write_encounters
from ludotheque.kit.registry import presenter_of

IDS = [card.id for card in default_deck()]


def position(text, seed=0, **options):
    return ludotheque.load("battle", players=text.count("/") + 1, **options).position(text, seed)


def reveal(state, times=1):
    for _ in range(times):
        for seat in state.to_move:
            state = state.play("flip", seat)
    return state


def piles(state):
    return [[IDS[card] for card in pile] for pile in state.facts.piles]


def sizes(state):
    return state.view(None).pile_sizes


def kinds(state):
    return [event.kind for event in state.events if event.kind not in ("face_down", "flip", "reveal")]


def gone(state):
    return {IDS[card] for card in state.facts.gone.cards}


def pot(state, place=0):
    return {IDS[card] for card in state.facts.battles[place].pot.cards}


def told(state):
    return [str(line) for line in map(presenter_of(state.game).narrate, state.events) if line][-1]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_card_is_dealt_and_everyone_flips_at_once(players):
    state = ludotheque.load("battle", players=players).start(seed=1)
    assert sizes(state) == (60 // players,) * players
    assert state.to_move == tuple(range(players))
    assert {state.moves(seat) for seat in state.to_move} == {("flip",)}
    assert piles(state) != piles(state.game.start(seed=2))


def test_an_uneven_deck_favours_the_first_seats():
    deck = write_deck(default_deck()[:10])
    assert sizes(ludotheque.load("battle", players=4, deck=deck).start(seed=1)) == (3, 3, 2, 2)
    with pytest.raises(ludotheque.Error, match="at least 4 cards, and the deck has 3"):
        ludotheque.load("battle", players=4, deck=deck[:3])


def test_a_reveal_is_resolved_when_the_last_card_is_up_in_whatever_order():
    start = position("lion hare / zebra okapi / parrot oryx")
    waiting = start.play("flip", 2).play("flip", 0)
    assert waiting.to_move == (1,) and waiting.view(1).face_up == ("lion", None, "parrot")
    assert waiting.play("flip") == reveal(start)


def test_the_lion_takes_the_zebra_and_the_parrot_goes_back():
    state = reveal(position("lion hare / zebra okapi / parrot oryx"))
    assert piles(state)[0][0] == "hare" and set(piles(state)[0][1:]) == {"lion", "zebra"}
    assert piles(state)[1:] == [["okapi"], ["oryx", "parrot"]]
    assert told(state) == "Player 1: the lion (3 red crowns) takes the zebra (3 stars) in the savanna!"


def test_zebra_and_giraffe_leave_the_game():
    state = reveal(position("zebra hare / giraffe lion"))
    assert piles(state) == [["hare"], ["lion"]] and gone(state) == {"zebra", "giraffe"}


def test_the_lion_prevents_the_battle_of_jackal_and_caracal():
    state = reveal(position("lion hare / jackal okapi / caracal oryx"))
    assert sizes(state) == (4, 1, 1) and "prevents a battle" in told(state)


@pytest.mark.parametrize(
    ("cards", "fighters", "back"),
    [
        (("lion", "elephant"), (0, 1), ()),
        (("jackal", "caracal", "zebra"), (0, 1), (2,)),
        (("locust", "viper", "mongoose"), (1, 2), (0,)),
        (("lion", "elephant", "giraffe", "hare"), (0, 1, 2), (3,)),
        (("hare", "lion", "hyena", "cheetah"), (1, 2, 3), (0,)),
    ],
)
def test_equals_battle_and_the_others_take_their_card_back(cards, fighters, back):
    spares = ("okapi oryx", "gorilla snail", "parrot jerboa", "impala vervet")
    state = reveal(position(" / ".join(f"{card} {spare}" for card, spare in zip(cards, spares, strict=False))))
    assert state.to_move == fighters and pot(state) == {cards[seat] for seat in fighters}
    assert [piles(state)[seat][-1] for seat in back] == [cards[seat] for seat in back]


def test_two_encounters_are_resolved_separately():
    state = reveal(position("lion hare / zebra oryx / parrot snail / okapi jerboa"))
    assert sizes(state) == (3, 1, 1, 1) and gone(state) == {"parrot", "okapi"}


def test_of_two_encounters_the_battle_is_resolved_last():
    state = reveal(position("lion hare oryx / hyena impala vervet / golden-cat snail / parrot jerboa"))
    assert kinds(state) == ["take", "battle"] and sizes(state) == (2, 2, 3, 1) and state.to_move == (0, 1)


def test_an_encounter_links_cards_through_a_third():
    state = reveal(position("viper hare / locust oryx / giraffe snail"))
    assert sizes(state) == (4, 1, 1)
    assert "takes the desert locust (1 star) in the desert, and collects the rest" in told(state)


def test_only_the_contender_of_highest_power_takes_the_cards():
    assert sizes(reveal(position("viper hare / locust oryx / lion snail"))) == (1, 1, 4)


def test_a_scorpion_eater_takes_the_scorpion_where_another_would_battle():
    assert sizes(reveal(position("scorpion hare oryx / meerkat impala vervet"))) == (2, 4)
    assert kinds(reveal(position("scorpion hare oryx / viper impala vervet"))) == ["battle"]


def test_when_every_attacker_loses_to_someone_they_all_contend():
    table = write_encounters(default_encounters())
    table[0]["3 red crowns"], table[5]["1 star"] = "wins", "loses"
    assert sizes(reveal(position("locust hare / jackal oryx / lion snail", encounters=table))) == (1, 1, 4)


def test_won_cards_are_shuffled_under_the_pile():
    orders = {tuple(piles(reveal(position("lion hare / zebra okapi", seed)))[0]) for seed in range(20)}
    assert orders == {("hare", "lion", "zebra"), ("hare", "zebra", "lion")}


def test_a_battle_adds_a_card_face_down_and_is_won_by_the_next():
    state = reveal(position("lion okapi jackal snail / elephant gorilla hare parrot"))
    assert state.play("flip", 1).view(0).battles[0].pot == (("lion", "elephant"), 1)
    state = reveal(state)
    assert set(piles(state)[0][1:]) == {"lion", "okapi", "jackal", "elephant", "gorilla", "hare"}
    assert piles(state)[1] == ["parrot"] and state.facts.battles == ()


def test_fighters_turn_up_single_cards_until_something_happens():
    state = reveal(position("lion okapi parrot zebra jackal / elephant gorilla oryx giraffe hare"), 2)
    assert kinds(state) == ["apart", "again"]
    assert piles(state) == [["zebra", "jackal", "parrot"], ["giraffe", "hare", "oryx"]]
    state = reveal(state)
    assert kinds(state) == ["peace", "again"] and gone(state) == {"zebra", "giraffe"} and len(pot(state)) == 4
    assert sizes(reveal(state)) == (7, 1)


def test_a_new_battle_adds_to_the_same_pot():
    state = reveal(position("lion okapi jackal snail hare impala / elephant gorilla caracal parrot cheetah oryx"), 2)
    assert len(pot(state)) == 6 and "Another battle" in told(state)
    assert sizes(reveal(state)) == (1, 11)


def test_a_fighter_whose_card_is_apart_gets_it_back_and_loses_the_pot():
    state = reveal(position("lion okapi jackal / hyena gorilla hare / cheetah snail parrot"), 2)
    assert sizes(state) == (8, 0, 1) and piles(state)[2] == ["parrot"]


def test_a_fighter_who_is_not_in_the_new_battle_drops_out_of_it():
    state = reveal(position("lion okapi jackal oryx impala / hyena gorilla hare / cheetah snail caracal zebra frog"), 2)
    assert state.to_move == (0, 2) and piles(state)[1] == ["hare"] and len(pot(state)) == 8


def test_within_a_battle_all_cards_that_met_form_one_encounter():
    text = "lion hare jackal / hyena oryx gazelle / cheetah snail parrot / python jerboa okapi"
    assert sizes(reveal(position(text), 2)) == (12, 0, 0, 0)


def test_the_battle_of_the_lowest_seat_is_fought_first():
    state = reveal(position("jackal okapi hare / lion gorilla cobra / cheetah parrot locust / caracal jerboa eagle"))
    assert kinds(state) == ["two_battles"] and state.to_move == (0, 3)
    assert (pot(state), pot(state, 1)) == ({"jackal", "caracal"}, {"lion", "cheetah"})


def test_the_winners_of_two_battles_battle_for_both_pots():
    text = (
        "lion okapi baboon snail hyena / cheetah gorilla hare frog / "
        "jackal parrot cobra oryx zebra / caracal jerboa locust impala"
    )
    state = reveal(position(text), 2)
    assert state.to_move == (2, 3) and state.facts.battles[1].fighters == (0,) and sizes(state) == (2, 1, 4, 3)
    state = reveal(state)
    assert kinds(state) == ["take", "final_battle"] and state.to_move == (0, 2) and len(pot(state)) == 12
    assert sizes(reveal(state)) == (16, 1, 0, 1)


def test_battling_pairs_that_share_a_card_make_one_battle():
    state = reveal(position("lion hare oryx / elephant impala vervet / giraffe snail frog / parrot jerboa"))
    assert state.to_move == (0, 1, 2) and len(state.facts.battles) == 1


def test_a_battle_of_four_can_split_in_two_and_keeps_its_pot():
    text = (
        "lion hare jackal zebra impala / hyena oryx caracal vervet frog / "
        "cheetah snail viper gazelle owl / python jerboa cobra okapi otter"
    )
    state = reveal(position(text), 2)
    assert [(battle.fighters, battle.pot.size) for battle in state.view(0).battles] == [((0, 1), 10), ((2, 3), 2)]


def test_a_short_fighter_leaves_and_the_opponent_gets_their_cards():
    state = reveal(position("lion hare / elephant okapi oryx / parrot snail"))
    assert kinds(state) == ["apart", "battle", "short", "pot_won"]
    assert sizes(state) == (0, 5, 2) and state.to_move == (1, 2)


def test_a_short_fighters_cards_stay_in_the_pot_while_others_fight_on():
    state = reveal(position("lion hare / hyena okapi oryx / cheetah snail parrot"))
    assert state.to_move == (1, 2) and pot(state) == {"lion", "hare", "hyena", "cheetah"}


def test_one_card_is_enough_to_go_on_with_a_battle():
    assert reveal(position("lion okapi zebra hare / hyena snail giraffe oryx"), 2).to_move == (0, 1)
    assert sizes(reveal(position("lion okapi zebra / hyena snail giraffe oryx"), 2)) == (0, 5)


def test_when_all_are_short_the_one_with_most_cards_takes_the_pot():
    outcome = reveal(position("lion / elephant hare")).outcome
    assert (outcome.winners, outcome.reason, outcome.scores, outcome.truncated) == ((1,), "all_cards", (0, 3), False)


def test_when_all_are_equally_short_they_go_out_with_the_pot():
    state = reveal(position("lion hare / elephant oryx / parrot"))
    assert gone(state) == {"lion", "hare", "elephant", "oryx"} and state.outcome.winners == (2,)
    assert state.view(0).gone == (("lion", "elephant"), 2)


@pytest.mark.parametrize(
    ("text", "reveals", "expected"),
    [
        ("lion / cheetah / jackal okapi hyena / caracal snail zebra oryx", 2, (0, 0, 8, 1)),
        ("lion okapi hyena / cheetah snail zebra oryx / jackal / caracal", 2, (8, 1, 0, 0)),
        ("lion / cheetah / jackal / caracal", 1, (0, 0, 0, 0)),
    ],
)
def test_the_pot_of_a_battle_without_a_winner_goes_with_the_others(text, reveals, expected):
    state = reveal(position(text), reveals)
    assert sizes(state) == expected and state.facts.battles == ()


def test_a_winner_can_be_short_for_the_last_battle():
    state = reveal(position("lion okapi hyena / cheetah snail zebra / jackal hare oryx / caracal"), 2)
    assert kinds(state) == ["take", "second_battle", "short", "final_battle", "short", "pot_won", "out"]
    assert sizes(state) == (0, 0, 10, 0)


def test_the_last_player_with_cards_wins_and_nobody_left_is_a_draw():
    assert reveal(position("zebra hare / giraffe")).outcome.winners == (0,)
    outcome = reveal(position("zebra / giraffe")).outcome
    assert (outcome.winners, outcome.reason) == ((), "nobody_left")


@pytest.mark.parametrize(
    ("text", "winners"), [("parrot okapi / oryx", (0,)), ("parrot / oryx", (0, 1)), ("parrot / oryx jerboa / ", (1,))]
)
def test_when_no_animals_can_meet_the_largest_pile_wins(text, winners):
    outcome = reveal(position(text)).outcome
    assert (outcome.winners, outcome.reason, outcome.truncated) == (winners, "stalled", False)


def test_a_battle_in_which_no_animals_can_meet_goes_to_the_largest_pile():
    assert sizes(reveal(position("lion hare parrot okapi / hyena zebra oryx"), 2)) == (6, 1)
    tied = reveal(position("lion hare parrot / hyena zebra oryx"), 2)
    assert gone(tied) == {"lion", "hare", "hyena", "zebra"} and sizes(tied) == (1, 1) and tied.outcome is None


def test_piles_that_keep_missing_each_other_are_shuffled():
    state = reveal(position("parrot jerboa / oryx okapi wild-ass gorilla"), 3)
    assert kinds(state) == ["apart"] and state.facts.idle == 3
    state = reveal(state)
    assert kinds(state) == ["apart", "shuffle"] and state.facts.idle == 0
    assert len({tuple(piles(reveal(position("parrot jerboa / oryx okapi", seed), 2))[0]) for seed in range(20)}) == 2


def test_any_meeting_starts_the_count_of_misses_again():
    assert reveal(position("parrot zebra lion / oryx giraffe hare"), 2).facts.idle == 0


def test_after_the_last_reveal_the_largest_pile_wins():
    outcome = reveal(position("lion hare / zebra okapi oryx", reveals=1)).outcome
    assert (outcome.winners, outcome.reason, outcome.scores, outcome.truncated) == ((0,), "reveals", (3, 2), True)
    assert reveal(position("zebra hare / giraffe lion", reveals=1)).outcome.winners == (0, 1)
    assert not reveal(position("lion / zebra", reveals=1)).outcome.truncated


def test_a_battle_is_finished_after_the_last_reveal():
    state = reveal(position("lion okapi hare snail / elephant gorilla jackal parrot", reveals=1))
    assert state.outcome is None
    assert reveal(state).outcome.scores == (1, 7)


def test_the_limits_on_reveals():
    assert ludotheque.load("battle").options["reveals"] == 1000
    assert ludotheque.load("battle", preset="short").options["reveals"] == 30


def test_whoever_cannot_flip_is_told_why():
    state = reveal(position("lion hare oryx / hyena impala vervet / parrot / ")).play("flip", 0)
    for seat, reason in ((0, "Your card is up"), (2, "This battle is not yours"), (3, "no cards left")):
        with pytest.raises(ludotheque.IllegalMove, match=reason):
            state.play("flip", seat)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("lion hare", "each of the 2 players.*has 1"),
        ("lion / hare / oryx", "has 3"),
        ("lion / unicorn", "no card whose id is “unicorn”"),
        ("lion / LION", "“lion” is in the position twice"),
        (" / ", "no card"),
    ],
)
def test_a_faulty_position_is_refused(text, fault):
    with pytest.raises(ludotheque.Error, match=fault):
        ludotheque.load("battle").position(text)


def test_a_game_from_a_position_replays():
    state = reveal(position("Lion, Hare/zebra okapi", seed=5))
    assert ludotheque.replay(state.record()) == state and sizes(state) == (3, 1)
