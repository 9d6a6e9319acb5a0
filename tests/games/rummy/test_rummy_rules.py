"""The turn, the table, the deal and the score of Safari Rummy."""

import random

import pytest

import ludotheque
from ludotheque.bots.playing import turns
from ludotheque.games.animals.components.options import default_deck, write_deck
from ludotheque.games.rummy.bench import every_card
from tests.support.games import notations, play, random_turns

RUN = ("meld power", "lay jackal", "lay lion", "lay elephant", "done")


def position(text, **options):
    return ludotheque.load("rummy", **options).position(text)


def refused(state, move):
    with pytest.raises(ludotheque.IllegalMove) as refusal:
        state.play(move)
    return str(refusal.value)


def passed(state):
    """The state after a turn that draws a card and discards it."""
    card = state.facts.stock[-1]
    return play(state, "draw", f"discard {card}")


@pytest.mark.parametrize(("players", "deals"), [(2, 4), (3, 3), (4, 4)])
def test_the_deal(players, deals):
    game = ludotheque.load("rummy", players=players)
    view = game.start(1).view(0)
    assert game.options == {"players": players, "deals": deals, "melds": "one", "runs": "any"}
    assert (view.hand_sizes, len(view.discards), view.stock_size) == ((10,) * players, 1, 59 - 10 * players)
    assert view.to_move == (0,) and {str(move) for move in view.moves()} == {"draw", "take"}


def test_a_turn_is_one_draw_then_one_discard():
    state = position("lion hare / zebra okapi; discards owl; stock viper cobra")
    assert "First draw" in refused(state, "discard lion")
    state = state.play("draw")
    assert "already drawn" in refused(state, "take")
    assert notations(state) == {"discard lion", "discard hare", "discard viper"}
    view = state.play("discard viper").view(0)
    assert (view.to_move, view.discards[-2:], view.stock_size) == ((1,), ("owl", "viper"), 1)


def test_the_discard_just_taken_cannot_go_straight_back():
    state = position("lion hare / zebra okapi; discards owl").play("take")
    assert "just taken" in refused(state, "discard owl")
    assert "discard owl" in notations(passed(state.play("discard hare")).play("draw"))


def test_the_discard_just_taken_goes_back_if_it_is_the_only_card():
    state = play(position("jackal lion elephant / zebra; discards hare", deals=1), "take", *RUN)
    assert state.play("discard hare").outcome.winners == (0,)


def test_one_new_meld_a_turn_unless_any():
    text = "jackal lion elephant jerboa hare zebra okapi / wild-ass; drawn"
    assert "meld power" in notations(play(position(text, melds="any"), *RUN))
    state = play(position(text), *RUN)
    assert "Only one new meld" in refused(state, "meld power")
    assert "meld power" in notations(passed(state.play("discard okapi")).play("draw"))


def test_anyones_run_is_extended_at_either_end_once_one_has_melded():
    state = position("jackal lion elephant jerboa eagle okapi / wild-ass; meld 1 power hare zebra viper; drawn")
    assert "Lay a meld of your own" in refused(state, "add eagle 1 high")
    state = play(state, *RUN)
    assert "needs a card with 1 star" in refused(state, "add eagle 1 low")
    assert "no meld number 3" in refused(state, "add eagle 3 low")
    state = play(state, "add eagle 1 high", "add jerboa 1 low")
    assert state.view(None).melds[0] == ("power", 1, ("jerboa", "hare", "zebra", "viper", "eagle"))


def test_a_run_does_not_wrap_round():
    state = position(
        "jerboa giraffe crocodile / okapi; meld 0 power jackal lion elephant; meld 0 power snail hare zebra; drawn"
    )
    for card in ("jerboa", "crocodile"):
        assert "Nothing comes after" in refused(state, f"add {card} 1 high")
    for card in ("giraffe", "crocodile"):
        assert "Nothing comes before" in refused(state, f"add {card} 2 low")


@pytest.mark.parametrize(
    "meld", ["square lion hyena leopard cheetah", "scorpion meerkat fennec baboon owl", "diet gazelle ostrich fennec"]
)
def test_squares_and_diet_runs_are_never_extended(meld):
    state = position(f"python monitor snail crocodile / okapi; meld 0 {meld}; drawn")
    assert not [move for move in state.moves() if move.verb == "add"]
    assert "Only power runs grow" in refused(state, "add python 1 high")


def test_a_joker_extends_only_a_run_that_has_none():
    state = position("crocodile scorpion hare / okapi; meld 0 power zebra viper jackal; drawn")
    assert {"add scorpion 1 low", "add scorpion 1 high"} <= notations(state)
    assert "only one joker" in refused(state.play("add scorpion 1 low"), "add crocodile 1 high")


def test_a_jokers_place_is_fixed():
    state = position("lion zebra hare / okapi; meld 0 power crocodile viper jackal; drawn")
    assert {move for move in notations(state) if not move.startswith("discard")} == {
        "swap zebra crocodile",
        "add hare 1 low",
        "add lion 1 high",
    }


