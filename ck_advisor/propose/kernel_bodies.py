"""Keeps the bodies of kernel templates from HIP's host pass, which instantiates them and emits only a stub."""

import itertools
import math
import re
from collections.abc import Collection, Iterator, Sequence

import msgspec

from ck_advisor.compiler.units import Pass
from ck_advisor.edits.lines import with_line_ends_of
from ck_advisor.edits.snapshot import Change, Edit
from ck_advisor.events import Notice, Step
from ck_advisor.propose.rules.rule import Listed
from ck_advisor.session.tools import Batch, Tools
from ck_advisor.syntax.conditionals import conditional_groups
from ck_advisor.syntax.host_effects import needed_by_the_host
from ck_advisor.syntax.kernels import Kernel, kernel_marks, kernel_templates
from ck_advisor.syntax.tokens import encode, names_in
from ck_advisor.verify.candidate import KERNEL_BODIES, Candidate, Message, Origin, Target
from ck_advisor.verify.kernels import check_kernels, readers
from ck_advisor.verify.work import shares, total

KERNEL_BODY = Listed(
    "kernel-body",
    "A kernel template's body is kept from HIP's host pass.",
    "__global__ void k(Args args) { Op::run(args); }",
    "#if defined(__HIP_DEVICE_COMPILE__) || !defined(__HIP__) around the body",
)
# Of a host pass's instantiations. Less is not worth an #if in every kernel.
_LEAST_SHARE = 0.1
# Of the budget, for each source that is compiled as far as its includes, to check the headers that only it reads.
_SECONDS_PER_READER = 25
# Both leave the body to every compiler but clang in HIP's host pass.
_GUARD = "#if defined(__HIP_DEVICE_COMPILE__) || !defined(__HIP__)"
_NOT_HIP = "!(defined(__HIP__) || defined(__HIP_DEVICE_COMPILE__))"
_LETS_THE_HOST_IN = re.compile(r"#\s*if[\s(]*(!\s*defined\s*\(\s*__HIP_DEVICE_COMPILE__\s*\))\s*\|\|")
_ASKS_THE_PASS = re.compile(r"__HIP_DEVICE_COMPILE__|__CUDA_ARCH__")
_REASON = (
    "HIP's host pass instantiates the body of every kernel, and then emits only a stub that launches it. Now a body is "
    "instantiated only in the device passes, whose tokens stay the same."
)
_CAVEAT = "A static_assert in a kernel's body is still checked, but only where that body is compiled for a GPU."


class KernelBodies:
    """One candidate for the whole build. It leaves out bodies that the host needs, and files that its gate refuses."""

    name = f"the rule {KERNEL_BODY.name}"

    def __init__(self, budget_seconds: float) -> None:
        self._has_proposed, self._most_readers = False, math.ceil(budget_seconds / _SECONDS_PER_READER)

    def propose(self, tools: Tools) -> Batch | None:
        hosts = [pass_ for pass_ in tools.session.passes if pass_.side == "host"]
        batch = self._batch(tools, hosts) if hosts and not self._has_proposed else None
        self._has_proposed = True
        return batch

    def _batch(self, tools: Tools, hosts: Sequence[Pass]) -> Batch | None:
        session, files = tools.session, tools.files
        paths = {*itertools.chain(*session.build.likeness.headers), *(pass_.source for pass_ in hosts)}
        sources = {path: files.read(path) or b"" for path in sorted(paths) if files.contains(path)}
        marks, needed = kernel_marks(sources.values()), needed_by_the_host(sources.values())
        kernels = {
            path: [each for each in kernel_templates(text, marks) if not needed & names_in(each.body)]
            for path, text in sources.items()
        }
        edits = {path: [e for each in own for e in _edits(each, sources[path])] for path, own in kernels.items()}
        edits = {path: own for path, own in edits.items() if own and session.build.tree.may_patch(path)}
        names = {each.name for path in edits for each in kernels[path]}
        costs = ((p, each) for p in hosts for each in session.baseline.traces[p].costs.families)
        if not (instantiated := [(p, each) for p, each in costs if each.name.rpartition("::")[2] in names]):
            return None
        pass_, cost = max(instantiated, key=lambda found: found[1].inclusive_count)
        message = Message("Keep the kernels' bodies from the host pass", _REASON, (_CAVEAT,))
        about = Target("kernel bodies", cost.name, cost.inclusive_count), Origin("rule", KERNEL_BODY.name), message
        candidate = Candidate(files.edited(edits), *about, KERNEL_BODIES)
        if (
            not tools.is_new(candidate)
            or not (candidate := _borne_out(candidate, tools, self._most_readers)).change.files
        ):
            return None
        verdict = tools.verifier.count(files, files.apply(candidate.change), pass_)
        if verdict.verdict.is_wrong or (saved := -shares(total(verdict.work))[0]) >= _LEAST_SHARE:
            return Batch(pass_, [candidate])
        why = f"the kernels' bodies are only {saved:.0%} of the instantiations in {pass_.label}"
        session.run.declined[cost.name] = why
        session.emit(Notice(f"Left out {KERNEL_BODY.name}: {why}."))
        return None


