"""The command `replay`, and record files."""

from collections.abc import Iterator
from pathlib import Path

from ludotheque.core.errors import Error
from ludotheque.core.events import Outcome
from ludotheque.core.records import Record
from ludotheque.core.sentences import Catalog, LanguageCode, Player
from ludotheque.core.state import State
from ludotheque.files.records import decode, encode
from ludotheque.kit.commands import AsJson, Language, report
from ludotheque.kit.presenter import who_won
from ludotheque.kit.registry import presenter_of, replay_states
from ludotheque.table.archive import early_end_of
from ludotheque.table.early_end import to_fields

say = Catalog("ludotheque.cli")


def replay(file: Path, language: Language = LanguageCode.EN, as_json: AsJson = False) -> None:
    """Check a game record, and show its moves and its end."""
    try:
        contents = decode(file.read_bytes())
    except OSError as error:
        raise Error(say("file.read", path=str(file), cause=error.strerror or "")) from None
    record = Record.from_json(contents)
    states = replay_states(record)
    state = next(states)
    lines = [repr(state.game)]
    for number, ((seat, move), state) in enumerate(zip(record.moves, states, strict=True), 1):
        lines += [
            f"{number:>3}. {' '.join(move.split())}",
            *(f"       {line}" for line in story(state, seat, language)),
        ]
    lines += ["", presenter_of(state.game).draw(state.view(None), language), ""]
    early_end = early_end_of(contents, state)
    if state.outcome:
        lines.append(ending(state, state.outcome, language))
    else:
        lines.append((early_end.why() if early_end else say("unfinished")).render(language))
    outcome = state.outcome and state.outcome.to_json()
    result = {"game": record.game, "moves": len(record.moves), "outcome": outcome, **to_fields(early_end)}
    report(result, "\n".join(lines), as_json=as_json)


def story(state: State, viewer: int | None, language: str) -> Iterator[str]:
    """What the last move caused, as one seat may know it."""
    presenter = presenter_of(state.game)
    for event in state.events:
        if line := presenter.narrate(event.seen_by(viewer)):
            yield line.render(language)


def ending(state: State, outcome: Outcome, language: str) -> str:
    texts = [who_won(outcome, state.game.players), presenter_of(state.game).why(outcome)]
    texts += [say("score", player=Player(seat), score=score) for seat, score in enumerate(outcome.scores or ())]
    return "\n".join(text.render(language) for text in texts)


def save(state: State, path: Path) -> None:
    """Replaces the file in one step, so that an interruption leaves the last whole record."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_text(encode(state.record()), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise Error(say("file.write", path=str(path), cause=error.strerror or "")) from None
