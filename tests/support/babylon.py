"""Babylon by exhaustive search with the plain rules, which shares nothing with the solver or the bots."""

from collections import Counter

import ludotheque

_WINS = {}


def at(position):
    """The state with these stacks, in the game that has just their tiles."""
    counts = Counter(position.replace(" ", "").replace("-", ""))
    return ludotheque.load("babylon", tiles=[counts[colour] for colour in sorted(counts)]).position(position)


def up_to_colours(state):
    stacks = [stack for stack in state.facts.stacks if stack]
    tops = {stack.top for stack in stacks}
    return tuple(sorted(tuple(sorted(stack.height for stack in stacks if stack.top == top)) for top in tops))


def reachable(start):
    found, waiting = {up_to_colours(start): start}, [start]
    while waiting:
        state = waiting.pop()
        following = (state.play(move) for move in state.moves())
        waiting += [after for after in following if found.setdefault(up_to_colours(after), after) is after]
    return list(found.values())


def plain_wins(state):
    key = up_to_colours(state)
    if key not in _WINS:
        _WINS[key] = not all(plain_wins(state.play(move)) for move in state.moves())
    return _WINS[key]
