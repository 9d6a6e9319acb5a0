"""A room in use: its present value, its lock, and the pages that listen to it."""

import asyncio
import time
from typing import Protocol

from ludotheque.table.rooms.messages import RoomMessages
from ludotheque.table.rooms.protocol import RoomMessage, RoomStatus
from ludotheque.table.rooms.room import Room

PRESENCE_SECONDS = 0.1
"""Devices that come or go within so long are told of in one message."""
RECENT_SECONDS = 1800
"""A phone that is put down goes to sleep. Its people are still given seats for so long."""
SECONDS_A_LISTENER = 0.003
"""After a message, the room waits so long for each listener, since telling them all holds up the moves."""


class RoomListener(Protocol):
    """A device's open page. `send` must not wait."""

    visitor: str

    def send(self, message: RoomMessage) -> None: ...


class OpenRoom:
    def __init__(self, room_id: str, revision: int, value: Room) -> None:
        self.id = room_id
        self.revision = revision
        self.value = value
        self.listeners: set[RoomListener] = set()
        self._screens: set[RoomListener] = set()
        self.lock = asyncio.Lock()
        self.used = time.monotonic()
        self._left_at: dict[str, float] = {}
        self._telling: asyncio.TimerHandle | None = None
        self._next_message = 0.0

    @property
    def present(self) -> set[int]:
        """The devices that have the room open."""
        visitors = {listener.visitor for listener in self.listeners}
        return {device.number for device in self.value.devices if device.visitor in visitors}

    @property
    def recent(self) -> set[int]:
        """Those too that had it open a short while ago."""
        since = time.monotonic() - RECENT_SECONDS
        lately = {device.number for device in self.value.devices if self._left_at.get(device.visitor, since) > since}
        return self.present | lately

    def messages(self) -> RoomMessages:
        return RoomMessages(self.id, self.revision, self.value, self.present, self.recent, screen=bool(self._screens))

    def status(self, visitor: str) -> RoomStatus:
        return self.messages().status(self.value.own_device(visitor))

    def listen(self, listener: RoomListener, *, screen: bool = False) -> None:
        if self.value.own_device(listener.visitor).number not in self.present or screen:
            self._tell_in(PRESENCE_SECONDS)
        if screen:
            self._screens.add(listener)
        self.listeners.add(listener)
        listener.send(self.status(listener.visitor))

    def forget(self, listener: RoomListener) -> None:
        self.listeners.discard(listener)
        self.used = time.monotonic()
        if self.value.device_of(listener.visitor):
            self._left_at[listener.visitor] = self.used
        if listener in self._screens or all(other.visitor != listener.visitor for other in self.listeners):
            self._tell_in(PRESENCE_SECONDS)
        self._screens.discard(listener)

    def tell(self) -> None:
        """Changes that follow one another closely are told in one message."""
        if (wait := self._next_message - time.monotonic()) > 0:
            self._tell_in(wait)
        else:
            self._tell_now()

    def _tell_now(self) -> None:
        """Sends each device the room as it now is. One that is no longer in it is told so."""
        self._next_message = time.monotonic() + SECONDS_A_LISTENER * len(self.listeners)
        if self._telling:
            self._telling.cancel()
            self._telling = None
        messages, devices = self.messages(), {device.visitor: device for device in self.value.devices}
        for listener in list(self.listeners):
            if device := devices.get(listener.visitor):
                listener.send(messages.status(device))
            else:
                self.listeners.discard(listener)
                listener.send({"type": "gone"})

    def close(self) -> None:
        for listener in self.listeners:
            listener.send({"type": "gone"})
        self.listeners.clear()

    def _tell_in(self, seconds: float) -> None:
        self._telling = self._telling or asyncio.get_running_loop().call_later(seconds, self._tell_now)
