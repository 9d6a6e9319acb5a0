"""The deck, the encounters and the pictures that the four animal games share."""

from ludotheque.kit.spec import FolderSpec

SPEC = FolderSpec(
    __name__,
    components="components.formats:FILES",
    commands="commands:COMMANDS",
    benchmarks="bench:BENCHMARKS",
)
