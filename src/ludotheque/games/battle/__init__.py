"""The Great Battle."""

from ludotheque.kit import GameSpec

SPEC = GameSpec(
    __name__,
    rules="rules:GreatBattle",
    presenter="presenter:BattlePresenter",
    lesson="lesson:CHAPTERS",
    encoding="encoding:ENCODER",
    sketch="sketch:sketch",
    printing="printing:PRINTING",
    benchmarks="bench:BENCHMARKS",
)
