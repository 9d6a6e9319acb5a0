"""Noah's Ark: sixty animals to lodge so that no two neighbours fight."""

from ludotheque.kit import GameSpec

SPEC = GameSpec(
    __name__,
    rules="rules:Ark",
    presenter="presenter:ArkPresenter",
    bots="bots:BOTS",
    hints="hints:HINTS",
    lesson="lesson:CHAPTERS",
    encoding="encoding:ENCODER",
    puzzles="puzzles:PUZZLES",
    report="report:findings",
    sketch="sketch:sketch",
    printing="printing:PRINTING",
    commands="commands:COMMANDS",
    benchmarks="bench:BENCHMARKS",
)
