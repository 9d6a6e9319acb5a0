"""Playing Master of the Savanna by clicks."""

QUICK = {"cards": 2, "master": "passes"}


def send(player, selector):
    """Takes a question or an animal in hand, sends it, and waits for the move to land."""
    player.page.click(selector)
    click_a_move(player, "#board [data-do=send]")


def click_a_move(player, selector):
    ply = player.ply
    player.page.click(selector)
    player.page.wait_for_selector(f"main.table:not([data-ply='{ply}'])")


def true_answer(player):
    frame = player.snapshot()["frame"]
    (move,) = frame["views"][str(frame["to_move"][0])]["moves"]
    return move


def take_turn(player, rng):
    page = player.page
    layout = page.get_attribute(".sv", "data-layout")
    if layout == "master":
        click_a_move(player, f"[data-reply={true_answer(player)}]")
        return
    kind, among = ("question", "[data-question]:not(.asked)") if layout == "asking" else ("animal", ".sv-animal")
    choices = page.eval_on_selector_all(among, f"(all) => all.map((one) => one.dataset.{kind})")
    send(player, f"[data-{kind}='{rng.choice(choices)}']")
