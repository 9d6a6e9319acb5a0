"""The components, for their owner."""

from typing import Any

from ludotheque.files.toml_files import toml_line, toml_value
from ludotheque.games.drakonia.components.contents import COMPONENTS, Components, components_in, say, write_components
from ludotheque.kit import ComponentFiles, ComponentFormat, Settings, Text


def _export(box: Components, kind: str, language: str) -> bytes:
    def comment(key: str) -> str:
        return f"# {say(f'export.{key}').render(language)}"

    written = write_components(box)
    lines = [comment("title"), "", comment("spaces"), toml_line("spaces", written["spaces"])]
    lines += ["", comment("peoples"), "[peoples]", *(toml_line(*people) for people in written["peoples"].items())]
    lines += ["", comment("cards"), "[cards]"]
    for klass, faces in written["cards"].items():
        lines += [f"{klass} = [", *(f"  {toml_value(face)}," for face in faces), "]"]
    return "\n".join([*lines, ""]).encode()


def _summary(box: Components) -> Text:
    cards = sum(card.copies for card in box.cards)
    return say("component.components.summary", spaces=len(box.spaces), peoples=len(box.peoples), cards=cards)


def preview(settings: Settings) -> dict[str, Any]:
    box: Components = settings["components"]
    cards = [
        {
            "class": card.klass,
            "copies": card.copies,
            "targets": [{"effect": effect, "class": klass} for effect, klass in card.targets],
        }
        for card in box.cards
    ]
    return {"points": box.spaces, "peoples": box.peoples, "cards": cards}


FILES = ComponentFiles(
    [ComponentFormat(COMPONENTS, "components", components_in, ("toml",), _export, _summary)], preview
)
