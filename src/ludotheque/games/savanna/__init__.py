"""Master of the Savanna (Le Maître de la Savane), from La Grande Bataille des Animaux."""

from ludotheque.kit import GameSpec

SPEC = GameSpec(
    __name__,
    rules="rules:Savanna",
    presenter="presenter:SavannaPresenter",
    bots="bots:BOTS",
    hints="hints:HINTS",
    lesson="lesson:CHAPTERS",
    encoding="encoding:ENCODER",
    report="report:findings",
    sketch="sketch:sketch",
    printing="printing:PRINTING",
    commands="commands:COMMANDS",
    benchmarks="bench:BENCHMARKS",
)
