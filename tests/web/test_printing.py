"""The PDFs over HTTP."""

import asyncio

import pytest

import ludotheque
from ludotheque.kit.printing import Paper
from ludotheque.table.errors import Conflict, OverLimit
from ludotheque.table.workers import WorkerFailed
from ludotheque.web.printing import queue
from tests.support.pdfs import PAPERS, pages_of
from tests.support.visitor import refused

REQUEST = queue.PdfRequest("battle", "cards", Paper.A4, "en")


def test_a_visitors_own_cards_are_printed_even_if_the_game_needs_more(host):
    deck = ludotheque.load("ark").components["deck"][:2]
    deck[0]["name_fr"] = "Bœuf"
    response = host.http.post("/api/games/ark/cards.pdf?paper=letter&language=fr", json={"options": {"deck": deck}})
    assert response.headers["content-type"] == "application/pdf"
    assert response.headers["content-disposition"] == 'attachment; filename="ark-cartes-letter.pdf"'
    pages = pages_of(response.content)
    assert [page.size for page in pages] == [PAPERS["letter"]] * 4 and "Bœuf" in pages[0].text()


def test_what_cannot_be_printed_is_refused(host, tmp_path):
    get, post = host.http.get, host.http.post
    assert get("/api/games/jungle/printouts").json() == {"printouts": ["rules"]}
    assert refused(get("/api/games/jungle/cards.pdf")) == (404, "not_found")
    for path in ("chess/rules.pdf", "chess/printouts", "ark/rules.pdf?paper=a3", "ark/rules.pdf?language=de"):
        assert refused(get(f"/api/games/{path}")) == (400, "bad_input")
    for deck, cause in ((str(tmp_path / "deck.csv"), "not the name of a file"), ([1, 2], "row 2")):
        response = post("/api/games/ark/cards.pdf", json={"options": {"deck": deck}})
        assert refused(response) == (400, "bad_input") and cause in response.json()["error"]["message"]


def test_a_usual_pdf_is_made_once_and_a_failure_is_not_kept(monkeypatch):
    results = [WorkerFailed("the process died"), b"first", b"second"]

    async def make(*_):
        if isinstance(result := results.pop(0), Exception):
            raise result
        return result

    async def visit():
        pdfs = queue.PdfQueue()
        with pytest.raises(Conflict):
            await pdfs.usual(REQUEST, {})
        return [*await asyncio.gather(*(pdfs.usual(REQUEST, {}) for _ in range(5))), await pdfs.usual(REQUEST, {})]

    monkeypatch.setattr(queue, "_in_a_process", make)
    assert asyncio.run(visit()) == [b"first"] * 6


def test_pdfs_are_made_one_at_a_time_and_few_may_wait(monkeypatch):
    under_way = []

    async def make(order, _):
        under_way.append(order)
        await asyncio.sleep(0)
        assert [under_way.pop()] == [order] and not under_way
        return b"pdf"

    async def visit():
        pdfs = queue.PdfQueue()
        answers = await asyncio.gather(*(pdfs.own(who, REQUEST, {}) for who in "aabcde"), return_exceptions=True)
        return [*answers, await pdfs.own("e", REQUEST, {})]

    monkeypatch.setattr(queue, "_in_a_process", make)
    assert list(map(type, asyncio.run(visit()))) == [bytes, OverLimit, bytes, bytes, bytes, OverLimit, bytes]
