"""Has one source instantiate the classes whose members many sources emit. That often does not pay, so it is tried."""

import os
from collections import Counter
from collections.abc import Sequence

import msgspec

from ck_advisor.compiler.precompiled import Header
from ck_advisor.compiler.steps import Holder, Step
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.propose.build.headers import FEWEST_USERS
from ck_advisor.verify.build.check import BuildCheck

_MOST_CLASSES = 4
# Of all that the sources emit: a class's own members. What those instantiate in turn is several times as much.
_LEAST_SHARE = 0.01
_LEAST_GAIN = 0.1


def shared_classes(check: BuildCheck, users: Sequence[Step]) -> list[str]:
    prints = [[check.known[each].fingerprint for each in step.members] for step in users]
    emitted, emitters = Counter[str](), Counter[str]()
    for own in prints:
        classes = {name: size for each in own for name, size in each.classes.items()}
        emitted.update(classes)
        emitters.update(classes.keys())
    least = _LEAST_SHARE * sum(max(each.instructions for each in own) for own in prints)
    shared = (name for name, size in emitted.most_common() if size >= least and emitters[name] >= FEWEST_USERS)
    return list(shared)[:_MOST_CLASSES]


def with_holder(header: Header, classes: Sequence[str], stem: str, tree: Snapshot) -> tuple[Header, Holder]:
    """`stem` is the path of the two new files, without their endings."""
    folder, name = os.path.split(stem)
    added = [f'"{tree.absolute(path)}"' for path, _ in header.files]
    there = (each for each in header.includes if each not in added)
    names = (each if each[0] == "<" else f'"{os.path.relpath(each[1:-1], folder)}"' for each in there)
    declaring = [
        "// Instantiated once, in the source beside this.",
        "#pragma once",
        *(f"#include {n}" for n in names),
        "",
    ]
    declaring += [*(f"extern template class {each};" for each in classes), ""]
    defining = [f'#include "{name}.hpp"', "", *(f"template class {each};" for each in classes), ""]
    texts = {f"{stem}.hpp": "\n".join(declaring), f"{stem}.cpp": "\n".join(defining)}
    files = tuple((tree.relative(path), os.fsencode(text)) for path, text in sorted(texts.items()))
    flags = header.pass_
    pass_ = Pass(tree.relative(f"{stem}.cpp"), f"{stem}.cpp", flags.directory, flags.compiler, flags.options)
    includes, headers = (f'"{stem}.hpp"', *added), tuple(sorted([files[1], *header.files]))
    return msgspec.structs.replace(header, includes=includes, files=headers), Holder(pass_, files)


def paying_holder(
    check: BuildCheck, tried: Sequence[Step], users: Sequence[Step], stem: str, tree: Snapshot, deadline: float
) -> tuple[Header, Holder] | None:
    """Going by the `tried` ones among the `users`, which have passed without it."""
    classes, header = shared_classes(check, users), tried[0].header
    assert header
    while classes:
        carrier, holder = with_holder(header, classes, stem, tree)
        if (held := check.hold(holder, carrier, deadline)).outcome.ok:
            break
        lines = [at for at in range(len(classes)) if f"{stem}.cpp:{at + 3}:" in held.outcome.diagnostics]
        classes = [each for at, each in enumerate(classes) if lines and at not in lines]
    else:
        return None
    steps = [msgspec.structs.replace(step, header=carrier, holder=holder) for step in tried]
    return (carrier, holder) if pays(check, tried, steps, len(users), _LEAST_GAIN, deadline) else None


def pays(
    check: BuildCheck, tried: Sequence[Step], steps: Sequence[Step], users: int, least: float, deadline: float
) -> bool:
    """Whether the `steps` pass, and show that so many users would save that share, with what is compiled once."""
    if check.faults(steps, deadline, times_today=False) or any(step not in check.built for step in steps):
        return False

    def seconds(own: Sequence[Step]) -> float:
        # Each was compiled twice. With the one that was compared, the machine's noise weighs less.
        built, holder = [table[step] for table in (check.built, check.compared) for step in own], own[0].holder
        once = min(each.header.cpu_seconds for each in built if each.header)
        once += check.holders[holder].outcome.cpu_seconds if holder else 0
        return once + users * sum(each.outcome.cpu_seconds for each in built) / len(built)

    return seconds(steps) < (1 - least) * seconds(tried)
