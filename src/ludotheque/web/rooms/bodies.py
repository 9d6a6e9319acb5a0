"""The shapes of the requests to a room."""

from typing import Annotated

from pydantic import Field

from ludotheque.core.errors import Error
from ludotheque.core.sentences import quoted
from ludotheque.kit.levels import LADDER
from ludotheque.table.errors import say
from ludotheque.table.own_bots import is_own
from ludotheque.table.rooms.room import Setup
from ludotheque.web.bodies import Body, Code, NewManners, OptionValues, Word

PersonNumber = Annotated[int, Field(ge=0, le=10**9)]


class RoomCode(Code):
    screen: bool = Field(False, description="Whether this device joins as the big screen.")


class RoomPlayer(Body):
    player: Word = Field(description="The id of one of the visitor's players.")


class RoomLock(Body):
    locked: bool


class RoomSetup(Body):
    game: Word
    options: OptionValues = Field({}, max_length=99)
    open_hands: bool = False
    aids: dict[Word, bool] = Field({}, max_length=99)


class NewRoomGame(RoomSetup):
    players: int = Field(ge=1, le=99, description="How many seats.")
    people: list[PersonNumber | None] | None = Field(
        None, max_length=99, description="By seat, null for a bot. By default, the first of the queue who are here."
    )
    level: Word = Field("easy", description="The level of the bots that fill the gaps.")
    manners: NewManners = NewManners.model_construct()

    def setup(self) -> Setup:
        if self.level not in LADDER and not is_own(self.level):
            raise Error(say("seats.who", value=quoted(self.level), words=", ".join(LADDER)))
        return Setup(
            self.game, self.players, self.options, self.open_hands, self.aids, self.level, self.manners.value()
        )


class ForDevice(Body):
    device: PersonNumber


class ForTable(Body):
    table: Word
