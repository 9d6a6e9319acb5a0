"""The sheets of puzzles."""

import pytest

from ludotheque.kit.printing import Paper
from ludotheque.kit.puzzles import games_with_puzzles, sheet_puzzles
from ludotheque.web.puzzles.sheet import puzzles_pdf
from ludotheque.web.puzzles.wording import theme_text
from tests.support.pdfs import pages_of, squeezed


@pytest.mark.parametrize("game", games_with_puzzles())
@pytest.mark.parametrize(("paper", "language", "heading"), [("a4", "en", ":answers"), ("letter", "fr", ":solutions")])
def test_the_answers_are_whole_and_on_pages_of_their_own(game, paper, language, heading):
    puzzles = sheet_puzzles(game, None)
    pages = pages_of(puzzles_pdf(game, puzzles, Paper(paper), language))
    questions, answers = (
        "".join(it.text() for it in pages if (heading in it.text()) == kind) for kind in (False, True)
    )
    assert len(puzzles) == 12 and puzzles[0].level < puzzles[-1].level
    for puzzle in puzzles:
        assert squeezed(theme_text(game, puzzle.theme, "goal").render(language)) in questions
        for move in puzzle.solution:
            assert f"{move}:" in answers and f"{move}:" not in questions
            answers = answers.replace(f"{move}:", "", 1)
    for page in pages:
        for _, (left, top, right, bottom) in page.lines():
            assert min(left, top, page.size[0] - right, page.size[1] - bottom) > 8


def test_the_cards_have_their_names_in_the_sheets_language():
    puzzle = sheet_puzzles("ark", 1)[0]
    deck = {card.id: card for card in puzzle.state_after("ark").game.rules.deck}
    text = pages_of(puzzles_pdf("ark", [puzzle], Paper.A4, "fr"))[0].text()
    assert "Swaps" not in text
    assert all(squeezed(deck[card].name.fr) in text for card in puzzle.state_after("ark").view(None).grid)