@pytest.mark.parametrize(
    ("meld", "fits", "misfits"),
    [
        ("power jackal crocodile elephant", "lion", "caracal"),
        ("diet lion crocodile baboon", "owl", "ostrich"),
        ("diet crocodile owl baboon", "aardvark", "zebra"),
        ("square elephant giraffe buffalo crocodile", "hippopotamus", "dromedary"),
        ("scorpion meerkat fennec owl crocodile", "monitor", "cobra"),
    ],
)
def test_a_joker_is_taken_with_a_card_that_keeps_the_meld_valid(meld, fits, misfits):
    table = f"{fits} {misfits} scorpion / okapi; meld 1 {meld}; drawn"
    assert "Lay a meld of your own" in refused(position(table), f"swap {fits} crocodile")
    state = position(f"{table}; meld 0 power snail hare impala")
    assert "does not go there" in refused(state, f"swap {misfits} crocodile")
    assert "the other joker" in refused(state, "swap scorpion crocodile")
    assert "not a joker on the table" in refused(state, f"swap {fits} hare")
    assert state.moves(1) == ()
    view = state.play(f"swap {fits} crocodile").view(0)
    assert set(view.hand) == {misfits, "scorpion", "crocodile"}
    assert set(view.melds[0].cards) == {fits, *meld.split()[1:]} - {"crocodile"}


def test_added_and_swapped_cards_keep_a_runs_territory():
    text = "frog cobra python cheetah / okapi; meld 0 power golden-cat crocodile buffalo; drawn"
    near, far = {"add frog 1 low", "swap python crocodile"}, {"add cobra 1 low", "swap cheetah crocodile"}
    assert near | far <= notations(position(text))
    assert notations(position(text, runs="territory")) & (near | far) == near


@pytest.mark.parametrize(
    ("extra", "moves"), [("", ()), ("hare", ("discard hare",)), ("viper", ("add viper 1 low",))], ids=str
)
def test_the_first_with_no_cards_wins_the_deal_with_or_without_a_discard(extra, moves):
    text = f"jackal lion elephant {extra} / zebra crocodile scorpion / okapi owl; drawn"
    outcome = play(position(text, players=3, deals=1), *RUN, *moves).outcome
    assert outcome == ludotheque.Outcome((0,), "lowest", (0, 11, 2))


def test_the_first_player_moves_on_and_the_sheet_adds_up():
    state, firsts = ludotheque.load("rummy", players=3, deals=5).start(3), [0]
    for _, _, state in random_turns(state, random.Random(3)):  # noqa: B020
        if any(event.kind == "deal" for event in state.events):
            view = state.view(None)
            assert (view.melds, view.known, view.hand_sizes, view.turns) == ((), ((),) * 3, (10,) * 3, 0)
            firsts += state.to_move
    sheet, scores = state.view(None).sheet, state.outcome.scores
    assert firsts == [0, 1, 2, 0, 1] and len(sheet) == 5
    assert scores == tuple(map(sum, zip(*(score.points for score in sheet), strict=True)))
    assert [scores[seat] for seat in state.outcome.winners] == [min(scores)] * scores.count(min(scores))


def test_an_empty_stock_is_remade_from_all_the_discards_but_the_top():
    state = position("lion hare / zebra okapi; stock viper").play("draw")
    assert state.view(0).stock_size == 0
    before, after = state.facts.discards, state.play("discard hare")
    assert after.facts.discards == ("hare",)
    assert sorted(after.facts.stock) == sorted(before) and after.facts.stock not in (before, before[::-1])
    assert [(event.kind, event.reveals) for event in after.events] == [("discard", False), ("refill", True)]


def test_the_deal_ends_when_the_stock_runs_out_a_third_time():
    state = ludotheque.load("rummy", deals=1).start(5)
    hands = state.facts.hands
    for _ in range(3 * 39):
        state = passed(state)
    (score,) = state.view(None).sheet
    assert (score.reason, score.winner, state.outcome.truncated) == ("stock", None, False)
    assert score.points == tuple(10 + 4 * len({"crocodile", "scorpion"} & set(hand)) for hand in hands)


def test_the_deal_ends_when_the_stock_cannot_be_remade():
    deck = write_deck(default_deck()[:22])
    ids = [card["id"] for card in deck]
    text = f"{' '.join(ids[:9])} / {' '.join(ids[9:19])}; discards {' '.join(ids[19:])}"
    state = position(text, deck=deck, deals=1)
    assert notations(state) == {"take"} and "stock is empty" in refused(state, "draw")
    spent = state.facts._replace(discards=state.facts.discards[-1:])
    state = play(ludotheque.State(state.game, spent, None), "take", f"discard {ids[0]}")
    assert state.view(None).sheet[0].reason == "stock"


