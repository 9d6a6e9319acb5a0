"""Playing Safari Rummy by clicks."""

QUICK = {"preset": "short"}


def pick(player, *cards):
    """Leaves just these cards picked."""
    picked = {button.get_attribute("data-pick") for button in player.page.locator(".hand [aria-pressed=true]").all()}
    for card in sorted(picked ^ set(cards)):
        player.page.click(f"[data-pick='{card}']")


def take_turn(player, rng):
    """Draws, or lays the longest meld, or puts a card on the table, or else discards."""
    page, frame = player.page, player.snapshot()["frame"]
    view = frame["views"][str(frame["to_move"][0])]
    moves, scene = [move.split() for move in view["moves"]], view["scene"]
    table = [move for move in moves if move[0] in ("add", "swap")]
    if not scene["drawn"]:
        page.click(".stock")
    elif scene["layable"]:
        meld = max(scene["layable"], key=lambda meld: len(meld["cards"]))
        pick(player, *meld["cards"])
        player.press("lay")
        if sum(set(other["cards"]) == set(meld["cards"]) for other in scene["layable"]) > 1:
            page.click(f"[data-way='{meld['kind']} {' '.join(meld['cards'])}']")
    elif table:
        verb, card, where, *end = rng.choice(table)
        pick(player, card)
        page.click(f"[data-drop='meld {where} {end[0]}']" if verb == "add" else f".meld [data-id='{where}']")
    else:
        pick(player, rng.choice(moves)[1])
        player.press("discard")
    page.wait_for_selector(f"main.table:not([data-ply='{frame['ply']}'])")
