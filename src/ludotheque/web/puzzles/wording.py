"""What a puzzle tells its solver, on the page and on paper."""

from ludotheque.core.game import Game
from ludotheque.core.options import Choice
from ludotheque.core.sentences import Catalog, Text
from ludotheque.core.state import State
from ludotheque.kit.puzzles import Puzzle, puzzles_part
from ludotheque.kit.registry import rules_of

say = Catalog("ludotheque.web.puzzles")


def theme_text(game_id: str, theme: str, part: str) -> Text:
    """A theme's `title` or `goal`, with its pictures."""
    return rules_of(game_id).say(f"puzzle.{theme}.{part}").showing(*puzzles_part(game_id).themes[theme].split())


def length_text(puzzle: Puzzle) -> Text:
    if puzzle.par is None:
        return say(f"length.{puzzle.goal}", count=(len(puzzle.solution) + 1) // 2)
    return say("length.proven" if puzzle.proven else "length.found", count=puzzle.par)


def side_texts(start: State) -> list[Text]:
    """Who is to move, in a game that names its sides."""
    own, key = start.game.rules.say, f"board.side.{start.to_move[0]}"
    return [say("side", side=own(key))] if key in own.sentences("en") else []


def rules_texts(puzzle: Puzzle, game: Game) -> list[Text]:
    """The choices that the puzzle makes and that no preset does, or else the preset in force."""
    rules, options = game.rules, game.options
    free = puzzle.options.keys() - {name for preset in rules.presets.values() for name in preset}
    chosen = [option.name for option in rules.options if isinstance(option, Choice) and option.name in free]
    if chosen or not rules.presets:
        return [rules.say(f"option.{name}.{options[name]}") for name in chosen]
    presets = (name for name, preset in rules.presets.items() if preset.items() <= options.items())
    return [rules.say(f"preset.{next(presets, 'default')}")]
