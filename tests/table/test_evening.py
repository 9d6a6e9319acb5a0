"""Turns at a room's table are fair, whatever the games and whoever comes late."""

import asyncio
import random
import time
from collections import Counter
from dataclasses import replace
from unittest.mock import Mock

import pytest

from ludotheque.table.limits import Limits
from ludotheque.table.rooms import evening, joining, open_room
from ludotheque.table.rooms.open_room import OpenRoom
from ludotheque.table.rooms.room import Ending, Setup

EVERYONE = range(100)


def arrive(room):
    visitor = f"visitor {len(room.people)}"
    player = {"id": visitor, "name": "", "face": "cat", "settings": {}}
    return joining.with_player(joining.with_device(room, visitor, Limits()), visitor, player, Limits())


def play(room, seats):
    room = evening.start(room, Setup("any", seats), None, EVERYONE)
    return replace(room, games=(*room.games[:-1], replace(room.games[-1], ending=Ending("end", (0,)))))


@pytest.mark.parametrize("seed", range(20))
def test_nobody_plays_twice_while_another_watches_twice(seed):
    rng, room, watched = random.Random(seed), arrive(joining.new_room("host")), {0}
    for _ in range(30):
        if rng.random() < 0.3:
            watched.add(len(room.people))
            room = arrive(room)
        room = play(room, seats := rng.randint(1, 6))
        seated = set(room.games[-1].people)
        assert len(seated) == min(seats, len(room.people)) and len(room.games[-1].places) == seats
        assert watched <= seated or seated <= watched
        watched = set(range(len(room.people))) - seated


@pytest.mark.parametrize(("people", "seats"), [(2, 2), (3, 2), (5, 2), (4, 4), (7, 4), (6, 4)])
def test_games_and_first_seats_are_shared_out(people, seats):
    room = joining.new_room("host")
    for _ in range(people):
        room = arrive(room)
    for _ in range(4 * people):
        room = play(room, seats)
    played = Counter(person for game in room.games for person in game.people)
    first = Counter(game.people[0] for game in room.games)
    assert set(played.values()) == {4 * seats}
    assert len(first) == people and max(first.values()) - min(first.values()) <= 2


def test_a_device_that_has_gone_keeps_its_turn_for_half_an_hour(monkeypatch):
    async def scenario():
        room, page = OpenRoom("id", 0, arrive(joining.new_room("host"))), Mock(visitor="visitor 0")
        room.listen(page)
        room.forget(page)
        left, queues = time.monotonic(), []
        for minutes in (29, 31):
            monkeypatch.setattr(open_room, "time", Mock(monotonic=Mock(return_value=left + 60 * minutes)))
            queues.append(room.status("host")["queue"])
        return queues

    assert asyncio.run(scenario()) == [[0], []]
