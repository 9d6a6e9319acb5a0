"""A match's shares and ratings as a picture: a dot and an interval for each bot, in SVG."""

import math
from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import Any

from ludotheque.lab import say
from ludotheque.lab.arena.report import Report, percent, ranking, signed
from ludotheque.lab.arena.running import names_of
from ludotheque.lab.arena.schedule import Match

_MARGIN, _TOP, _ROW, _PANEL, _GAP = 24, 104, 44, 320, 104
_LETTER, _LONGEST_NAME = 9, 36
"""Wide enough for a letter of the monospaced names."""
_INK, _GREY, _GRID, _MARK = "#1f2933", "#52606d", "#dde2e7", "#1b6ca8"


def plot(match: Match, found: Report, language: str) -> str:
    def word(key: str, **values: Any) -> str:
        return say(key, **values).render(language)

    order, everyone = ranking(found), names_of(match)
    names = [_shortened(everyone[bot]) for bot in order]
    left = _MARGIN + _LETTER * max(map(len, names)) + _MARGIN
    shares = [(found["scores"][bot], *found["intervals"][bot]) for bot in order]
    ticks = {quarter / 4: word("report.percent", value=25 * quarter) for quarter in range(5)}
    even = 1 / match.game.players if match.game.players > 1 else None
    parts = [*_panel(left, word("plot.points"), shares, ticks, even, lambda value: percent(value, language))]
    right = left + _PANEL
    if len(names) > 1:
        rated = [(found["ratings"][bot], *found["rating_intervals"][bot]) for bot in order]
        ticks = {tick: signed(tick) for tick in _ticks(min(map(min, rated)), max(map(max, rated)))}
        parts += _panel(right + _GAP, word("plot.rating"), rated, ticks, 0, signed)
        right += _GAP + _PANEL
    title = word("plot.title", game=match.game.rules.say("title"), count=found["games"])
    caption = word("plot.caption", count=match.game.players)
    parts += [
        _text(_MARGIN, 34, title, 'font-size="19" font-weight="bold"'),
        _text(_MARGIN, 56, caption, f'fill="{_GREY}"'),
        *(
            _text(_MARGIN, _middle(row) + 5, name, 'font-family="monospace" font-size="14"')
            for row, name in enumerate(names)
        ),
    ]
    width, height = max(right + 2 * _MARGIN, 560), _TOP + _ROW * len(names) + 44
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" '
        f'role="img" font-family="sans-serif" font-size="13" fill="{_INK}">'
    )
    page = f'<title>{escape(title)}</title>\n<rect width="100%" height="100%" fill="#fff"/>'
    return "\n".join([head, page, *parts, "</svg>\n"])


def _panel(
    left: int,
    title: str,
    rows: Sequence[tuple[float, ...]],
    ticks: dict[float, str],
    even: float | None,
    label: Callable[[float], str],
) -> Iterator[str]:
    """Each row is a value and the two ends of its interval. A dashed line marks `even`."""
    first, last, bottom, centred = min(ticks), max(ticks), _TOP + _ROW * len(rows), 'text-anchor="middle"'

    def x(value: float) -> float:
        return round(left + _PANEL * (value - first) / (last - first), 1)

    yield _text(left + _PANEL / 2, _TOP - 14, title, f'{centred} font-weight="bold"')
    for tick, name in ticks.items():
        yield f'<path d="M{x(tick)} {_TOP}V{bottom}" stroke="{_GRID}"/>'
        yield _text(x(tick), bottom + 18, name, f'{centred} fill="{_GREY}"')
    if even is not None:
        yield f'<path d="M{x(even)} {_TOP}V{bottom}" stroke="{_GREY}" stroke-dasharray="4 4"/>'
    for row, (value, low, high) in enumerate(rows):
        y = _middle(row)
        bar = f"M{x(low)} {y - 5}v10M{x(low)} {y}H{x(high)}m0 -5v10"
        yield f'<path d="{bar}" fill="none" stroke="{_MARK}" stroke-width="2"/>'
        yield f'<circle cx="{x(value)}" cy="{y}" r="5" fill="{_MARK}"/>'
        yield _text(x(value), y - 11, label(value), f'{centred} stroke="#fff" stroke-width="4" paint-order="stroke"')


def _ticks(low: float, high: float) -> range:
    """Round numbers that cover the span in about five steps."""
    low, high = min(low, -1), max(high, 1)
    step = next(digit * 10**power for power in range(9) for digit in (1, 2, 5) if 5 * digit * 10**power >= high - low)
    return range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step)


def _middle(row: int) -> int:
    return _TOP + _ROW * row + 28


def _shortened(name: str) -> str:
    half = _LONGEST_NAME // 2
    return name if len(name) <= _LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"


def _text(x: float, y: float, words: str, looks: str) -> str:
    return f'<text x="{x}" y="{y}" {looks}>{escape(words)}</text>'
