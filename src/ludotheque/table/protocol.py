"""The types of the messages that the server sends: see docs/protocol.md.

They are published in `/openapi.json`. After a change, run `scripts/page_types.py` to give it to the page.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, cast

# Before Python 3.12, Pydantic cannot describe the standard library's TypedDict.
from typing_extensions import TypeAliasType, TypedDict

from ludotheque.core.sentences import LanguageCode, Text

Json: TypeAlias = dict[str, Any]
ReactionName: TypeAlias = Literal["nudge", "clap", "thumb", "surprised", "thinking", "heart", "handshake"]


class Sentence(TypedDict):
    key: str
    values: Json
    pictures: Sequence[str]


def sentence(text: Text) -> Sentence:
    return cast(Sentence, text.to_json())


class ErrorDetails(TypedDict):
    code: str
    message: str
    text: Sentence
    faults: NotRequired[list[Sentence]]


class Refusal(TypedDict):
    error: ErrorDetails


class GameOutcome(TypedDict):
    winners: list[int]
    scores: list[float] | None
    reason: str
    truncated: bool


class TableEnding(GameOutcome):
    verdict: Sentence
    why: Sentence


class PrivateEvent(TypedDict):
    seats: list[int]
    secret: Any
    line: Sentence | None


class GameEvent(TypedDict):
    kind: str
    data: Any
    reveals: bool
    line: Sentence | None
    private: NotRequired[PrivateEvent]


class SeatView(TypedDict):
    private: bool
    scene: NotRequired[Any]
    moves: NotRequired[list[str]]
    counter: NotRequired[int]


class LogEntry(TypedDict):
    ply: int
    events: list[GameEvent]


class Frame(LogEntry):
    seat: int | None
    to_move: Sequence[int]
    outcome: GameOutcome | None
    scene: NotRequired[Any]
    views: dict[str, SeatView]


class Hint(TypedDict):
    moves: list[str]
    reason: Sentence | None


class Trial(TypedDict):
    """`played` is how many of the moves were tried: the next would reveal something."""

    played: int
    events: list[GameEvent]
    scene: Any
    moves: list[str]
    to_move: Sequence[int]
    unfinished: bool


class Player(TypedDict):
    """The `settings` belong to the page."""

    id: str
    name: str
    face: str
    settings: Json


class GameProgress(TypedDict):
    """`beaten` are the levels beaten without help, and `next` is the suggested opponent."""

    played: int
    won: int
    drawn: int
    lost: int
    beaten: list[str]
    next: str | None


class ImportedCollection(TypedDict):
    """How many `players` and `games` came in, how many games were `known`, and why the first `refused` one was.

    The page merges the rest: the file's `settings` by player, and what it holds for the `browser`.
    """

    players: int
    games: int
    known: int
    refused: int
    reason: Sentence | None
    settings: dict[str, Json]
    browser: Json


class PlayerProgress(TypedDict):
    games: dict[str, GameProgress]


class SeatStatus(TypedDict):
    """`player` is there only if that player is one of the visitor's own."""

    name: str
    face: str | None
    player: NotRequired[str]
    level: str | None
    open: bool
    mine: bool
    connected: bool


class TakebackStatus(TypedDict):
    seat: int
    waiting: Sequence[int]


class SeenSeat(TypedDict):
    """The holders of the seats `by` once held `seat`, and were sent its secrets."""

    seat: int
    by: list[int]


class TableNotice(TypedDict):
    """A line of the log that comes after the move `ply`: a change of seat, a takeback, a hint or a pause."""

    number: int
    ply: int
    line: Sentence


class TableManners(TypedDict):
    """`hints`, `takebacks` and `coach` say whether each is allowed."""

    turn_seconds: int | None
    clock_seconds: int | None
    increment_seconds: int
    hints: bool
    takebacks: bool
    coach: bool


