"""The gate for kernel bodies that are kept from the host pass, in headers that the searched sources need not read.

Each header must give the device pass the same tokens, and still compile for the host. With the same host code, which
the same-code gate shows, every kernel that the host registers is then in the device code as before.
"""

import itertools
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from ck_advisor.compiler.build import Build
from ck_advisor.compiler.executor import Executor, results
from ck_advisor.compiler.jobs import Check, Preprocess
from ck_advisor.compiler.stage import trim_diagnostics
from ck_advisor.compiler.units import Unit
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.syntax.instances import only_its_includes
from ck_advisor.verify.tokens_job import SameTokens
from ck_advisor.verify.verdict import Failure, Gate, Kind, Verdict

_CAVEAT = "Every file with such a kernel was compiled for the host, and gives the device pass the same tokens."


def readers(build: Build, executor: Executor, headers: Collection[str]) -> Iterator[tuple[Unit, set[str]]]:
    """HIP sources, cut down to their includes, each with those of the headers that its host pass reads.

    Each reads one that none before it does. The headers of the greatest part of the build come first.
    """
    likeness, wanted = build.likeness, sorted(headers)
    includes = np.array([[path in own for path in wanted] for own in likeness.headers], dtype=float, ndmin=2)
    worth = likeness.weight @ includes
    while (gains := includes @ worth).any():
        best = int(gains.argmax())
        includes[best] = 0
        for unit in build.units([likeness.read[best]]):
            if {"host", "device"} <= {pass_.side for pass_ in unit.passes} and build.snapshot.contains(unit.source):
                unit = only_its_includes(unit, build).applied(unit)
                outcome = executor.submit(Preprocess(unit.passes[0], build.snapshot, "\0")).result().outcome
                read = [at for at, path in enumerate(wanted) if outcome.ok and path in outcome.read]
                if worth[read].any():
                    worth[read] = 0
                    yield unit, {wanted[at] for at in read}


def check_kernels(
    build: Build, executor: Executor, units: Sequence[Unit], before: Snapshot, after: Snapshot
) -> Verdict:
    """`units` are the searched sources. A refusal names each file that no source bears out, as its families.

    A source is given only the edits that it reads, so its result holds when others are left out.
    """
    edited = {before.absolute(file.path): file for file in before.change_to(after).files}
    own = [(unit, {unit.source}) for unit in units if unit.source in edited]
    pending = []
    for unit, paths in itertools.chain(own, readers(build, executor, edited.keys() - {unit.source for unit, _ in own})):
        top = before.overlaid({edited[path].path: edited[path].result for path in paths})
        tokens = [executor.submit(SameTokens(pass_, before, top)) for pass_ in unit.passes[1:]]
        pending.append((unit, paths, executor.submit(Check(unit.passes[0], top)), tokens))
    faults = {path: f"no HIP source of this build reads {file.path}" for path, file in edited.items()}
    sound, doubted = set[str](), set[str]()
    for unit, paths, compiled, tokens in pending:
        other = next((each for each in results(tokens) if each.difference or not each.outcome.ok), None)
        if not (outcome := compiled.result().outcome).ok:
            why = f"the headers of {unit.name} do not compile for the host:\n{trim_diagnostics(outcome.diagnostics)}"
        elif other:
            why = other.difference or trim_diagnostics(other.outcome.diagnostics)
            why = f"the device pass of {unit.name} gets other tokens: {why}"
        else:
            sound |= paths
            continue
        faults |= dict.fromkeys(paths, why)
        if executor.submit(Check(unit.passes[0], before)).result().outcome.ok:
            doubted |= paths - sound or paths
    if not (faults := {path: why for path, why in faults.items() if path not in sound - doubted}):
        return Verdict(Kind.LIGHTER, "it passes this gate", caveats=(_CAVEAT,))
    failure = Failure(Gate.KERNELS, "", families=tuple(sorted(map(before.relative, faults))))
    return Verdict(Kind.BROKEN, next(iter(faults.values())), failure=failure)
