"""The components, for their owner."""

from typing import Any

from ludotheque.files.toml_files import toml_line, toml_value
from ludotheque.games.drakonia.components.contents import (
    COMPONENTS,
    Equipment,
    card_json,
    components_in,
    say,
    write_components,
)
from ludotheque.kit import ComponentFiles, ComponentFormat, Settings, Text


def _export(equipment: Equipment, kind: str, language: str) -> bytes:
    def comment(key: str) -> str:
        return f"# {say(f'export.{key}').render(language)}"

    written = write_components(equipment)
    lines = [comment("title"), "", comment("spaces"), toml_line("spaces", written["spaces"])]
    lines += ["", comment("peoples"), "[peoples]", *(toml_line(*people) for people in written["peoples"].items())]
    lines += ["", comment("cards"), "[cards]"]
    for klass, faces in written["cards"].items():
        lines += [f"{klass} = [", *(f"  {toml_value(face)}," for face in faces), "]"]
    return "\n".join([*lines, ""]).encode()


def _summary(equipment: Equipment) -> Text:
    cards = sum(card.copies for card in equipment.cards)
    return say(
        "component.components.summary", spaces=len(equipment.spaces), peoples=len(equipment.peoples), cards=cards
    )


def preview(settings: Settings) -> dict[str, Any]:
    equipment: Equipment = settings["components"]
    cards = [{**card_json(card), "copies": card.copies} for card in equipment.cards]
    return {"points": equipment.spaces, "peoples": equipment.peoples, "cards": cards}


FILES = ComponentFiles(
    [ComponentFormat(COMPONENTS, "components", components_in, ("toml",), _export, _summary)], preview
)
