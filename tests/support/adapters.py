"""Short games, for the adapters' tests."""

from tests.support.games import PRESETS

SHORT = {
    "delta": {"rounds": 2, "players": 3},
    "drakonia": {"preset": "short", "rounds": 6, "players": 3},
    "battle": {"preset": "short", "players": 4},
    "rummy": {"preset": "short", "players": 4},
    "ark": {"swaps": 10, "mode": "both"},
    "savanna": {"preset": "short", "players": 3},
}
OTHER_PRESETS = [(game, preset) for game, _, preset in PRESETS if preset != SHORT.get(game, {}).get("preset")]
"""The presets that those games leave out."""


def dealt(game, seed):
    """An OpenSpiel game's first state after its chance nodes."""
    state = game.new_initial_state()
    for byte in seed.to_bytes(16, "little")[: game.max_chance_nodes_in_history()]:
        state.apply_action(byte)
    return state
