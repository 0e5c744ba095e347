"""What to try, from a build's own figures, each with the most that it could save."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.figures import counted, duration, file_and_line
from ck_advisor.findings.repeated import STANDARD_LIBRARY, outermost_shared_headers, repeated_functions
from ck_advisor.report.document import Code, Line, short_path, shortened
from ck_advisor.report.insights import DEEP_RECURSION
from ck_advisor.traces.discovery import HOST
from ck_advisor.traces.tables import Analysis, Template

_WORTH_SAYING = 0.005
_MOST_OF_A_KIND = 3
_MOST_HEADERS = 5
_HEAVY_US = 5000
_TRAIT_WITH_BUILTIN = re.compile(
    r"std::(?:remove_(?:cv|cvref|reference|const|volatile|pointer|extent)|add_(?:[lr]value_reference|pointer)|decay"
    r"|is_(?:same|base_of|convertible|constructible|assignable|class|enum|pointer|reference|const|array|function))"
)


@dataclass(frozen=True)
class Recommendation:
    title: Line
    reason: Line
    most_us: int


def recommend(templates: Sequence[Template], analysis: Analysis | None, whole: int) -> list[Recommendation]:
    """Those that are a noticeable part of the `whole` time, the greatest bound first."""
    found = [*_rewrites(templates), *_builtins(templates)]
    if analysis:
        found += [*_extern_templates(analysis), *_precompiled_header(analysis), *_architectures(analysis)]
    return sorted((each for each in found if each.most_us > whole * _WORTH_SAYING), key=lambda each: -each.most_us)


def _rewrites(templates: Sequence[Template]) -> Iterator[Recommendation]:
    """A template with few instantiations is costly for what its body does, which no rewrite of its form changes."""
    own = [row for row in templates if not row.name.startswith(STANDARD_LIBRARY) and row.count >= 10 * row.sources]
    recursive = [row for row in own[_MOST_OF_A_KIND:] if row.depth >= DEEP_RECURSION]
    for row in own[:_MOST_OF_A_KIND] + recursive[:_MOST_OF_A_KIND]:
        if row.depth >= DEEP_RECURSION:
            how = f"It nests {row.depth:,} deep, and a fold or a pack expansion needs no instantiation for each step."
        elif row.self_us > row.count * _HEAVY_US:
            how = "Each is heavy: move what does not depend on its arguments out of it."
        else:
            how = "An alias, a builtin or a loop in a constexpr function may do the same work with fewer."
        place = [" It is defined at ", short_path(file_and_line(row.file, row.line)), "."] if row.file else []
        reason = (
            f"It has {counted(row.count, 'instantiation')}, at {duration(row.self_us / row.count)} each. {how} "
            "The bound is its self time"
        )
        if row.inclusive_us > row.self_us * 1.05:
            reason += f"; with the other templates that it asks for, it takes {duration(row.inclusive_us)}"
        yield Recommendation(["Rewrite ", shortened(row.name)], [reason + ".", *place], row.self_us)


def _builtins(templates: Sequence[Template]) -> Iterator[Recommendation]:
    if traits := [row for row in templates if _TRAIT_WITH_BUILTIN.fullmatch(row.name)]:
        reason = [
            f"Traits that have a builtin are instantiated {sum(row.count for row in traits):,} times, chiefly ",
            Code(traits[0].name),
            ". A builtin instantiates nothing. Uses within the standard library stay.",
        ]
        most_us = sum(row.inclusive_us for row in traits)
        yield Recommendation(["Use builtins for standard traits"], reason, most_us)


def _extern_templates(analysis: Analysis) -> Iterator[Recommendation]:
    for row in repeated_functions(analysis)[:_MOST_OF_A_KIND]:
        reason = [
            f"{row.sources:,} sources instantiate ",
            shortened(row.name, 200),
            f", for {duration(row.inclusive_us)} in all. Instantiate it in one, and declare it ",
            Code("extern template"),
            " for the rest. That spares nothing if it is inline or constexpr, or deduces its return type. "
            "The bound covers the front end only.",
        ]
        yield Recommendation(["Declare ", shortened(row.family), " an extern template"], reason, row.repeated_us)


def _precompiled_header(analysis: Analysis) -> Iterator[Recommendation]:
    if not (outermost := outermost_shared_headers(analysis)):
        return
    shared = sum(row.sources > 1 for row in analysis.headers)
    reason = [f"Several sources parse the same {counted(shared, 'header')}. Start with "]
    for row in outermost[:_MOST_HEADERS]:
        reason += [short_path(row.name), f" ({row.sources:,} sources, {duration(row.inclusive_us)})", ", "]
    reason[-1] = ". The bound is reached if each is parsed once a pass and loads at no cost."
    yield Recommendation(["Precompile the shared headers"], reason, analysis.statistics.repeated_header_us)


def _architectures(analysis: Analysis) -> Iterator[Recommendation]:
    devices = [row for row in analysis.passes if row.name != HOST]
    if len(devices) > 1:
        reason = [
            f"Each of {len(devices)} architectures has a pass of its own. While you develop, give one ",
            Code("--offload-arch"),
            f". The bound keeps {devices[-1].name}, which costs least.",
        ]
        yield Recommendation(["Build for one GPU architecture"], reason, sum(row.total_us for row in devices[:-1]))
