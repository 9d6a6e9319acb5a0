"""How components play: the size of each pile, and the cards and peoples that are of no use."""

from ludotheque import Game
from ludotheque.games.drakonia.components.contents import CLASSES, Equipment, people_name, say
from ludotheque.kit.components import Findings


def findings(game: Game) -> Findings:
    equipment: Equipment = game.rules.settings["components"]
    piles = {klass: sum(card.copies for card in equipment.cards if card.klass == klass) for klass in CLASSES}
    troops = {
        name: {klass for klass, number in zip(CLASSES, heroes, strict=True) if number}
        for name, heroes in equipment.peoples
    }
    idle = [klass for klass in CLASSES if piles[klass] and not any(klass in troop for troop in troops.values())]
    stuck = [name for name, troop in troops.items() if not any(piles[klass] for klass in troop)]
    sizes = [say("report.pile", klass=say(f"class.{klass}"), number=number) for klass, number in piles.items()]
    lines = [
        say("report.piles", piles=sizes),
        *(say("report.idle", hero=say(f"a.{klass}")) for klass in idle),
        *(say("report.stuck", people=people_name(name)) for name in stuck),
    ]
    return Findings(lines, {"piles": piles, "idle": idle, "stuck": stuck})
