"""A new source for what many sources emit: the members of some classes, or all of a precompiled header's functions."""

import os
from collections import Counter
from collections.abc import Sequence

import msgspec

from ck_advisor.compiler.precompiled import WITH_ITS_CODE, Header
from ck_advisor.compiler.steps import Holder, Step
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.snapshot import Snapshot
from ck_advisor.propose.build.headers import FEWEST_USERS
from ck_advisor.verify.build.check import BuildCheck

_MOST_CLASSES = 4
# Of all that the sources emit: a class's own members. What those instantiate in turn is several times as much.
_LEAST_SHARE = 0.01
# Of the functions that a source emits from headers. With less, generating them once does not pay for the linking.
_LEAST_SHARED_CODE, _FEWEST_SHARED_FUNCTIONS = 0.2, 40
_OF_THE_CODE = b"// Clang generates the functions of the precompiled header here, once for all that share it.\n"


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


def holding_classes(
    check: BuildCheck, header: Header, users: Sequence[Step], stem: str, tree: Snapshot, deadline: float
) -> tuple[Header, Holder] | None:
    """Of the classes that the users share, those that can be instantiated whole."""
    classes = shared_classes(check, users)
    while classes:
        carrier, holder = with_holder(header, classes, stem, tree)
        if (held := check.hold(Step((), holder.pass_, carrier, holder), deadline)).outcome.ok:
            return carrier, holder
        lines = [at for at in range(len(classes)) if f"{stem}.cpp:{at + 3}:" in held.outcome.diagnostics]
        classes = [each for at, each in enumerate(classes) if lines and at not in lines]
    return None


def share_much_code(check: BuildCheck, users: Sequence[Step]) -> bool:
    emitted = [{key for each in step.members for key in check.known[each].fingerprint.weak} for step in users]
    emitters = Counter(key for own in emitted for key in own)
    shared = sum(count for count in emitters.values() if count >= FEWEST_USERS)
    return shared >= max(_LEAST_SHARED_CODE * emitters.total(), _FEWEST_SHARED_FUNCTIONS * len(users))


def with_its_code(header: Header, stem: str, tree: Snapshot) -> tuple[Header, Holder]:
    """Clang generates all of the header's functions in a source that is empty but for a comment."""
    source = f"{stem}.cxx"  # many projects make a test of each *.cpp
    path, flags = tree.relative(source), header.pass_
    pass_ = Pass(path, source, flags.directory, flags.compiler, (*flags.options, WITH_ITS_CODE))
    return msgspec.structs.replace(header, holds_code=True), Holder(pass_, ((path, _OF_THE_CODE),))
