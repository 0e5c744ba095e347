"""Turns a model's reply, which is data, into a change. Anything that a reply may not do is refused here."""

import os
import re
from collections import defaultdict
from collections.abc import Collection

import msgspec

from ck_advisor.edits.lines import with_line_ends_of
from ck_advisor.edits.snapshot import Change, Conflict, Edit, FileChange
from ck_advisor.propose.protocol import HotspotContext
from ck_advisor.syntax.tokens import code_tokens

_STANDARD_HEADER = re.compile(r"<[a-z_]+>|<(?:stddef|stdint|limits|assert)\.h>")
_INCLUDE = re.compile(r'#\s*include\s*(<[^>]+>|"[^"]+")\s*')
_HARMLESS_DIRECTIVE = re.compile(
    r"#\s*(?:if|ifdef|ifndef|elif|else|endif|define|undef|error|pragma\s+(?:once|unroll))\b"
)
# Ways to reach a file, or to silence a gate, that do not start with `#`.
_FORBIDDEN = re.compile(rb"%:|\?\?=|\b(?:asm|__asm|__asm__|_Pragma|__pragma|__has_embed)\b")


class BadReply(Exception):
    """The reply cannot be used. It costs one candidate."""


class TextEdit(msgspec.Struct):
    file: str
    old: str
    new: str


class Reply(msgspec.Struct):
    edits: list[TextEdit]
    title: str = ""
    reason: str = ""


def parse_reply(text: str) -> Reply:
    """The JSON object may stand in a fence or among other words."""
    try:
        return msgspec.json.decode(text[text.find("{") : text.rfind("}") + 1], type=Reply)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadReply(f"the reply is not the JSON that was asked for ({error})") from error


def reply_change(reply: Reply, context: HotspotContext, shown: Collection[str]) -> Change:
    edits = defaultdict(list)
    for edit in reply.edits:
        if edit.file not in shown or not context.survey.may_edit(edit.file):
            raise BadReply(f"the reply edits {edit.file!r}, which it was not shown or may not edit")
        source = context.survey.index.snapshot.read(edit.file) or b""
        old, new = (with_line_ends_of(source, text.encode()) for text in (edit.old, edit.new))
        if not old or source.count(old) != 1:
            raise BadReply(f"the text to replace stands {source.count(old)} times in {edit.file}, not once")
        edits[edit.file].append(Edit(source.index(old), source.index(old) + len(old), new))
    try:
        change = context.survey.index.snapshot.edited(edits)
    except Conflict as error:
        raise BadReply(str(error)) from error
    if not change.files:
        raise BadReply("the reply changes nothing")
    for file in change.files:
        _check_directives(file, context)
    return change


def _check_directives(file: FileChange, context: HotspotContext) -> None:
    base, result = (re.sub(rb"\\\r?\n", b"", text or b"") for text in (file.base, file.result))
    if len(_FORBIDDEN.findall(result)) > len(_FORBIDDEN.findall(base)):
        raise BadReply("the reply adds inline assembly, a pragma operator or a digraph")
    known = {token.text for token in code_tokens(base) if token.kind == "directive"}
    for text in (token.text for token in code_tokens(result) if token.kind == "directive" and token.text not in known):
        include = _INCLUDE.fullmatch(text)
        if not _HARMLESS_DIRECTIVE.match(text) and not (include and _may_include(include[1], file, context)):
            raise BadReply(f"the reply adds `{text[:80]}`; it may include only the root's headers and standard ones")


def _may_include(spelled: str, file: FileChange, context: HotspotContext) -> bool:
    snapshot = context.survey.index.snapshot
    folders = [os.path.dirname(snapshot.absolute(file.path))] * spelled.startswith('"')
    folders += [
        option[1] for option in context.survey.dialect.pass_.options if option[0] in ("-iquote", "-I", "-isystem")
    ]
    found = next(filter(os.path.isfile, (os.path.join(folder, spelled[1:-1]) for folder in folders)), None)
    return snapshot.contains(os.path.realpath(found)) if found else _STANDARD_HEADER.fullmatch(spelled) is not None
