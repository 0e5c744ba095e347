"""Work that several sources repeat, which extern templates or a precompiled header could spare."""

import os
from collections import Counter
from collections.abc import Iterator

from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.figures import counted, duration
from ck_advisor.store.finding_records import Finding, Topic
from ck_advisor.traces.tables import Analysis, Header, Instantiation

STANDARD_LIBRARY = ("std::", "__gnu_cxx::", "__pstl::", "stdext::")
_WORTH_SAYING = 0.005
_MOST_HEADERS = 10


def repeated_functions(analysis: Analysis) -> list[Instantiation]:
    """The costliest of each family. `extern template` does not spare a source the instantiation of a class."""
    found: dict[str, Instantiation] = {}
    for row in analysis.repeated:
        if row.kind == "function" and not row.family.startswith(STANDARD_LIBRARY):
            found.setdefault(row.family, row)
    return list(found.values())


def outermost_shared_headers(analysis: Analysis) -> list[Header]:
    """To precompile one is to precompile all that it includes. The costliest first."""
    shared = {row.name: row for row in analysis.headers if row.sources > 1}
    below_shared: list[bool] = []
    outermost = Counter[str]()
    for frame in analysis.statistics.header_frames:
        covered = frame.parent >= 0 and below_shared[frame.parent]
        below_shared.append(covered or frame.name in shared)
        if frame.name in shared and not covered:
            outermost[frame.name] += frame.inclusive_us
    return [shared[name] for name, _ in outermost.most_common()]


def repeated_work(analysis: Analysis, tree: Snapshot) -> Iterator[Finding]:
    least = _WORTH_SAYING * analysis.frontend_us
    for row in (each for each in repeated_functions(analysis) if each.repeated_us >= least):
        yield Finding(
            Topic.EXTERN,
            row.name,
            f"{counted(row.sources, 'source')} instantiate it, for {duration(row.inclusive_us)} in all.",
            f"at most {duration(row.repeated_us)} of the front end; nothing if it is inline or deduces its return type",
            row.repeated_us,
            no_patch="one source must be chosen to instantiate it",
        )
    headers, bound = outermost_shared_headers(analysis)[:_MOST_HEADERS], analysis.statistics.repeated_header_us
    if headers and bound >= least:
        shared = counted(sum(row.sources > 1 for row in analysis.headers), "header")
        yield Finding(
            Topic.PRECOMPILE,
            "Precompile the shared headers",
            f"Several sources parse the same {shared}. The costliest of the outermost takes "
            f"{duration(headers[0].inclusive_us)} in {counted(headers[0].sources, 'source')}.",
            f"at most {duration(bound)} of the front end, if each is parsed once and loads at no cost",
            bound,
            files=tuple(tree.relative(os.path.realpath(each.name)) for each in headers),
            no_patch="`ck-advisor advise` tries it, and offers it where it pays",
        )
