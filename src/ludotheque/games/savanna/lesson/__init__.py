"""The lesson of Master of the Savanna: one card as a Tracker, and the end of one as the Master."""

from ludotheque.kit import Chapter, Step

_CARDS = "zebra meerkat"
_OPTIONS = {"cards": 2}
_SEND = "[data-do=send]"


def _ask(sentence: str, pictures: str, question: str, answer: str) -> Step:
    return Step(sentence, pictures, [f"ask {question}"], [f"[data-question='{question}']", _SEND], [answer])


def _answer(sentence: str, pictures: str, answer: str, reply: str) -> Step:
    return Step(sentence, pictures, [answer], [f"[data-reply={answer}]"], [reply])


_TRACKING = (
    Step("goal", "savanna/master animals/sign-back savanna/track", points=[".sv-secret"]),
    _ask("meat", "savanna/question animals/sign-meat", "meat", "no"),
    Step("herd", "savanna/no animals/sign-meat", points=[".sv-herd"]),
    _ask("half", "savanna/question animals/sign-woodland", "woodland", "yes"),
    _ask("weight", "savanna/question savanna/weight-3", "over-100kg", "yes"),
    _ask("desert", "savanna/question animals/sign-desert", "desert", "no"),
    _ask("tonne", "savanna/question savanna/weight-4", "over-1000kg", "no"),
    _ask("stars", "savanna/question animals/sign-power-2", "3-stars", "yes"),
    Step("name", "savanna/idea animals/zebra", ["name zebra"], ["[data-animal=zebra]", _SEND]),
    Step("found", "animals/zebra savanna/yes savanna/master", points=[".sv-held"]),
)
_TRACKED = [move for step in _TRACKING for move in (*step.moves, *step.replies)]
_BOT_ASKED = ["ask meat", "yes", "ask mammal", "yes", "ask forest", "no", "ask over-10kg", "no", "ask desert"]

CHAPTERS = (
    Chapter(_TRACKING, _CARDS, _OPTIONS, seat=1),
    Chapter(
        [
            _answer("master", "savanna/master animals/sign-desert", "yes", "ask plants"),
            _answer("truth", "savanna/master animals/sign-plants", "no", "name hedgehog"),
            Step("won", "savanna/master animals/meerkat shell/trophy"),
        ],
        _CARDS,
        _OPTIONS,
        opening=[*_TRACKED, *_BOT_ASKED],
        seat=1,
    ),
)
