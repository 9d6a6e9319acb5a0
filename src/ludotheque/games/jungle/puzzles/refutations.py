"""The stored form of one turn's refutations: each line, with the wrong moves that it answers."""

from collections.abc import Mapping, Sequence

from ludotheque.games.jungle.rules.terrain import Move

_OTHERS = "*"
"""Stands for the largest group of wrong moves."""


def write_refutations(refutations: Mapping[Move, Sequence[Move]]) -> dict[str, str]:
    groups: dict[str, list[str]] = {}
    for wrong, line in sorted(refutations.items()):
        groups.setdefault(" ".join(map(str, line)), []).append(str(wrong))
    largest = max(groups.values(), key=len)
    return {line: _OTHERS if moves is largest else " ".join(moves) for line, moves in groups.items()}


def refutation_of(move: str, written: Mapping[str, str]) -> tuple[str, ...]:
    lines = {wrong: line for line, moves in written.items() for wrong in moves.split()}
    return tuple(lines.get(move, lines[_OTHERS]).split())
