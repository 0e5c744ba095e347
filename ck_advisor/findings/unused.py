"""What this configuration never instantiates or builds. Another may, so these are only listed."""

import os
import re
from collections.abc import Collection, Iterable, Iterator

from ck_advisor.compiler.build import Build
from ck_advisor.figures import counted
from ck_advisor.findings.texts import Texts, is_compiled_alone
from ck_advisor.store.finding_records import Finding, Topic
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.index import Index

_ONLY_LISTED = "another configuration, or code outside the root, may use it"


def unbuilt_sources(build: Build, sources: Texts) -> Iterator[Finding]:
    built = {os.path.realpath(entry.source) for entry in build.database.entries}
    built.update(path for entry in build.database.entries for path in build.includes.direct(entry))  # in a unity build
    for path, text in sources.of.items():
        is_built = build.snapshot.absolute(path) in built
        if is_compiled_alone(path) and not is_built and not sources.direct_includers(path):
            lines = text.count(b"\n")
            evidence = "The compile database has no entry for it, and no file includes it."
            yield Finding(Topic.UNBUILT, path, evidence, _saving(lines), 0, lines, (path,), no_patch=_ONLY_LISTED)


def unused_templates(
    indexes: Iterable[Index], instantiated: Collection[str], sources: Texts, is_whole_build: bool
) -> Iterator[Finding]:
    """Aliases leave no trace, and are left out. Unless the whole build was traced, only those that nothing names."""
    families: dict[str, list[Definition]] = {}
    used = set()
    for index in indexes:
        used |= {found[0].family for found in map(index.family, instantiated) if found}
        for each in index.definitions:
            is_template = each.header and each.kind in ("class", "function") and each.name.isidentifier()
            if is_template and not each.owner and index.snapshot.relative(each.file) in sources.of:
                families.setdefault(each.family, index.family(each.family))
        root = index.snapshot.root
    for name, family in families.items():
        texts = [each.source[each.start : each.end] for each in family]
        word = family[0].name.encode()
        elsewhere = sources.words[word] - sum(len(re.findall(rb"\b%s\b" % re.escape(word), text)) for text in texts)
        # A plain overload, a full specialisation or a mere declaration is used without any instantiation.
        can_tell = all(len(each.header) > 3 for each in family) and any(each.body is not None for each in family)
        if name in used or (elsewhere > 0 and not (is_whole_build and can_tell)):
            continue
        evidence = "No traced source instantiates it, and nothing else under the root names it."
        if elsewhere > 0:
            evidence = (
                f"No source instantiates it. It is named {counted(elsewhere, 'time')} elsewhere, perhaps as a tag."
            )
        lines, file = sum(text.count(b"\n") + 1 for text in texts), os.path.relpath(family[0].file, root)
        yield Finding(
            Topic.UNUSED, name, evidence, _saving(lines), 0, lines, (file,), family[0].line, no_patch=_ONLY_LISTED
        )


def _saving(lines: int) -> str:
    return f"{counted(lines, 'line')}, and little or no compile time"
