"""Safari Rummy (Rami-Safari), from La Grande Bataille des Animaux."""

from ludotheque.kit import GameSpec

SPEC = GameSpec(
    __name__,
    rules="rules.game:Rummy",
    presenter="views.presenter:RummyPresenter",
    bots="bots.levels:BOTS",
    hints="hints:HINTS",
    lesson="lesson:CHAPTERS",
    encoding="views.encoding:ENCODER",
    report="report:findings",
    sketch="views.sketch:sketch",
    printing="views.printing:PRINTING",
    benchmarks="bench:BENCHMARKS",
)
