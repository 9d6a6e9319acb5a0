"""A table's manners as a request or a file gives them, with their bounds."""

from pydantic import BaseModel, ConfigDict, Field

from ludotheque.table.manners import Manners


class MannersFields(BaseModel):
    model_config = ConfigDict(strict=True)

    turn_seconds: int | None = Field(None, ge=5, le=3600, description="After so long, a bot plays the decision.")
    clock_seconds: int | None = Field(None, ge=10, le=10_800, description="Each seat's time, in a game for two.")
    increment_seconds: int = Field(0, ge=0, le=180, description="Added to a seat's clock after each of its turns.")
    hints: bool = True
    takebacks: bool = True
    coach: bool = True

    def value(self) -> Manners:
        return Manners(**self.model_dump())
