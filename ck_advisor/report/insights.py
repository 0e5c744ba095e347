"""What stands out in a build's figures."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from ck_advisor.figures import counted, duration, share
from ck_advisor.report.document import Line, short_path, shortened
from ck_advisor.traces.discovery import HOST
from ck_advisor.traces.tables import Analysis, Template

# A function's lambdas nest in it, so a few levels are no sign of recursion.
DEEP_RECURSION = 8


def family_insights(templates: Sequence[Template]) -> Iterator[Line]:
    whole = sum(row.self_us for row in templates)
    if not whole:
        yield ["The traces show no template instantiation."]
        return
    half = next(n for n, time in enumerate(accumulate(row.self_us for row in templates), 1) if time * 2 >= whole)
    first = templates[0]
    yield [
        f"Half of the instantiation time goes to {half:,} of {counted(len(templates), 'family', 'families')}. ",
        shortened(first.name),
        f" costs most: {duration(first.self_us)} ({share(first.self_us, whole)}).",
    ]
    most = max(templates, key=lambda row: row.count)
    if most.count > 1:
        each = duration(most.self_us / most.count)
        yield [shortened(most.name), f" is instantiated most often: {most.count:,} times, at {each} each."]
    deepest = max(templates, key=lambda row: row.depth)
    if deepest.depth >= DEEP_RECURSION:
        yield [
            shortened(deepest.name),
            f" nests deepest: {deepest.depth:,} levels. With all that it brings about it takes "
            f"{duration(deepest.inclusive_us)}, of which {duration(deepest.self_us)} is its own.",
        ]


def build_insights(analysis: Analysis) -> Iterator[Line]:
    total = analysis.total_us
    phase = max(analysis.phases, key=lambda each: each.self_us)
    yield [
        f"The largest phase is “{phase.name}”: {duration(phase.self_us)}, {share(phase.self_us, total)} of the time."
    ]
    yield from family_insights(analysis.templates)
    if repeated := analysis.statistics.repeated_instantiation_us:
        part = share(repeated, analysis.instantiation_us)
        yield [f"{duration(repeated)} ({part}) of the instantiation time goes to names that other sources have too."]
    if analysis.headers:
        header = max(analysis.headers, key=lambda row: row.inclusive_us)
        yield [
            "The costliest header, with all that it includes, is ",
            short_path(header.name),
            f": {duration(header.inclusive_us)} ({share(header.inclusive_us, total)}) "
            f"in {counted(header.sources, 'source')}.",
        ]
    if len(analysis.sources) > 1:
        source = analysis.sources[0]
        time = f"{duration(source.total_us)} ({share(source.total_us, total)})"
        yield ["The slowest source is ", short_path(source.name), f": {time}."]
    if device_us := sum(row.total_us for row in analysis.passes if row.name != HOST):
        yield [f"Device passes take {duration(device_us)} ({share(device_us, total)})."]
    if analysis.wall_us and len(analysis.sources) > 1:
        yield [f"On average, {total / analysis.wall_us:.1f} compiles ran at a time."]
