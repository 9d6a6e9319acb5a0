"""The Road to Drakonia: heroes, hidden hands and a race that the first home may lose."""

from ludotheque.kit import GameSpec

SPEC = GameSpec(
    __name__,
    rules="rules.game:Drakonia",
    presenter="views.presenter:DrakoniaPresenter",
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
