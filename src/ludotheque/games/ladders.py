"""Measuring that each of a game's steps of strength beats the one below."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from ludotheque.bots.duels import duel
from ludotheque.games.discovery import load
from ludotheque.games.figures import Figure
from ludotheque.games.levels import bot, ladder_of, prepare


def steps(game_id: str, games: int, work: int, quick: bool) -> Iterator[Figure]:
    """From easy up, under the default rules. No bot gets more than `work` for a move."""
    game = load(game_id)
    prepare(game_id, "hard")
    for weaker, stronger in pairwise(ladder_of(game_id)[1:]):
        first, second = (partial(bot, level, work=200 if quick else work) for level in (stronger, weaker))
        result = duel(game.start(0), first, second, 2 if quick else games)
        title = f"{game.rules.say('title')}: {stronger} against {weaker}"
        yield Figure(title, result.share, "%", "above 50", result.share - result.margin > 50, str(result))