class TableStatus(TypedDict):
    options: Mapping[str, Any]
    seats: list[SeatStatus]
    host: bool
    watchers: int
    open_hands: bool
    aids: Mapping[str, bool]
    manners: TableManners
    hints: int
    takeback: TakebackStatus | None
    can_take_back: list[int]
    can_claim: list[int]
    can_return: list[int]
    seen: list[SeenSeat]
    shared: bool
    ending: TableEnding | None
    tally: Sequence[int] | None
    rematch: str | None
    room: NotRequired[str]


class TableClock(TypedDict):
    """By seat, the seconds `left`, but for bots. Those of a `running` seat run down once its `waits` are over."""

    left: list[float | None]
    running: list[int]
    waits: list[float]
    full: int
    paused: bool


class Snapshot(TypedDict):
    type: Literal["snapshot"]
    revision: int
    table: TableStatus
    id: str
    game: str
    own_components: bool
    reference: Any
    frame: Frame
    log: list[LogEntry]
    notices: list[TableNotice]
    clock: NotRequired[TableClock]
    bot_status: NotRequired[Sentence]


class Update(TypedDict):
    type: Literal["update"]
    revision: int
    frames: list[Frame]
    table: NotRequired[TableStatus]
    notices: NotRequired[list[TableNotice]]
    clock: NotRequired[TableClock]
    bot_status: NotRequired[Sentence]


class MoveAnswer(TypedDict):
    type: Literal["answer"]
    id: str | None
    revision: NotRequired[int]
    error: NotRequired[ErrorDetails]


class Trouble(TypedDict):
    type: Literal["trouble"]
    text: Sentence


class Reaction(TypedDict):
    """Only a nudge is sent `to` some seats, but everyone sees it."""

    type: Literal["reaction"]
    seat: int
    name: ReactionName
    to: list[int]


class SocketRefusal(Refusal):
    type: Literal["refused"]


class Signal(TypedDict):
    type: Literal["heartbeat", "gone"]


Message = TypeAliasType("Message", Snapshot | Update | MoveAnswer | Trouble | Reaction | SocketRefusal | Signal)
"""What comes on a table's WebSocket."""


class TableSummary(TypedDict):
    """A table is `custom` if it starts from a written position, or has components of its own."""

    options: Mapping[str, Any]
    custom: bool
    plies: int
    to_move: Sequence[int]
    outcome: GameOutcome | None


class ListEntry(TypedDict):
    """All that is listed of a table if it is `damaged`."""

    id: str
    game: str
    updated: float
    finished: bool
    damaged: NotRequired[bool]


class ListedTable(ListEntry, TableSummary):
    """A table is `uploaded` if it came from a record file, and `elsewhere` if only a player's other device keeps it."""

    seats: list[SeatStatus]
    hints: int
    shared: bool
    uploaded: bool
    elsewhere: bool


class OptionForm(TypedDict):
    """Which of the bounds are present depends on the `kind`."""

    name: str
    kind: Literal["choice", "flag", "number", "counts", "per_seat"]
    default: Any
    older: Any
    """Its value in choices that were remembered before the option was added."""
    words: NotRequired[Sequence[str]]
    least: NotRequired[int]
    most: NotRequired[int]
    first_seat: NotRequired[bool]
    """The number is the seat that starts, which people count from 1."""
    component: NotRequired[str]
    """The word picks a shipped version of this component. Any but the default takes the place of the owner's."""
    most_kinds: NotRequired[int]
    most_in_all: NotRequired[int]


class Forms(TypedDict):
    """The `options` and `presets` are by number of players."""

    players: list[int]
    options: dict[int, list[OptionForm]]
    presets: dict[int, dict[str, Json]]


class OwnForms(Forms):
    refusal: Sentence | None


class ComponentEntry(TypedDict):
    name: str
    formats: Sequence[str]
    pictures: bool


class ComponentSetEntry(TypedDict):
    folder: str
    parts: list[ComponentEntry]


