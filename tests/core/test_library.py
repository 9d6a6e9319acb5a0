"""The public names, beyond what the conformance suite asks of every game."""

import re
from pathlib import Path

import pytest

import ludotheque
from ludotheque.core.sentences import Bilingual, Player, say
from tests.support.games import play

ROOT = Path(__file__).parents[2]


def test_the_games_are_listed_in_order():
    assert ludotheque.game_ids() == ["babylon", "jungle", "delta", "drakonia", "battle", "rummy", "ark", "savanna"]


def test_options_may_be_given_as_text_and_a_preset_gives_way_to_them():
    game = ludotheque.load("jungle", preset="classic", capture=" Forced ", bank_captures="TRUE", players="2")
    assert game.options == {"players": 2, "capture": "forced", "elephant_takes_rat": False, "bank_captures": True}
    assert ludotheque.load("babylon", tiles="4, 4 4") == ludotheque.load("babylon", tiles=[4, 4, 4])


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("chess", {}, "no game called “chess”. The games are: babylon, jungle"),
        ("animals", {}, "no game called"),
        ("jungle", {"captur": "free"}, "no option “captur”. The options are: players, capture"),
        ("jungle", {"bank_captures": 1}, "one of: true, false"),
        ("jungle", {"players": 3}, "can only be 2"),
        ("jungle", {"preset": "modern"}, "one of: classic"),
        ("babylon", {"tiles": "3,0"}, "counts above zero"),
        ("rummy", {"players": 5}, "from 2 to 4"),
        ("rummy", {"deck": "no-such-deck.csv"}, "no-such-deck.csv.*cannot be read"),
    ],
)
def test_a_bad_option_names_its_cause(game, options, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        ludotheque.load(game, **options)


def test_states_compare_by_what_affects_later_play():
    start = ludotheque.load("babylon").start(seed=1)
    one, other = play(start, "1-2", "4-5"), play(ludotheque.load("babylon").start(seed=2), "4-5", "1-2")
    assert one == other and hash(one) == hash(other) and one.record() != other.record() and one.events != other.events
    assert ludotheque.load("jungle").start() != ludotheque.load("jungle", capture="free").start()


def test_the_seat_is_needed_when_several_are_awaited():
    state = ludotheque.load("battle").start(seed=1)
    with pytest.raises(ludotheque.Error, match="Seats 0 and 1 act at once"):
        state.moves()
    for seat in (2, -1, True, "0"):
        with pytest.raises(ludotheque.IllegalMove, match="no seat"):
            state.play("flip", seat)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda state: ludotheque.bot("expert"), "no bot level called “expert”"),
        (lambda state: ludotheque.bot("hard", seconds=0), "above zero"),
        (lambda state: ludotheque.bot("hard", work=1.5), "above zero"),
        (lambda state: ludotheque.bot("easy").choose(state), r"pass state.view\(seat\)"),
        (lambda state: ludotheque.bot("easy").choose(state.view(1)), "no move"),
    ],
)
def test_a_misused_bot_says_how(mistake, cause):
    with pytest.raises(ludotheque.Error, match=cause):
        mistake(ludotheque.load("babylon").start())


def test_sentences_agree_in_number_and_are_typeset():
    winners = [Player(0), Bilingual("the cat", "le chat"), 2.5]
    text = say("ending.wins", winners=winners, count=3)
    assert text.render("en") == "Player 1, the cat and 2.5 share the win!"
    assert text.render("fr") == "Joueur 1, le chat et 2,5 gagnent à égalité\u00a0!"
    assert say("ending.wins", winners=winners[1:2], count=1).render("fr") == "Le chat gagne\u00a0!"


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_of_the_docs_run(page):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    names = {}
    exec("\n".join(examples), names)
    assert names["state"].outcome is not None


def test_the_docs_list_every_public_name():
    manual = (ROOT / "docs" / "library.md").read_text(encoding="utf-8")
    assert [name for name in ludotheque.__all__ if not re.search(rf"`(ludotheque\.)?{name}\b", manual)] == []
