"""The coach's moments of a finished table, found in the bot workers and told as one seat saw them."""

from ludotheque.kit import moments
from ludotheque.table.history import History
from ludotheque.table.messages import MessageBuilder
from ludotheque.table.protocol import CoachMoment, CoachMoments, sentence
from ludotheque.table.workers import Workers

BATCH_DECISIONS = 10
"""Judged in one call, so that other questions get their turn."""


async def moments_of(workers: Workers, history: History, builder: MessageBuilder, seat: int) -> CoachMoments:
    played = [(move.seat, move.move) for move in history.played]
    made = await workers.analyse(moments.decisions, history.checkpoints[0], played, seat)
    found: list[moments.Moment] = []
    for start in range(0, len(made), BATCH_DECISIONS):
        found += await workers.analyse(moments.mistakes, made[start : start + BATCH_DECISIONS])
    told = [_told(history, builder, seat, moment) for moment in moments.costliest(found)]
    return {"judged": len(made), "moments": told}


def _told(history: History, builder: MessageBuilder, seat: int, moment: moments.Moment) -> CoachMoment:
    (entry,), mistake = history.entries(moment.ply, 1), moment.mistake
    frame = builder.frame(entry, live=False)
    frame["events"] = builder.events(entry.events, [seat])
    frame["views"] = {str(seat): {**frame["views"][str(seat)], "private": False}}
    return {
        "frame": frame,
        "played": {"moves": list(map(str, moment.played)), "reason": sentence(mistake.why_worse)},
        "better": {"moves": list(map(str, mistake.better)), "reason": sentence(mistake.why_better)},
    }
