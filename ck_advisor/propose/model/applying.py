"""Turns a reply into a change. Anything that a reply may not do is refused here, before any compile."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from ck_advisor.edits.lines import with_line_ends_of
from ck_advisor.edits.snapshot import Change, Conflict, Edit, FileChange
from ck_advisor.propose.model.excerpts import Excerpt
from ck_advisor.propose.model.reply import BadReply, Reply, TextEdit
from ck_advisor.session.survey import Survey
from ck_advisor.syntax.tokens import all_tokens, code_tokens, find, names_in, texts
from ck_advisor.verify.caveats import BUILTIN_NAME

_STANDARD_HEADER = re.compile(r"<[a-z_]+>|<(?:stddef|stdint|limits|assert)\.h>")
_INCLUDE = re.compile(r'#\s*include\s*(<[^>]+>|"[^"]+")\s*')
_HARMLESS_DIRECTIVE = re.compile(
    r"#\s*(?:if|ifdef|ifndef|elif|else|endif|define|undef|error|pragma\s+(?:once|unroll))\b"
)
# Ways to reach a file, or to silence a gate, that do not start with `#`.
FORBIDDEN = re.compile(rb"%:|\?\?=|\b(?:asm|__asm|__asm__|_Pragma|__pragma|__has_embed)\b")


def reply_change(reply: Reply, excerpts: Mapping[str, Excerpt], survey: Survey) -> Change:
    edits = defaultdict(list)
    for edit in reply.edits:
        excerpt = excerpts.get(edit.excerpt)
        if excerpt is None or not survey.may_edit(excerpt.file):
            raise BadReply(f"the reply edits {edit.excerpt[:80]!r}, which it was not shown or may not edit")
        edits[excerpt.file].append(_located(edit, excerpt))
    try:
        change = survey.index.snapshot.edited(edits)
    except Conflict as error:
        raise BadReply(str(error)) from error
    if not change.files:
        raise BadReply("the reply changes nothing")
    for file in change.files:
        check_additions(file, survey)
    return change


def _located(edit: TextEdit, excerpt: Excerpt) -> Edit:
    """`old` may differ from the source in its white space."""
    shown = excerpt.source[excerpt.start : excerpt.end]
    old, new = (with_line_ends_of(excerpt.source, text.encode()) for text in (edit.old, edit.new))
    if not old.strip():
        return Edit(excerpt.start, excerpt.end, new.rstrip())
    if shown.count(old) == 1:
        return Edit(excerpt.start + shown.index(old), excerpt.start + shown.index(old) + len(old), new)
    tokens, wanted = all_tokens(shown), texts(all_tokens(old))
    if len(places := find(tokens, *wanted)) != 1:
        raise BadReply(f"the text to replace stands {len(places)} times in {edit.excerpt}, not once: {edit.old[:200]}")
    return Edit(
        excerpt.start + tokens[places[0]].start, excerpt.start + tokens[places[0] + len(wanted) - 1].end, new.strip()
    )


def check_additions(file: FileChange, survey: Survey, beside: Collection[str] = ()) -> None:
    """The files `beside` it come with the same change."""
    base, result = (re.sub(rb"\\\r?\n", b"", text or b"") for text in (file.base, file.result))
    if len(FORBIDDEN.findall(result)) > len(FORBIDDEN.findall(base)):
        raise BadReply("the reply adds inline assembly, a pragma operator or a digraph")
    added = names_in(code_tokens(result)) - names_in(code_tokens(base))
    builtins = sorted(name for name in added if name == "__has_builtin" or BUILTIN_NAME.fullmatch(name))
    if survey.is_portable and builtins:
        raise BadReply(f"the reply uses {builtins[0]}, and only standard C++ is wanted")
    known = {token.text for token in code_tokens(base) if token.kind == "directive"}
    for text in (token.text for token in code_tokens(result) if token.kind == "directive" and token.text not in known):
        include = _INCLUDE.fullmatch(text)
        if not include and not _HARMLESS_DIRECTIVE.match(text):
            raise BadReply(
                f"the reply adds `{text[:80]}`; it may add only conditions, macros and includes, and no pragma"
            )
        if include and not _may_include(include[1], file, survey, beside):
            raise BadReply(f"the reply adds `{text[:80]}`; it may include only the root's headers and standard ones")


def _may_include(spelled: str, file: FileChange, survey: Survey, beside: Collection[str]) -> bool:
    snapshot = survey.index.snapshot
    folders = [os.path.dirname(snapshot.absolute(file.path))] if spelled.startswith('"') else []
    folders += [option[1] for option in survey.dialect.pass_.options if option[0] in ("-iquote", "-I", "-isystem")]
    places = (os.path.realpath(os.path.join(folder, spelled[1:-1])) for folder in folders)
    found = next((each for each in places if os.path.isfile(each) or snapshot.relative(each) in beside), None)
    if not found:
        return _STANDARD_HEADER.fullmatch(spelled) is not None
    # An error would quote the lines of a file that the model may not read.
    return snapshot.contains(found) and (survey.may_edit(found) or found in survey.index.files)