class GameEntry(Forms):
    """`box` lists the components that an owner may replace. `levels` go from easy to hard.

    `ladder` has all the rungs of strength from `beginner` up, and none if the game has no choices.
    """

    id: str
    age: int
    minutes: int
    default_players: int
    box: ComponentSetEntry | None
    secrets: bool
    choices: bool
    open_hands: bool
    aids: Mapping[str, bool | Literal["phone"]]
    table_presets: Mapping[int, str]
    """By number of players, the preset that set-up starts from."""
    person_seat: int | None
    """The seat that set-up gives to one person among bots."""
    solved: bool
    """Whether hard is perfect, so that `winning_seat` may swap the seats."""
    pages: Sequence[str]
    levels: Sequence[str]
    ladder: Sequence[str]
    coach: bool
    moments: bool
    puzzles: bool
    own_bots: Sequence[str]


class PlayabilityEntry(TypedDict):
    game: str
    players: list[int]
    headline: Sentence
    lines: list[Sentence]


class CheckedComponents(TypedDict):
    """`most_bytes` is the largest request that the server takes, and `most_file_bytes` the largest file to upload."""

    contents: Json
    summaries: dict[str, Sentence]
    preview: Any
    verdicts: list[PlayabilityEntry]
    most_bytes: int
    most_file_bytes: int


class OwnReference(TypedDict):
    """`pictures` has the data address of each that the `reference` calls `own/<digest>`."""

    reference: Any
    pictures: dict[str, str]


class AnalysisBoard(TypedDict):
    frame: Frame
    reference: Any
    position: str
    ending: list[Sentence] | None
    record: Any


class LineForecast(TypedDict):
    winner: int | None
    plies: int | None
    exact: bool


class BestLine(TypedDict):
    moves: list[str]
    frames: list[Frame]
    chance: float
    verdict: LineForecast | None
    reason: NotRequired[Sentence]


class ReviewedMove(TypedDict):
    seat: int
    grade: str
    played: BestLine
    better: BestLine | None
    bot_status: NotRequired[Sentence]


class ExplainedMoves(TypedDict):
    moves: list[str]
    reason: Sentence


class CoachMoment(TypedDict):
    """The frame is the one before the decision, as its seat saw it."""

    frame: Frame
    played: ExplainedMoves
    better: ExplainedMoves


class CoachMoments(TypedDict):
    judged: int
    moments: list[CoachMoment]


class Chances(TypedDict):
    chances: list[float]
    bot_status: NotRequired[Sentence]


class BestLines(TypedDict):
    lines: list[BestLine]
    bot_status: NotRequired[Sentence]


class StepOutline(TypedDict):
    """`points` are selectors within the board, and a step that `plays` asks for a move."""

    sentence: dict[LanguageCode, str]
    pictures: Sequence[str]
    points: Sequence[str]
    plays: bool


class StepSetup(TypedDict):
    options: Mapping[str, Any]
    seat: int
    aids: dict[str, bool]
    reference: Any
    frame: Frame


class PuzzleEntry(TypedDict):
    id: str
    level: int
    theme: str


class PuzzleOutline(TypedDict):
    """`themes` has the title and pictures of each."""

    themes: dict[str, Sentence]
    puzzles: list[PuzzleEntry]


class PuzzleSetup(StepSetup):
    """A try at a puzzle with a `par` fails after `most_moves`."""

    goal: Sentence
    details: list[Sentence]
    par: int | None
    most_moves: int | None


class PuzzleVerdict(TypedDict):
    """`moves` are the solver's, then the reply or the refutation. `stars` is what their number earns."""

    result: Literal["right", "wrong", "solved"]
    moves: list[str]
    frames: list[Frame]
    stars: int
    reason: Sentence | None


class BrokenRule(TypedDict):
    rule: Sentence


class Frames(TypedDict):
    frames: list[Frame]


class InvitationLink(TypedDict):
    url: str
    qr: str


class Links(TypedDict):
    code: str
    links: list[InvitationLink]
    can_open: bool
