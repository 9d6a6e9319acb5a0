"""Babylon, by Bruno Faidutti."""

from ludotheque.kit import GameSpec

SPEC = GameSpec(
    __name__,
    rules="rules:Babylon",
    presenter="presenter:BabylonPresenter",
    bots="bots:BOTS",
    hints="hints:HINTS",
    lesson="lesson:CHAPTERS",
    encoding="encoding:ENCODER",
    batch="batch:BabylonBatch",
    analysis="analysis:ANALYSIS",
    puzzles="puzzles:PUZZLES",
    sketch="sketch:sketch",
    printing="printing:PRINTING",
    commands="commands:COMMANDS",
    benchmarks="bench:BENCHMARKS",
)
