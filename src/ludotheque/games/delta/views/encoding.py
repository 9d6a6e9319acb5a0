"""Dragon Delta as an array. Gymnasium turns the seats and their dragons, but not the river: it has no symmetry."""

from collections.abc import Iterator

from ludotheque.games.delta.rules.game import Delta
from ludotheque.games.delta.rules.pieces import ACTIONS, COLOURS, SIZES, Move
from ludotheque.kit import Encoder, Plane, marks, number
from ludotheque.kit.encoding import TurnedAxis, from_seat, if_any, part


def planes(rules: Delta) -> Iterator[Plane]:
    seats, river, spans = from_seat(range(rules.players)), rules.river, [*rules.river.ends]
    faces = TurnedAxis(lambda seat: [*ACTIONS, *from_seat(rules.dragon_against).seen_by(seat), None])
    yield marks("stones", "Islet with a stone", [river.islets], part("stones"))
    yield marks(
        "plank_sizes",
        "Span × size of its plank",
        [spans, SIZES],
        part("planks", lambda planks: [(span, plank.size) for span, plank in planks]),
    )
    yield marks(
        "plank_colours",
        "Span × colour of its plank",
        [spans, COLOURS],
        part("planks", lambda planks: [(span, plank.colour) for span, plank in planks]),
    )
    yield marks("pawns", "Seat × span or village", [seats, [*spans, *river.villages]], part("pawns", enumerate))
    yield marks(
        "reserves",
        "Seat × size × colour",
        [seats, SIZES, COLOURS],
        part("reserves", lambda reserves: [(seat, *plank) for seat, own in enumerate(reserves) for plank in own]),
    )
    yield marks(
        "programmes",
        "Seat × slot × card: the actions, the dragon against each seat, then face down",
        [seats, range(rules.slots), faces],
        part("programmes", lambda rows: [(seat, *laid) for seat, row in enumerate(rows) for laid in enumerate(row)]),
    )
    yield marks("slot", "Cards turned up in each programme, from 0", [range(rules.slots + 1)], part("slot", if_any))
    yield number("second_half", "A double card is half done", 1, part("second_half"))
    yield marks("oya", "Seat of the oya", [seats], part("oya", if_any))
    yield number("rounds", "Rounds finished", rules.rounds, part("round", lambda number: number - 1))


def longest(rules: Delta) -> int:
    """Each card is laid, then asks for two choices at most."""
    return rules.rounds * rules.players * rules.slots * 3


def turn(rules: Delta, move: Move, seat: int) -> Move:
    dragons = rules.dragon_against
    if move.target not in dragons:
        return move
    return Move(move.verb, dragons[(dragons.index(move.target) + seat) % rules.players])


ENCODER = Encoder(planes, longest, turn)
