"""The page says when a simpler search replaces the engine."""

from playwright.sync_api import expect

from ludotheque.bench.server_process import UNLIMITED_RATES, ServerProcess
from tests.support.commands import SEED_7
from tests.support.fit import check_fit
from tests.support.no_numba import break_numba
from tests.support.player import PHONE


def test_without_numba_the_table_and_the_analysis_board_say_so_and_still_fit(visit, tmp_path, monkeypatch):
    break_numba(tmp_path, monkeypatch)
    with ServerProcess(tmp_path / "data", *UNLIMITED_RATES, command=SEED_7) as server:
        player = visit(server.url, size=PHONE, language="fr")
        player.start("jungle", ["medium", "person"]).next_turn()
        expect(player.page.locator(".bot-status")).to_contain_text("Recherche simplifiée, sans moteur")
        check_fit(player, "no-engine")
        player.page.goto(f"{server.url}/game/jungle/analysis")
        player.wait_for("turn")
        expect(player.page.locator(".bot-status")).to_contain_text("Recherche simplifiée, sans moteur")
        check_fit(player, "no-engine-analysis")
