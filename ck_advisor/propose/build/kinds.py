"""The kinds of change to a build, and what a patch says of those that it holds."""

from collections.abc import Mapping, Sequence

from ck_advisor.compiler.steps import Step
from ck_advisor.compiler.units import Pass
from ck_advisor.figures import counted
from ck_advisor.propose.build.macros import holds_macros
from ck_advisor.propose.rules.rule import Listed
from ck_advisor.verify.candidate import Message, Origin

PRECOMPILED_HEADER = Listed(
    "precompiled-header",
    "The costly headers that many sources read are compiled once.",
    "add_executable(a a.cpp)\nadd_executable(b b.cpp)",
    "target_precompile_headers(a PRIVATE <regex>)\ntarget_precompile_headers(b REUSE_FROM a)",
    kind="build",
)
UNITY_BATCH = Listed(
    "unity-batch",
    "A target's sources are compiled a few at a time, and share their headers and instantiations.",
    "add_library(core a.cpp b.cpp)",
    "set_source_files_properties(a.cpp b.cpp PROPERTIES UNITY_GROUP core_1)",
    kind="build",
)
PRECOMPILED_INSTANTIATION = Listed(
    "precompiled-instantiation",
    "With clang, the function templates that many sources call are instantiated in their precompiled header.",
    "Json::parse(text);  // in every source",
    "inline void use() { Json::parse(some<std::string const&>()); }",
    kind="build",
)
PRECOMPILED_CODE = Listed(
    "precompiled-code",
    "With clang, the inline functions and instantiations of a precompiled header are generated in one new source.",
    "inline Json parse(Text text) { … }  // generated in every source",
    "target_compile_options(a_code PRIVATE -fpch-codegen …)",
    kind="build",
)
EXPLICIT_INSTANTIATION = Listed(
    "explicit-instantiation",
    "A class whose members many sources emit is instantiated in one new source. It comes with a precompiled header.",
    "Parser<Json> parser;  // in every source",
    "extern template class Parser<Json>;",
    kind="build",
)
SHARED_OBJECT = Listed(
    "shared-object",
    "A source that several programs compile with the same flags is compiled once, and linked into each.",
    "add_executable(a main.cpp a.cpp)\nadd_executable(b main.cpp b.cpp)",
    "add_library(main_once OBJECT main.cpp)",
    kind="build",
)
SHARED_IMPLEMENTATION = Listed(
    "shared-implementation",
    "The implementation that a macro asks of a one-header library in each program is compiled once.",
    "#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN  // in every program\n#include <doctest.h>",
    "add_library(a_implementation OBJECT shared_implementation.cxx)",
    kind="build",
)
BUILD_KINDS = (
    SHARED_OBJECT,
    SHARED_IMPLEMENTATION,
    PRECOMPILED_HEADER,
    UNITY_BATCH,
    PRECOMPILED_INSTANTIATION,
    PRECOMPILED_CODE,
    EXPLICIT_INSTANTIATION,
)


def origin_of(steps: Sequence[Step], copies: Mapping[Pass, Sequence[Pass]]) -> Origin:
    uses = {
        SHARED_OBJECT: bool(copies),
        SHARED_IMPLEMENTATION: any(step.implementation for step in steps),
        PRECOMPILED_HEADER: any(step.header for step in steps),
        UNITY_BATCH: any(step.is_batch for step in steps),
        PRECOMPILED_INSTANTIATION: _calling_headers(steps),
        PRECOMPILED_CODE: any(step.shares_code for step in steps),
        EXPLICIT_INSTANTIATION: any(step.holder and not step.shares_code for step in steps),
    }
    return Origin("rule", ", ".join(kind.name for kind, is_used in uses.items() if is_used))


def _calling_headers(steps: Sequence[Step]) -> list[str]:
    added = {path for step in steps for path in step.new_files if not holds_macros(path)}
    return sorted(added - {path for step in steps for e in step.linked if e.holder for path, _ in e.holder.files})


def message_of(steps: Sequence[Step], copies: Mapping[Pass, Sequence[Pass]], option: str) -> Message:
    batches, users = [step for step in steps if step.is_batch], [step for step in steps if step.header]
    titles, sentences = [], []
    if copies:
        spared = counted(sum(map(len, copies.values())), "compile")
        titles.append("compile repeated sources once")
        sentences.append(f"Programs now share the objects of {counted(len(copies), 'source')}, which spares {spared}.")
    if users:
        headers = counted(len({step.header for step in users}), "precompiled header")
        titles.append("precompile shared headers")
        sentences.append(f"{counted(len(users), 'compile')} read the same costly headers, and now share {headers}.")
    if batches:
        sources = counted(sum(len(step.members) for step in batches), "source")
        titles.append("compile in unity batches")
        sentences.append(
            f"{sources} are compiled as {counted(len(batches), 'batch', 'batches')}, so that a batch parses its "
            "headers and instantiates its templates once."
        )
    if repeating := sorted({path for step in steps for path in step.new_files if holds_macros(path)}):
        sentences.append(
            f"The macros that some of them define before an include are repeated in {', '.join(repeating)}."
        )
    if holders := {step.implementation.pass_.label for step in steps if step.implementation}:
        programs = counted(sum(bool(step.implementation) for step in steps), "program")
        sentences.append(f"The implementation that {programs} each compiled is now in {', '.join(sorted(holders))}.")
    if calling := _calling_headers(steps):
        sentences.append(f"The functions that many of them call are instantiated there too, by {', '.join(calling)}.")
    if holders := {step.holder.pass_.label for step in steps if step.holder and step.shares_code}:
        sentences.append(f"The code of the precompiled functions is generated once, in {', '.join(sorted(holders))}.")
    if holders := {step.holder.pass_.label for step in steps if step.holder and not step.shares_code}:
        sentences.append(
            f"The classes that many sources instantiate are now instantiated in {', '.join(sorted(holders))}."
        )
    compiler = "clang" if all(step.pass_.compiler.is_clang for step in steps) else "GCC"
    sentences.append(f"It takes effect only with {compiler}, and -D{option}=OFF builds as before.")
    return Message(" and ".join(filter(None, [", ".join(titles[:-1]), *titles[-1:]])).capitalize(), " ".join(sentences))
