"""Written positions and programmes for Dragon Delta's tests."""

import ludotheque

STONES = "stones 12 13 14 15"
ROAD = f"{STONES}; planks white-15:white5 13-15:white2 12-13:white3 12-14:black2 black-14:black5"
FILLERS = ("stone1", "stone2", "remove", "move1", "move2", "plank1")


def position(text="round 1", **options):
    return ludotheque.load("delta", **options).position(text)


def laid(state, *programmes):
    """Lays every seat's programme. One that is short, or missing, is filled up with stone cards and the like."""
    for seat in range(state.game.players):
        cards = programmes[seat].split() if seat < len(programmes) else []
        for card in [*cards, *(card for card in FILLERS if card not in cards)][:5]:
            state = state.play(f"card {card}", seat)
    return state


def targets(state):
    return {move.target for move in state.moves()}


def kinds(state):
    """What the last move caused, besides laying and turning up cards."""
    return [(event.kind, event.data.get("seat")) for event in state.events if event.kind not in ("lay", "turn_up")]
