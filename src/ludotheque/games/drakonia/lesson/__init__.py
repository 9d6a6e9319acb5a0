"""The lesson of the Road to Drakonia: a first turn, a turn without a card to play, and a last one."""

from ludotheque.kit import Chapter, Step

_CANCEL = "[data-do=cancel]"
"""The way back, when a wrong pick hides what the step points at."""


def _hero(name: str) -> str:
    return f"[data-hero={name}]"


def _button(move: str) -> str:
    return f"[data-move='{move}']"


def _press(sentence: str, pictures: str, move: str, *replies: str) -> Step:
    return Step(sentence, pictures, [move], [_button(move), _CANCEL], replies)


def _order(sentence: str, pictures: str, move: str) -> Step:
    return Step(sentence, pictures, [move], [f"{_hero(move.split()[1])}:not(.picked)", _button(move)])


def _card(sentence: str, pictures: str, card: str, actor: str, *targets: str) -> Step:
    moves = [f"play {card}", f"with {actor}", *targets, "confirm"]
    heroes = [f"{_hero(target.split()[1])}.target" for target in targets]
    return Step(sentence, pictures, moves, [_button(moves[0]), *heroes, _button("confirm")])


CHAPTERS = (
    Chapter(
        [
            Step("goal", "drakonia/town shell/arrow drakonia/castle", points=["[data-space='6']"]),
            _press("enter", "drakonia/warrior drakonia/enter", "enter warrior"),
            _card(
                "warrior",
                "drakonia/warrior drakonia/advance drakonia/wound",
                "w7",
                "a3",
                "advance a3",
                "advance a1",
                "wound b1",
            ),
            Step("wounded", "drakonia/wound drakonia/retire", points=[_hero("b1"), _hero("a2")]),
            _card("priest", "drakonia/priest drakonia/advance drakonia/heal", "p1", "a1", "advance a3", "heal a2"),
            _press("draw", "drakonia/draw drakonia/thief", "draw thief", "enter mage", "draw mage"),
            Step("whole", "drakonia/card drakonia/any", points=[".dk-hand > :first-child"]),
        ],
        position="a1 priest 0; a2 mage 1 wounded; b1 thief 0; hand a w7 p1",
    ),
    Chapter(
        [
            _order("retreat", "drakonia/warrior drakonia/retreat", "retreat a3"),
            _order("hide", "drakonia/mage drakonia/hide", "hide a2 by a1"),
            Step("exchange", "drakonia/card drakonia/exchange", points=["[data-do=exchange]"]),
        ],
        position="a1 mage 2; a2 thief 2; a3 warrior 3; b1 warrior 1; b2 priest 1; hand a p2 p3; round 6",
    ),
    Chapter(
        [
            Step("count", "drakonia/castle shell/warning", points=[_hero("a1")]),
            _card("mage", "drakonia/mage drakonia/swap", "m3", "a2", "forward a3", "back b1"),
            _card(
                "thief",
                "drakonia/thief drakonia/advance drakonia/push",
                "t1",
                "a3",
                "advance a3",
                "advance a4",
                "push b2",
            ),
            _card("arrive", "drakonia/priest drakonia/castle", "p4", "a1", "advance a1"),
            Step("won", "drakonia/castle shell/trophy", points=[_hero("a1")]),
        ],
        position="""
            a1 priest 5; a2 mage 3; a3 thief 2; a4 warrior 4
            b1 warrior 4; b2 priest 4; b3 mage 5; b4 thief 5; b5 warrior 2
            hand a m3 t1 p4; round 14
        """,
    ),
)
