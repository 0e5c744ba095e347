"""Makes a file of static_asserts from each suggestion's probes. Every line is compiled before and after."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from ck_advisor.compiler.executor import results
from ck_advisor.compiler.flags import SEARCH_FLAGS
from ck_advisor.compiler.jobs import CheckText
from ck_advisor.compiler.units import Pass, Unit
from ck_advisor.edits.include_lines import includes_in
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.events import Emit, Notice, Step
from ck_advisor.figures import one_line
from ck_advisor.probes.asking import Ask
from ck_advisor.probes.assertions import conditions
from ck_advisor.probes.planning import Plan
from ck_advisor.probes.prelude import Context, cpp_template
from ck_advisor.probes.records import Answer, Probe, Tailoring
from ck_advisor.syntax.conditionals import leading_directives
from ck_advisor.syntax.tokens import code_tokens, encode
from ck_advisor.verify.candidate import Suggestion
from ck_advisor.verify.depth import Depth
from ck_advisor.verify.probe_plans import plans_for
from ck_advisor.verify.stack import Stack
from ck_advisor.verify.trial import Trial
from ck_advisor.verify.verdict import Gate, Refusal
from ck_advisor.verify.verifier import Verifier

_MOST_ROUNDS = 6
_MOST_ASKED = 160


def tests_for(
    stack: Stack, units: Sequence[Unit], verifier: Verifier, folder: Path, emit: Emit
) -> Iterator[tuple[str, str]]:
    """Each after the name of its patch, without the ending. They are to lie in `folder`."""
    writer, below = _Writer(stack, units, verifier, folder), stack.base.files
    for number, suggestion in enumerate(stack.suggestions, 1):
        title = suggestion.candidate.message.title
        emit(Step(f"Writing tests: {title}"))
        if Gate.PROBES in suggestion.candidate.proof and (text := writer.text(suggestion, below)):
            yield suggestion.candidate.file_stem(number), text
        else:
            emit(Notice(f"No tests, since no probe can be stated in plain C++ on a header: {title}"))
        below = below.apply(suggestion.change)


class _Writer:
    def __init__(self, stack: Stack, units: Sequence[Unit], verifier: Verifier, folder: Path) -> None:
        self._units, self._verifier, self._folder, self._executor = units, verifier, folder, verifier.bench.executor
        self._tree, self._top = stack.base.files, stack.files

    def text(self, suggestion: Suggestion, below: Snapshot) -> str | None:
        above, labels = below.apply(suggestion.change), {each.pass_ for each in suggestion.verdict.work}
        unit = min(self._units, key=lambda each: not labels & {pass_.label for pass_ in each.passes})
        trial = Trial(below, above, unit.search_passes)
        try:
            views = self._verifier.coverage(trial).views()
        except Refusal:
            return None
        for view in views[:1]:
            touched = view.touched
            plans = plans_for(touched, view.traced.costs, Depth(), Tailoring())
            plans = {family: each for family, each in plans.items() if touched.first(family).file != unit.source}
            context = Context(view.pass_, below, includes_only=True)
            families = {family: conditions(self._answers(context, each)) for family, each in plans.items()}
            own = list(dict.fromkeys(self._include(touched.first(family).file, view.pass_) for family in plans))
            for includes in (own, self._includes_of(unit)):
                if text := self._passing(suggestion, unit, includes, families, (self._tree, below, above, self._top)):
                    return text
        return None

    def _answers(self, context: Context, plans: Sequence[Plan]) -> dict[Probe, Answer]:
        answers: dict[Probe, Answer] = {}
        for plan in plans:
            seeds = self._asked(context, plan.seeds)
            if seeds:
                plain = [each for each in plan.probes(seeds) if each not in seeds and "standin" not in str(each.types)]
                answers |= seeds | self._asked(context, [each for each in plain if each.length <= 16][:_MOST_ASKED])
        return answers

    def _asked(self, context: Context, probes: Sequence[Probe]) -> dict[Probe, Answer]:
        return dict(zip(probes, self._executor.submit(Ask(context, tuple(probes))).result().answers, strict=False))

    def _include(self, header: str, pass_: Pass) -> tuple[str, str]:
        """As the file has it, and as it is checked. Where no flag leads to the header, the file has the way there."""
        folders = (option[1] for option in pass_.options if option[0] in SEARCH_FLAGS)
        names = [os.path.relpath(header, each) for each in folders if Path(header).is_relative_to(each)]
        if names:
            shown = checked = min(names, key=len)
        else:
            shown, checked = os.path.relpath(header, self._folder.resolve()), self._tree.relative(header)
        return f'#include "{shown}"', f'#include "{checked}"'

    def _includes_of(self, unit: Unit) -> list[tuple[str, str]]:
        """For a header that does not stand alone."""
        lines = []
        for token in code_tokens(leading_directives(self._tree.read(unit.source) or b"")):
            quoted = (name for is_quoted, name in includes_in(encode(token.text)) if is_quoted)
            beside = next(filter(os.path.isfile, (os.path.join(os.path.dirname(unit.source), n) for n in quoted)), None)
            line = self._include(os.path.normpath(beside), unit.passes[0]) if beside else (token.text, token.text)
            lines.append(line)
        return lines

    def _passing(
        self,
        suggestion: Suggestion,
        unit: Unit,
        includes: Sequence[tuple[str, str]],
        families: Mapping[str, Sequence[str]],
        snapshots: Iterable[Snapshot],
    ) -> str | None:
        """Without the lines that fail: a name as the compiler prints it is not always C++, and a helper may be new."""
        passes = [each.with_options([*each.options, ("-iquote", self._tree.root)]) for each in unit.search_passes]
        is_old = any(re.fullmatch(r"--?std=\w+\+\+(?:1[14y]|0x)", option[0]) for option in passes[0].options)
        title = one_line(suggestion.candidate.message.title).rstrip("\\")
        about = {"title": title, "source": unit.name, "needs_message": is_old}
        places = list(dict.fromkeys(snapshots))
        for _ in range(_MOST_ROUNDS):
            if not any(families.values()):
                break
            shown, checked = (
                cpp_template("tests.cpp.jinja").render(**about, families=families, includes=[e[at] for e in includes])
                for at in (0, 1)
            )
            jobs = (CheckText(pass_, snapshot, encode(checked)) for pass_ in passes for snapshot in places)
            outcomes = [each.outcome for each in results(map(self._executor.submit, jobs)) if not each.outcome.ok]
            if not outcomes:
                return shown
            lines = checked.split("\n")
            numbers = (int(n) for each in outcomes for n in re.findall(r"/text\.cpp:(\d+):", each.diagnostics))
            failed = {lines[number - 1] for number in numbers}
            if not any(line.startswith("static_assert") for line in failed):
                break
            stated = {re.sub(r'^static_assert\(|(?:, "")?\);$', "", line) for line in failed}
            families = {family: [each for each in own if each not in stated] for family, own in families.items()}
        return None
