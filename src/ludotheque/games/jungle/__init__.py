"""Jungle (Dou Shou Qi), traditional."""

from ludotheque.kit import GameSpec

SPEC = GameSpec(
    __name__,
    rules="rules.game:Jungle",
    presenter="views.presenter:JunglePresenter",
    bots="bots.levels:BOTS",
    hints="coach.hints:HINTS",
    lesson="lesson:CHAPTERS",
    encoding="views.encoding:ENCODER",
    batch="batch:JungleBatch",
    analysis="coach.analysis:ANALYSIS",
    puzzles="puzzles:PUZZLES",
    sketch="views.sketch:sketch",
    printing="views.printing:PRINTING",
    commands="commands:COMMANDS",
    benchmarks="bench:BENCHMARKS",
    engines="engine.peers:ENGINES",
)