def _borne_out(candidate: Candidate, tools: Tools, most_readers: int) -> Candidate:
    """The gate's compiles are cached, so the stack's check does not repeat them."""
    session, files, executor = tools.session, tools.files, tools.verifier.bench.executor

    def only(paths: Collection[str]) -> Candidate:
        change = Change(tuple(each for each in candidate.change.files if files.absolute(each.path) in paths))
        return msgspec.structs.replace(candidate, change=change)

    session.emit(Step("Compiling the kernels' headers without the bodies"))
    edited, searched = set(map(files.absolute, candidate.change.paths)), session.baseline.units
    read = itertools.islice(readers(session.build, executor, edited), most_readers)
    own = (traced.outcome.read for traced in session.baseline.traces.values())
    paths = edited & {*itertools.chain(*own, *(headers for _, headers in read))}
    candidate = tools.finished(only(paths))
    while failure := check_kernels(session.build, executor, searched, files, files.apply(only(paths).change)).failure:
        paths -= set(map(files.absolute, failure.families))
        session.emit(Notice(f"The kernels keep their bodies in {', '.join(failure.families)}: that cannot be checked."))
    return only(paths)


def _edits(kernel: Kernel, source: bytes) -> Iterator[Edit]:
    opener, *inside, closer = kernel.body
    if not inside:
        return
    guard = next((each for each in conditional_groups(source) if each.directives[0] == inside[0]), None)
    if guard and guard.directives[-1] == inside[-1]:
        term = _LETS_THE_HOST_IN.match(inside[0].text)
        if term and guard.has_else:  # which the other architectures compile already
            start = inside[0].start
            yield Edit(start + term.start(1), start + term.end(1), _NOT_HIP.encode())
        if (term and guard.has_else) or (not term and _ASKS_THE_PASS.search(inside[0].text)):
            return
    code = next((each for each in inside if each.kind != "directive"), inside[0])
    before_code = source[source.rfind(b"\n", 0, code.start) + 1 : code.start]
    indent = before_code.decode() if before_code.isspace() else "    "
    uses = (f"sizeof...({name})" if is_pack else name for name, is_pack in kernel.parameters)
    unused = "".join(f"{indent}static_cast<void>({each});\n" for each in uses)
    ending = f"#else\n{unused}#endif\n" if unused else "#endif\n"
    rest_of_line = re.compile(rb"[ \t]*(?://[^\r\n]*)?\r?\n").match(source, opener.end)
    start = rest_of_line.end() if rest_of_line else opener.end
    yield Edit(start, start, with_line_ends_of(source, encode(f"{_GUARD}\n" if rest_of_line else f"\n{_GUARD}\n")))
    line_start = source.rfind(b"\n", 0, closer.start) + 1
    is_alone = not source[line_start : closer.start].strip()
    end = line_start if is_alone else closer.start
    yield Edit(end, end, with_line_ends_of(source, encode(ending if is_alone else f"\n{ending}")))
