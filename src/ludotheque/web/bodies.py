"""The shapes of the requests."""

from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from ludotheque.files.nesting import checked_nesting
from ludotheque.table.limits import BATCH_MOVES
from ludotheque.table.manners_fields import MannersFields
from ludotheque.table.protocol import ReactionName

Word = Annotated[str, Field(max_length=200)]
OptionValues = Annotated[dict[Word, Any], AfterValidator(checked_nesting)]
"""Options or components by name. Their game checks the values."""
SeatNumber = Annotated[int, Field(ge=0, le=99)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewSeat(Body):
    who: Word = Field(description="`person` (at this screen), `guest` (to be invited), or a bot's level.")
    name: Word = ""
    player: Word | None = Field(None, description="For a `person`: the id of one of the visitor's players.")


class NewManners(MannersFields, Body):
    """`hints`, `takebacks` and `coach` say whether each is allowed."""


class NewTable(Body):
    game: Word
    seats: list[NewSeat] = Field(min_length=1, max_length=99)
    options: OptionValues = Field({}, max_length=99, description="Components come as contents, never as paths.")
    open_hands: bool = False
    aids: dict[Word, bool] = Field({}, max_length=99)
    winning_seat: bool = Field(False, description="Against a perfect bot, give the person the seat that can win.")
    manners: NewManners = NewManners.model_construct()


class NewPlayer(Body):
    name: Word = ""
    face: Word


class PlayerChange(Body):
    name: Word | None = None
    face: Word | None = None
    settings: dict[Word, Any] = Field({}, description="Merged by key: `null` removes one.")


class ForSeat(Body):
    seat: SeatNumber


class Draft(ForSeat):
    moves: list[Word] = Field([], max_length=BATCH_MOVES)


class Batch(ForSeat):
    moves: list[Word] = Field(min_length=1, max_length=BATCH_MOVES)
    counter: int = Field(description="The seat's counter in the frame that the move answers.")
    id: str = Field(
        min_length=1, max_length=64, description="Any text that is new: sent again, the move is played once."
    )


class Consent(ForSeat):
    agree: bool


class Pause(Body):
    paused: bool


class NewReaction(ForSeat):
    name: ReactionName


class Aid(Body):
    name: Word
    on: bool


class Code(Body):
    code: Word


class Handover(ForSeat):
    host: bool = Field(False, description="Whether the host's rights move with the seat.")


class Claim(ForSeat):
    name: Word = ""
    player: Word | None = Field(None, description="The id of one of the visitor's players.")


class SeatTransfer(ForSeat):
    who: Word = Field(description="`guest`, or a bot's level.")
