"""Slows down whoever guesses rooms' codes."""

from contextlib import suppress

from ludotheque.table.errors import OverLimit, say
from ludotheque.table.limits import Limits
from ludotheque.web.guard import RateLimiter


class Guesses:
    """Only wrong codes count, so a class may join at once. One child's run out long before those of the address."""

    def __init__(self, limits: Limits) -> None:
        rates = (limits.code_rate, limits.room_code_rate)
        # The last of a minute's tries is the one that overdraws.
        self._by_visitor, self._by_address = (RateLimiter(rate / 60, 60 - 60 / rate) for rate in rates)

    def count(self, visitor: str, address: str, *, right: bool) -> None:
        """Past the limit a right code is refused too, or the refusal would tell which ones are wrong."""
        with suppress(OverLimit):
            self._by_visitor.take(visitor, not right)
            self._by_address.take(address, not right)
            return
        raise OverLimit(say("room.guesses").showing("shell/wait"))
