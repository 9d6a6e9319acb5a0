"""Dragon Delta for six, on a river half built, with a programme half chosen."""

from tests.support.delta import position

STONES = "stones 1 3 6 7 9 11 12 13 14 15 18 19 21 22 23 25"
PLANKS = (
    "planks white-15:white5 13-15:white2 12-13:red2 black-14:black5 12-14:black2 yellow-25:yellow1 22-25:yellow3 "
    "red-21:red5 18-21:red3 blue-1:blue1 1-3:blue2 green-7:green5"
)
RIVER = f"round 13; {STONES}; {PLANKS}; pawns 13-15 22-25 18-21 12-14 1-3 green"


def open_busy(player):
    player.load(position(RIVER, players=6), ["person", *["easy"] * 5]).next_turn()
    for card in ("plank2", "dragon-red", "move2"):
        player.page.click(f"[data-card={card}]")
    player.page.wait_for_selector("[data-card=move2][aria-pressed=true]")
