"""Playing one game of a match, from its number alone."""

import random
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from ludotheque.bots.playing import tell
from ludotheque.core.errors import Error, IllegalMove
from ludotheque.core.game import Game
from ludotheque.core.sentences import quoted
from ludotheque.core.state import State
from ludotheque.kit.levels import Bot, ObservingBot, prepare, remembers
from ludotheque.lab import say
from ludotheque.lab.arena.schedule import Forfeit, Match, Result
from ludotheque.lab.arena.user_bots import Fault, UserBot, described
from ludotheque.lab.uci import PREFIX, UciEngine, dialect

_MOST_KEPT = 8
"""How many bots keep their process between games, in a large round robin."""


class PlayedGame(NamedTuple):
    result: Result
    moves: list[tuple[int, str]]


class MatchJob:
    """The job that plays a match's games, one for each number."""

    def __init__(self, match: Match, *, fallback: bool = False) -> None:
        self._fallback = fallback
        self._match, self._ready = match, False
        self._engines = any(name.startswith(PREFIX) for name in match.bots)
        self._kept: dict[int, UciEngine | UserBot] = {}
        """The bots that have a process, by their place in the match. The last to have played is last."""

    def __call__(self, number: int) -> PlayedGame:
        if not self._ready:
            self._check_bots()
        match, bots = self._match, self._match.seating(number)
        seed, rng = match.chance_of(number)
        state, seats = match.game_of(number).start(seed), range(len(bots))
        moves: list[tuple[int, str]] = []
        for move in dialect(match.game).opening(state, rng) if self._engines else ():
            moves.append((state.to_move[0], str(move)))
            state = state.play(move)
        seconds, counts, players, forfeit = [0.0 for _ in seats], [0 for _ in seats], [], None
        try:
            for seat in seats:
                own_seed = random.Random(f"{match.seed}/{number}/{seat}").getrandbits(64)
                players.append(self._seat(bots[seat], own_seed, state.game))
            users = {seat: player for seat, player in enumerate(players) if isinstance(player, UserBot)}
            levels = [(seat, player) for seat, player in enumerate(players) if isinstance(player, ObservingBot)]
            for seat, user in users.items():
                user.sit(state, seat)
            while state.outcome is None:
                seat, started = state.to_move[0], time.perf_counter()
                move = _move_of(players[seat], state, seat, moves)
                seconds[seat] += time.perf_counter() - started
                state = _after(state, move, seat)
                moves.append((seat, str(state.game.rules.parse(move)) if isinstance(move, str) else str(move)))
                counts[seat] += 1
                tell(levels, state)
                for user in users.values():
                    user.watch(state)
            for seat in users:
                users[seat].tell()
            winners = state.outcome.winners
        except Fault as fault:
            forfeit, winners = Forfeit(seat, *fault.args), tuple(other for other in seats if other != seat)
        for seat, player in enumerate(players):
            # An engine may keep its tables in spite of `ucinewgame`.
            if isinstance(player, UciEngine) and (match.budget.work or (forfeit and forfeit.seat == seat)):
                player.close()
        truncated, spent = bool(state.outcome and state.outcome.truncated), tuple(round(it, 6) for it in seconds)
        return PlayedGame(Result(number, bots, winners, tuple(counts), spent, truncated, forfeit), moves)

    def close(self) -> None:
        while self._kept:
            self._kept.popitem()[1].close()

    def _check_bots(self) -> None:
        """A bot that cannot even start on this machine stops the match, rather than lose the games played here."""
        for bot, name in enumerate(self._match.bots):
            try:
                self._seat(bot, 0, self._match.game)
            except Fault as fault:
                cause = say(f"fault.{fault.args[0]}", detail=fault.args[1])
                raise Error(say("arena.start", value=quoted(name), cause=cause)) from None
            except Error as error:
                if name.startswith(PREFIX):
                    raise Error(say("arena.engine", value=quoted(name), cause=error.text)) from None
                raise
        self._ready = True

    def _seat(self, bot: int, seed: int, game: Game) -> Bot | UciEngine | UserBot:
        match, name = self._match, self._match.bots[bot]
        if ":" not in name:
            if not self._fallback:
                prepare(match.game.id, name)
            kind = ObservingBot if remembers(match.game.id, name) else Bot
            return kind(name, seed, match.budgets.get(bot, match.budget), fallback=self._fallback)
        player: UciEngine | UserBot
        if bot in self._kept:
            player = self._kept.pop(bot)
        elif name.startswith(PREFIX):
            player = UciEngine(name.removeprefix(PREFIX), match.game, match.budget, match.timeout)
        else:
            player = UserBot(name, match, match.objects.get(bot))
        self._kept[bot] = player
        if len(self._kept) > max(_MOST_KEPT, match.game.players):
            self._kept.pop(next(iter(self._kept))).close()
        try:
            player.new_game() if isinstance(player, UciEngine) else player.new_game(seed, game)
        except Error as error:
            player.close()
            if self._ready:
                raise Fault("failed", str(error)) from None
            raise
        return player


def _move_of(player: Bot | UciEngine | UserBot, state: State, seat: int, moves: Sequence[tuple[int, str]]) -> Any:
    if isinstance(player, UserBot):
        return player.choose(state.view(seat))
    try:
        return player.choose(state.view(seat)) if isinstance(player, Bot) else player.best_move([m for _, m in moves])
    except Exception as error:
        raise (Fault("raised", described(error)) if isinstance(player, Bot) else Fault("failed", str(error))) from None


def _after(state: State, move: Any, seat: int) -> State:
    try:
        return state.play(move, seat)
    except IllegalMove as error:
        raise Fault("illegal", f"{quoted(str(move))} ({error})") from None
