"""The lesson of Noah's Ark: four conflicts, each settled in its own way."""

from ludotheque.kit import Chapter, Step

_GRID = """
lion zebra okapi chameleon dromedary giraffe
hyena elephant otter meerkat mandrill cheetah
locust scorpion wild-ass oryx gazelle rhinoceros
wildebeest crocodile barbary-sheep monitor river-hog baboon
hare chimpanzee viper gorilla jackal golden-cat
buffalo porcupine owl snail pangolin secretary-bird
tortoise warthog honey-badger ostrich fruit-bat squirrel
hippopotamus cobra eagle flamingo jerboa python
mongoose fennec parrot impala aardvark frog
leopard hedgehog vervet pouched-rat peafowl caracal
"""


def _cards(*places: str) -> list[str]:
    return [f"[data-place={place}]" for place in places]


def _mark(first: str, second: str) -> list[str]:
    return [f"[data-between='{first} {second}']"]


def _swap(sentence: str, pictures: str, move: str) -> Step:
    return Step(sentence, pictures, [move], _cards(*move.split("-")))


CHAPTERS = (
    Chapter(
        [
            Step("goal", "ark/swap animals/sign-peace shell/trophy"),
            Step("mark", "animals/lion ark/beats animals/zebra", points=_mark("a1", "b1")),
            _swap("swap", "animals/zebra ark/swap animals/okapi", "b1-c1"),
            Step("apart", "animals/lion animals/sign-apart animals/okapi", points=_cards("a1", "b1")),
            Step("battle", "animals/hyena ark/clash animals/elephant", points=_mark("a2", "b2")),
            _swap("far", "animals/hyena ark/swap animals/giraffe", "a2-f1"),
            Step("peace", "animals/giraffe animals/sign-peace animals/elephant", points=_cards("a2", "b2")),
            _swap("scorpion", "animals/meerkat ark/swap animals/wild-ass", "d2-c3"),
            Step("truce", "animals/scorpion ark/truce animals/meerkat", points=_mark("c3", "b3")),
            _swap("crocodile", "animals/crocodile ark/meal animals/wildebeest", "a4-c4"),
            Step("won", "animals/sign-peace shell/trophy"),
            Step("levels", "ark/mode-rows ark/mode-columns ark/mode-both"),
        ],
        position=_GRID,
    ),
)
