"""Lays a plot out, for the SVG in an HTML report."""

import math
from dataclasses import dataclass

from ck_advisor.report.document import Plot

_LEFT, _RIGHT, _TOP, _BOTTOM = 84, 860, 24, 270
_LETTER_WIDTH = 6.5


@dataclass(frozen=True)
class Drawn:
    """Places in the picture, each with its text. Bars are `bar_width` wide; without one, the points are joined."""

    rules: list[tuple[float, str]]
    labels: list[tuple[float, str]]
    series: list[tuple[str, list[tuple[float, float, str]]]]
    marks: list[tuple[float, float, str]]
    bar_width: float
    left: int = _LEFT
    right: int = _RIGHT
    bottom: int = _BOTTOM


def drawn(plot: Plot) -> Drawn:
    step = _round_step(plot.greatest / 4, is_whole=plot.column.kind != "share")
    steps = math.ceil(plot.greatest / step - 1e-9)
    places = plot.places or range(len(plot.labels))
    margin = (_RIGHT - _LEFT) / len(places) / 2 if plot.as_bars or len(places) == 1 else 40
    scale = (_RIGHT - _LEFT - 2 * margin) / (places[-1] - places[0] or 1)
    xs = [round(_LEFT + margin + (place - places[0]) * scale, 1) for place in places]
    bar_width = round(1.5 * margin / len(plot.series), 1) if plot.as_bars else 0

    def y_of(value: float) -> float:
        return round(_BOTTOM - value / (steps * step) * (_BOTTOM - _TOP), 1)

    series = []
    for number, (name, row) in enumerate(plot.series.items()):
        shift = (number - len(plot.series) / 2) * bar_width
        known = ((x, label, value) for x, label, value in zip(xs, plot.labels, row, strict=True) if value is not None)
        points = [(x + shift, y_of(value), f"{name}, {label}: {plot.column.show(value)}") for x, label, value in known]
        series.append((name, points))
    first = next(iter(plot.series.values()))
    return Drawn(
        [(y_of(at * step), plot.column.show(at * step)) for at in range(steps + 1)],
        _spaced(list(zip(xs, plot.labels, strict=True))),
        series,
        [(xs[at], y_of(first[at] or 0), text) for at, text in plot.marks.items()],
        bar_width,
    )


def _round_step(least: float, is_whole: bool) -> float:
    unit = 10.0 ** math.floor(math.log10(least))
    step = next(unit * times for times in (1, 2, 2.5, 5, 10) if unit * times >= least)
    return math.ceil(step) if is_whole else step


def _spaced(labels: list[tuple[float, str]]) -> list[tuple[float, str]]:
    """Without those that would run into the one before."""
    kept: list[tuple[float, str]] = []
    for x, text in labels:
        if not kept or x - kept[-1][0] >= (len(text) + len(kept[-1][1]) + 2) * _LETTER_WIDTH / 2:
            kept.append((x, text))
    return kept
