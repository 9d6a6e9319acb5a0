"""Dragon Delta (Les Dragons du Mékong), by Roberto Fraga."""

from ludotheque.kit import GameSpec

SPEC = GameSpec(
    __name__,
    rules="rules.game:Delta",
    presenter="views.presenter:DeltaPresenter",
    bots="bots.levels:BOTS",
    hints="bots.hints:HINTS",
    lesson="lesson:CHAPTERS",
    encoding="views.encoding:ENCODER",
    components="components.formats:FILES",
    report="components.report:findings",
    sketch="views.sketch:sketch",
    printing="views.printing:PRINTING",
    commands="components.commands:COMMANDS",
    benchmarks="bench:BENCHMARKS",
)
