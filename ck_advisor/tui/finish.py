"""What the review says about a subset that has passed."""

from collections.abc import Iterator

from rich.text import Text

from ck_advisor.report.evidence import verdict_lines
from ck_advisor.report.figures import counted
from ck_advisor.report.terminal import verdict_word
from ck_advisor.tui.lines import Line, fields, prose
from ck_advisor.workflows.review.finishing import Subset
from ck_advisor.workflows.review.ledger import names


def subset_page(subset: Subset, width: int) -> Iterator[Line]:
    yield Text.assemble(verdict_word(subset.verdict.verdict), f": {counted(len(subset.items), 'suggestion')} together")
    yield from fields([("Taken", names(subset.items)), *verdict_lines(subset.verdict)], width)


def files_page(subset: Subset, root: str, commits: bool, width: int) -> Iterator[Line]:
    made = f", and makes {counted(len(subset.items), 'commit')}" * commits
    yield from prose(f"This writes {counted(len(subset.change.files), 'file')} under {root}{made}:", width)
    for path in subset.change.paths:
        yield from prose(f"  {path}", width)
