"""The engine's network, and its training."""

import random
from itertools import islice

import numpy as np
import pytest

import ludotheque
from ludotheque.games.jungle.bots.plain_network import PlainNetwork
from ludotheque.games.jungle.engine import board, network
from ludotheque.games.jungle.engine.network import Network, evaluate, shipped
from ludotheque.games.jungle.engine.network_format import SCALE, rule_flags
from ludotheque.games.jungle.engine.worker import WORKER
from ludotheque.games.jungle.training.fitting import Learner
from ludotheque.games.jungle.training.rounds import self_play
from ludotheque.games.jungle.training.samples import SAMPLE, lessons_of, targets_of
from ludotheque.runtime.compiled import njit
from tests.support.engines import command, command_json
from tests.support.jungle import RULE_SETS, at, crowded, rule_set_id


@njit
def compiled_score(worker, mine, theirs, ply):
    return evaluate(worker, mine, theirs, ply)


def plain_score(net, mine, theirs, rules):
    armies = [list(army.to_bytes(8, "little")) for army in (mine, theirs)]
    phase = max(sum(square != board.OFF for army in armies for square in army) - 5, 0) // 3
    owed, ranks, total = int(rules & 3 > 0), range(8), 0
    for side, (own, other) in enumerate((armies, armies[::-1])):
        flags = [flag for flag in range(4) if rules >> flag & 1]
        sums = np.concatenate([net.features[0, ranks, own], net.features[1, ranks, other], net.flags[flags]]).sum(0)
        total += int(sums.astype(np.int64).clip(0, 255) ** 2 @ net.outputs[owed, phase, side])
    places = int(net.places[ranks, armies[0]].sum() - net.places[ranks, armies[1]].sum())
    score = total * SCALE // (255 * 255 * 64) + int(net.tempo[owed, phase]) + places
    return min(max(score, -network.MOST_SCORE), network.MOST_SCORE)


def score_of(state):
    armies = board.encode(state.facts.board, state.facts.turn)
    return plain_score(shipped(), *armies, rule_flags(state.game.rules))


@pytest.mark.parametrize("options", RULE_SETS, ids=rule_set_id)
def test_the_updated_sums_give_the_score_worked_out_afresh(options):
    game, rng, worker = ludotheque.load("jungle", **options), random.Random(0), np.zeros(1, WORKER)[0]
    rules = rule_flags(game.rules)
    shipped().install(worker, rules)
    for _ in range(60):
        facts = crowded(game, rng).facts
        armies = board.encode(facts.board, facts.turn)
        assert compiled_score(worker, *armies, rng.randrange(9)) == plain_score(shipped(), *armies, rules)


def test_the_shipped_network_is_small_and_knows_the_game():
    assert network.SHIPPED.stat().st_size < 2_000_000
    assert abs(score_of(ludotheque.load("jungle").start())) < 150
    ahead = "Ea3 Lg1 Ta1 Cb2 Df2 eg7 cf8 db8"
    assert score_of(at(ahead)) > SCALE and score_of(at(ahead, "b")) < -SCALE


def test_a_target_blends_the_scores_that_follow_up_to_a_slip_and_fades_with_the_wait():
    samples = np.zeros(4, SAMPLE)
    samples["score"], samples["last"] = [0, -20_000, 0, 20_000], [0, 1, 0, 1]
    assert targets_of(samples).tolist() == pytest.approx([0.89601, 0.0025, 0.10399, 0.9975], abs=1e-5)


def test_fitting_brings_the_integer_network_nearer_to_its_targets():
    rng = np.random.default_rng(0)
    learner = Learner(rng)
    samples = np.concatenate(list(islice(self_play(learner.network(), 50, rng), 40)))
    calm = samples["calm"] > 0

    def error():
        net = learner.network()
        scores = [plain_score(net, int(s["mine"]), int(s["theirs"]), int(s["rules"])) for s in samples[calm]]
        return np.mean((1 / (1 + np.exp(-np.array(scores) / SCALE)) - targets_of(samples)[calm]) ** 2)

    before = error()
    learner.fit(lessons_of(samples), 500_000)
    assert error() < before / 2


def test_the_command_trains_the_same_network_from_the_same_seed(tmp_path):
    for name, seed in (("a", 1), ("b", 1), ("c", 2)):
        sizes = ("--rounds", 2, "--positions", 500, "--nodes", 30, "--workers", 1)
        assert len(command_json("train", "jungle", tmp_path / name, *sizes, "--seed", seed)["errors"]) == 2
    first, again, other = (Network.read(tmp_path / name).features for name in "abc")
    assert (first == again).all() and (first != other).any()
    with pytest.raises(ludotheque.Error, match="cannot be written"):
        command("train", "jungle", tmp_path / "missing" / "network")


def test_a_learner_starts_as_the_network_that_it_is_given():
    learnt = Learner(np.random.default_rng(0), shipped()).network()
    assert all((part == given).all() for part, given in zip(learnt, shipped(), strict=True))


def test_the_command_goes_on_from_a_network_and_may_replace_it(tmp_path):
    file, sizes = tmp_path / "network", ("--rounds", 2, "--positions", 10_000, "--nodes", 30, "--workers", 1)
    shipped().write(file)
    command_json("train", "jungle", file, "--start", file, *sizes)
    assert 0 < abs(Network.read(file).features - shipped().features).max() < 10
    with pytest.raises(ludotheque.Error, match="cannot be read"):
        command("train", "jungle", tmp_path / "new", "--start", tmp_path / "missing")
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize("options", RULE_SETS, ids=rule_set_id)
def test_the_network_in_plain_python_gives_the_same_scores(options):
    game, rng = ludotheque.load("jungle", **options), random.Random(0)
    plain = PlainNetwork(rule_flags(game.rules))
    for state in [game.start(), *(crowded(game, rng) for _ in range(50))]:
        assert plain.evaluate(state.facts.board, state.facts.turn) == score_of(state)