def test_the_deal_ends_after_200_turns_and_ties_are_shared():
    state = position("lion hare / zebra okapi; discards owl", deals=1)
    for _ in range(200):
        hand = state.facts.hands[state.to_move[0]]
        state = play(state, "take", f"discard {hand[0]}")
    assert state.outcome == ludotheque.Outcome((0, 1), "lowest", (2, 2), truncated=True)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_deck_too_small_is_refused_and_the_smallest_plays(players):
    needed = 10 * players + 2
    with pytest.raises(ludotheque.Error, match=f"at least {needed} cards, and this deck has {needed - 1}"):
        ludotheque.load("rummy", players=players, deck=write_deck(default_deck()[: needed - 1]))
    game = ludotheque.load("rummy", players=players, deck=write_deck(default_deck()[:needed]))
    bots = [ludotheque.bot(level, 1, work=2) for level in ("hard", "medium", "easy", "random")]
    *_, (_, _, last) = turns(game.start(1), bots)
    assert len(last.view(None).sheet) == game.options["deals"]


def test_no_rule_depends_on_an_id():
    """With the ids handed round, so that the Crocodile and the Scorpion bear others', the same game is played."""
    deck = default_deck()
    renamed = {card.id: deck[(at + 7) % len(deck)].id for at, card in enumerate(deck)}
    twin = ludotheque.load("rummy", deck=write_deck([card._replace(id=renamed[card.id]) for card in deck])).start(4)

    def translated(move):
        return move._replace(cards=tuple(renamed[card] for card in move.cards))

    for _, move, state in random_turns(ludotheque.load("rummy").start(4), random.Random(4)):
        twin = twin.play(translated(move))
        assert twin.moves() == tuple(map(translated, state.moves()))
    assert twin.outcome == state.outcome


def test_in_a_thousand_games_every_card_is_in_one_place_and_the_game_ends():
    """Single deals, under every player count and option. `ludotheque bench rummy.cards` plays whole games."""
    deck = sorted(card.id for card in default_deck())
    for seed in range(1000):
        options = {"melds": ("one", "any")[seed % 2], "runs": "any" if seed % 5 else "territory"}
        state = ludotheque.load("rummy", players=2 + seed % 3, deals=1, **options).start(seed)
        rng = random.Random(seed)
        while state.outcome is None:
            state = state.play(rng.choice(state.moves()))
            assert every_card(state.facts) == deck
            assert state.facts.turns <= 200


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "2 hands"),
        ("lion / hare / zebra", "has 3"),
        ("lion / unicorn", "no card “unicorn”"),
        ("lion / hare; discards lion", "“lion” twice"),
        ("lion / hare; turn 1; turn 0", "“turn” twice"),
        ("lion / ", "seat 1 is empty"),
        ("lion / hare; pot zebra", "no field “pot zebra”"),
        ("lion / hare; drawn no", "no field “drawn no”"),
        ("lion / hare; turn 2", "from 0 to 1"),
        ("lion / hare; turns", "from 0 to 199"),
        ("lion / hare; refills 3", "from 0 to 2"),
        ("lion / hare; meld power snail gazelle zebra", "its seat"),
        ("lion / hare; meld 0 power snail zebra gazelle", "not a power run"),
        ("lion / hare; meld 0 square", "not a square"),
        ("lion owl oryx okapi cobra viper eagle frog / hare; meld 0 power snail gazelle zebra", "no more than 7"),
    ],
)
def test_a_bad_position_names_its_fault(text, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        position(text)


def test_a_position_may_take_several_lines_in_any_case():
    assert position("\ufeffLion Hare / Zebra\r\n\r\nDiscards Owl\r\nturn 1\r\n") == position(
        "lion hare / zebra; discards owl; turn 1"
    )


@pytest.mark.parametrize("move", ["lay", "lay lion lion", "add lion 0 low", "add lion 1", "meld", "discard unicorn"])
def test_malformed_moves(move):
    with pytest.raises(ludotheque.MalformedMove):
        position("lion / hare; drawn").play(move)


def test_with_no_stock_nobody_is_told_to_draw():
    state = position("lion hare / okapi; stock; discards owl")
    assert {refused(state, move) for move in ("draw", "discard lion", "done")} == {
        "The stock is empty: take the top discard."
    }


def test_a_meld_that_never_grows_says_so_even_to_a_player_who_has_laid_none():
    state = position("lion hare / okapi; drawn; meld 1 diet impala ostrich fennec; meld 1 power snail gazelle aardvark")
    assert refused(state, "add lion 1 high") == "Nothing can be added to a diet run. Only power runs grow."
    assert refused(state, "add lion 2 high") == "Lay a meld of your own before you add to a run."


def test_cards_offered_after_the_turn_s_meld_are_not_said_to_be_worth_keeping():
    state = play(position("jackal lion elephant hare python / okapi; drawn"), *RUN)
    assert refused(state, "lay hare python") == "Only one new meld in a turn. You have already laid yours."
