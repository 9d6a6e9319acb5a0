"""A room in use: its present value, its lock, and the pages that listen to it."""

import asyncio
import time
from typing import Protocol

from ludotheque.table.rooms.messages import RoomMessages
from ludotheque.table.rooms.protocol import RoomMessage, RoomStatus
from ludotheque.table.rooms.room import Room

PRESENCE_SECONDS = 0.1
"""Devices that come or go within so long are told of in one message."""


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
        self.lock = asyncio.Lock()
        self.used = time.monotonic()
        self._telling: asyncio.TimerHandle | None = None

    @property
    def present(self) -> set[int]:
        """The devices that have the room open."""
        visitors = {listener.visitor for listener in self.listeners}
        return {device.number for device in self.value.devices if device.visitor in visitors}

    def messages(self) -> RoomMessages:
        return RoomMessages(self.id, self.revision, self.value, self.present)

    def status(self, visitor: str) -> RoomStatus:
        return self.messages().status(self.value.own_device(visitor))

    def listen(self, listener: RoomListener) -> None:
        if self.value.own_device(listener.visitor).number not in self.present:
            self._tell_soon()
        self.listeners.add(listener)
        listener.send(self.status(listener.visitor))

    def forget(self, listener: RoomListener) -> None:
        self.listeners.discard(listener)
        self.used = time.monotonic()
        if all(other.visitor != listener.visitor for other in self.listeners):
            self._tell_soon()

    def tell(self) -> None:
        """Sends each device the room as it now is. One that is no longer in it is told so."""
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

    def _tell_soon(self) -> None:
        self._telling = self._telling or asyncio.get_running_loop().call_later(PRESENCE_SECONDS, self.tell)
