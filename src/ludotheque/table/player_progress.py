"""A player's progress in each game: their counts, the bots that they have beaten, and their next opponent."""

from collections import Counter
from collections.abc import Mapping, Sequence

from ludotheque.kit.levels import LADDER
from ludotheque.table.protocol import GameEntry, GameProgress
from ludotheque.table.ratings import RATED_GAMES, next_opponent
from ludotheque.table.results import Result
from ludotheque.table.storage import Storage


async def progress(storage: Storage, visitor: str, player: str, games: Sequence[GameEntry]) -> dict[str, GameProgress]:
    counted = await storage.run(storage.players.counted_results, visitor, player)
    rated = {result.game for result in counted if result.weight} & {game["id"] for game in games}
    latest = await storage.run(storage.players.latest_rated, player, rated, RATED_GAMES)
    return {game["id"]: _in_game(game, counted, latest.get(game["id"], ())) for game in games}


def _in_game(game: GameEntry, counted: Mapping[Result, int], latest: tuple[Result, ...]) -> GameProgress:
    verdicts, beaten, ladder = Counter[str](), set[str](), tuple(game["ladder"])
    for result, count in counted.items():
        if result.game == game["id"]:
            verdicts[result.verdict] += count
            beaten |= {level for level, verdict in result.opponents if verdict == "won" and result.weight == 1}
    return {
        "played": verdicts.total(),
        "won": verdicts["won"],
        "drawn": verdicts["drawn"],
        "lost": verdicts["lost"],
        "beaten": sorted(beaten, key=LADDER.index),
        "next": next_opponent(ladder, latest) if ladder else None,
    }
