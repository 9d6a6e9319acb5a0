"""How the hard bot does against its release, and against a responder that is built to exploit it."""

from collections.abc import Callable, Iterator
from functools import partial

from ludotheque import bot, load
from ludotheque.bots.duels import duel, margin
from ludotheque.games.delta.bench.release import VARIABLE, ReleasedHard, against_release, release_source, started
from ludotheque.games.delta.bench.responder import Hard, Model, Responder
from ludotheque.games.delta.rules.game import Delta
from ludotheque.kit.benchmarks import Measurement

RELEASE_GAMES, LEAST_FROM_RELEASE = 400, 55
EQUAL_WORK = 2000
"""What hard can do in the time that the release's takes by default."""
RESPONDER_GAMES, MOST_FOR_RESPONDER = 100, 60
COPIES, SAMPLES, RESPONDER_WORK = 3, 20, 10_000
"""The responder's copies of hard, and the programmes that each lays. A copy of the release's lays only one."""
QUICK_WORK = 14
UNSET = f"set {VARIABLE} to a checkout of the release"


def release(quick: bool) -> Iterator[Measurement]:
    """The release's has its default work. The target is met only if ours took no more processor time."""
    title, target = "Delta: hard against its release", f"{LEAST_FROM_RELEASE} or more, in no more time"
    if (source := release_source()) is None:
        yield Measurement(title, 0, "games", target, note=UNSET)
        return
    games, work, their_work = (2, QUICK_WORK, QUICK_WORK) if quick else (RELEASE_GAMES, EQUAL_WORK, None)
    with started(source) as process:
        played = list(against_release(load(Delta.id), partial(bot, "hard", work=work), process, their_work, games))
    points, ours, theirs = map(sum, zip(*played, strict=True))
    share = 100 * points / games
    note = f"± {margin(points, games):.0f} over {games} games; {ours / games:.2f} and {theirs / games:.2f} s a game"
    yield Measurement(title, share, "%", target, share >= LEAST_FROM_RELEASE and ours <= theirs, note)


def responder(quick: bool) -> Iterator[Measurement]:
    """First against the release's hard, which shows that the responder can exploit a bot."""
    game, (games, work) = load(Delta.id), (2, QUICK_WORK) if quick else (RESPONDER_GAMES, None)
    title = "Delta: a responder against the release's hard"
    if (source := release_source()) is None:
        yield Measurement(title, 0, "games", note=UNSET)
    else:
        with started(source) as process:
            ours = partial(responder_to, partial(ReleasedHard, process, work), 1, work)
            points = sum(played.points for played in against_release(game, ours, process, work, games))
        yield Measurement(title, 100 * points / games, "%", note=f"± {margin(points, games):.0f} over {games} games")
    ours = partial(responder_to, partial(Hard, work), 1 if quick else SAMPLES, work)
    result = duel(game.start, ours, partial(bot, "hard", work=work), games)
    target, met = f"{MOST_FOR_RESPONDER} at most", result.share <= MOST_FOR_RESPONDER
    yield Measurement("Delta: a responder against hard", result.share, "%", target, met, str(result))


def responder_to(model: Callable[[int], Model], samples: int, work: int | None, seed: int) -> Responder:
    """No copy has the seed of a bot in the match."""
    copies = [model(1_000_000 + COPIES * seed + copy) for copy in range(COPIES)]
    return Responder(copies, samples, work or RESPONDER_WORK, seed)
