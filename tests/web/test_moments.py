"""The coach's moments of a finished table."""

import random

import ludotheque
from ludotheque.kit import Budget, moments
from ludotheque.kit.hints import Mistake, hint
from tests.support.games import random_game
from tests.support.visitor import refused


def hinted(state):
    return state.play(hint(state.view(0), Budget(work=2)).moves[0])


def near_peace():
    """An Ark that one swap would solve, and that swap."""
    state = ludotheque.load("ark").start(1)
    while not (after := hinted(state)).outcome:
        state = after
    return state, after.record()["moves"][-1][1]


def test_a_missed_peace_is_shown_on_the_grid_as_it_stood(host):
    state, _ = near_peace()
    idle = next(str(swap) for swap in state.moves() if state.play(swap).conflicts == state.conflicts)
    table = host.upload(state.play(idle).record()).json()["id"]
    host.post(table, "resign", seat=0)
    (moment,) = host.post(table, "moments", seat=0).json()["moments"]
    assert moment["frame"]["ply"] == len(state.record()["moves"])
    assert " ".join(moment["frame"]["scene"]["grid"]) == state.position()
    assert (moment["played"]["moves"], moment["played"]["reason"]["key"]) == ([idle], "ark.moment.same")
    assert state.play(*moment["better"]["moves"]).outcome and moment["better"]["reason"]["key"] == "ark.moment.peace"


def test_a_game_that_followed_the_hints_has_no_moment(host):
    state, last = near_peace()
    table = host.upload(record := state.play(last).record()).json()["id"]
    assert host.post(table, "moments", seat=0).json() == {"judged": len(record["moves"]), "moments": []}


def test_only_the_holder_of_a_seat_may_ask_and_only_after_the_game(host, guest):
    table = host.create("ark", "person")
    assert refused(host.post(table, "moments", seat=0)) == (409, "conflict")
    host.post(table, "resign", seat=0)
    assert guest.post(table, "moments", seat=0).status_code == 404
    host.invite(table, guest)
    assert refused(guest.post(table, "moments", seat=0)) == (403, "forbidden")
    assert host.post(table, "moments", seat=1).status_code == 400
    assert host.post(table, "moments", seat=0).json() == {"judged": 0, "moments": []}
    host.post(other := host.create("babylon", "person", "person"), "resign", seat=0)
    assert refused(host.post(other, "moments", seat=0)) == (404, "not_found")


def test_only_the_last_decisions_of_a_long_game_are_judged():
    states = random_game("ark", 1, 1)[:200]
    made = moments.decisions(states[0], states[-1].record()["moves"], 0)
    assert [decision.ply for decision in made] == list(range(199 - moments.MOST_DECISIONS, 199))
    assert made[-1].view == states[-2].view(0)


def test_a_long_decision_is_judged_whole_from_the_view_before_it():
    states = random_game("drakonia", 2, 1)[:300]
    made = moments.decisions(states[0], states[-1].record()["moves"], 1)
    cards = [decision for decision in made if decision.moves[0].verb == "play"]
    assert cards and all(decision.moves[-1].verb == "confirm" for decision in cards)
    assert all(decision.view == states[decision.ply].view(1) for decision in made)


def test_the_two_costliest_mistakes_come_in_the_order_of_play():
    losses = {1: (3, "a"), 2: (1, "b"), 3: (9, "c"), 4: (8, "c")}
    found = [moments.Moment(ply, (), Mistake(loss, [better], None, None)) for ply, (loss, better) in losses.items()]
    assert [moment.ply for moment in moments.costliest(random.Random(0).sample(found, 4))] == [1, 3]
