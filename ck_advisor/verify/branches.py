"""Finds the conditional branches that an edit touches and the build does not take, and forces each."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ck_advisor.compiler.executor import results
from ck_advisor.compiler.jobs import Preprocess
from ck_advisor.compiler.units import Pass
from ck_advisor.edits.lines import hunks, line_number, line_offsets, split_lines
from ck_advisor.edits.snapshot import Edit, FileChange, Snapshot, apply_edits
from ck_advisor.syntax.conditionals import Group, conditional_groups
from ck_advisor.syntax.tokens import code_tokens, encode
from ck_advisor.verify.trial import Bench, Trial

_MARKER = "cka_branch_"
_HAS_BUILTIN = re.compile(r"\b__has_builtin\s*\(\s*\w+\s*\)")

Rewrite = Callable[[bytes], bytes]


@dataclass(frozen=True)
class _Branch:
    """`position` counts from the #if. One past the last branch is the case that none is taken."""

    path: str
    line: int
    group: Group
    position: int

    @property
    def title(self) -> str:
        opener = " ".join(self.group.directives[0].text.split())
        other = "not taken" if len(self.group.key) == 1 else f"at branch {self.position + 1}"
        taken = "taken" if self.position == 0 else other
        return f"`{opener}` {taken} ({self.path}:{self.line})"


def forced_trials(bench: Bench, trial: Trial) -> Iterator[Trial]:
    """The same change with other branches taken, until each touched branch has been taken once."""
    waiting = dict(enumerate(branch for file in trial.change.files for branch in _touched_branches(file)))
    if not waiting:
        return
    paths = {branch.path for branch in waiting.values()}
    marked = trial.after.overlaid({path: _marked(trial.after, path, waiting) for path in paths})

    def newly_taken(rewrite: Rewrite, passes: Sequence[Pass]) -> list[Pass]:
        """Strikes off what these passes take. Gives those of them that were needed for that."""
        snapshot = _rewritten(marked, trial, rewrite)
        preprocessed = results(bench.submit(Preprocess(pass_, snapshot, _MARKER), pass_) for pass_ in passes)
        needed = []
        for pass_, found in zip(passes, preprocessed, strict=True):
            taken = {int(number) for number in re.findall(_MARKER + r"(\d+)", found.text)} & waiting.keys()
            needed += [pass_] if taken else []
            for number in taken:
                del waiting[number]
        return needed

    def forced(rewrite: Rewrite, passes: Sequence[Pass], title: str) -> Trial:
        before, after = _rewritten(trial.before, trial, rewrite), _rewritten(trial.after, trial, rewrite)
        return Trial(before, after, tuple(passes), title)

    newly_taken(bytes, trial.passes)
    tracers = [pass_.tracer for pass_ in trial.passes if pass_.tracer]
    if waiting and (passes := newly_taken(bytes, tracers)):
        yield forced(bytes, passes, "clang in place of GCC")
    if waiting and (passes := newly_taken(_without_builtins, trial.passes)):
        yield forced(_without_builtins, _same_source(trial.passes, passes), "every __has_builtin false")
    while waiting:
        number, branch = next(iter(waiting.items()))
        rewrite = _forcing(branch)
        passes = newly_taken(rewrite, trial.passes) or list(trial.passes[:1])
        waiting.pop(number, None)
        yield forced(rewrite, _same_source(trial.passes, passes), branch.title)


def _same_source(passes: Sequence[Pass], needed: Sequence[Pass]) -> list[Pass]:
    """With a HIP source's other side too, which may compile the branch differently."""
    sides = {(each.source, each.arch) for each in needed}
    return [each for each in passes if (each.source, each.arch) in sides]


def _rewritten(snapshot: Snapshot, trial: Trial, rewrite: Rewrite) -> Snapshot:
    """A helper that an earlier change added has the same conditions, so its file is rewritten too."""
    paths = {*trial.change.paths, *(path for path, _ in trial.before.files)}
    contents = {path: content for path in paths if (content := snapshot.read(path))}
    return snapshot.overlaid({path: rewrite(text) for path, text in contents.items() if rewrite(text) != text})


def _touched_branches(file: FileChange) -> Iterator[_Branch]:
    source = file.result or b""
    lines = split_lines(source)
    offsets = line_offsets(lines)
    spans = [(offsets[hunk.new_start], offsets[hunk.new_end]) for hunk in hunks(split_lines(file.base or b""), lines)]
    for group in conditional_groups(source):
        directives = group.directives
        is_new = any(start <= each.start < end for each in directives for start, end in spans)
        for position in range(len(directives) - group.has_else):
            inside = directives[position : position + 2]
            if is_new or (len(inside) == 2 and any(s <= inside[1].start and e > inside[0].end for s, e in spans)):
                yield _Branch(file.path, line_number(source, directives[0].start), group, position)


def _marked(snapshot: Snapshot, path: str, branches: dict[int, _Branch]) -> bytes:
    """The file with a word in each branch that survives preprocessing if the branch is taken."""
    edits = []
    for number, branch in branches.items():
        directive = branch.group.directives[branch.position]
        if branch.path == path and directive is branch.group.directives[-1]:
            edits.append(Edit(directive.start, directive.start, f"#else\n{_MARKER}{number}\n".encode()))
        elif branch.path == path:
            edits.append(Edit(directive.end, directive.end, f"\n{_MARKER}{number}".encode()))
    return apply_edits(snapshot.read(path) or b"", edits)


def _without_builtins(source: bytes) -> bytes:
    """In the preprocessor's lines, since defining the macro away would break the standard headers."""
    asking = (token for token in code_tokens(source) if token.kind == "directive" and "__has_builtin" in token.text)
    uses = (token for token in asking if not re.match(r"#\s*define\s+__has_builtin\b", token.text))
    return apply_edits(source, [Edit(each.start, each.end, encode(_HAS_BUILTIN.sub("0", each.text))) for each in uses])


def _forcing(branch: _Branch) -> Rewrite:
    """Takes the branch, and those around it, in every group with the same conditions."""
    choices = {}
    step: tuple[Group, int] | None = (branch.group, branch.position)
    while step:
        choices[step[0].key] = step[1]
        step = step[0].parent

    def rewrite(source: bytes) -> bytes:
        edits = []
        for group in (group for group in conditional_groups(source) if group.key in choices):
            for position, directive in enumerate(group.directives[: len(group.key)]):
                text = f"#{'el' if position else ''}if {int(position == choices[group.key])}"
                text += "\n" * directive.text.count("\n")
                edits.append(Edit(directive.start, directive.end, text.encode()))
        return apply_edits(source, edits)

    return rewrite
