"""Writes edits in a file's own style."""

import re
from collections.abc import Iterable, Sequence

from ck_advisor.edits.lines import line_start
from ck_advisor.edits.snapshot import Edit, apply_edits
from ck_advisor.syntax.conditionals import conditional_groups
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import Token, Tokens, all_tokens, code_tokens, encode, names_in, spell

_STANDARD_INCLUDE = re.compile(r"#\s*include\s*<([a-z_]+)>")
_HAS_BUILTIN_STAND_IN = "#ifndef __has_builtin\n#define __has_builtin(name) 0\n#endif\n\n"


def replacing(tokens: Tokens, text: str) -> Edit:
    return Edit(tokens[0].start, tokens[-1].end, encode(text))


def inserting(offset: int, text: str) -> Edit:
    return Edit(offset, offset, encode(text))


def indent_at(source: bytes, offset: int) -> str:
    line = source[line_start(source, offset) : offset]
    return line[: len(line) - len(line.lstrip())].decode()


def indent_of(definition: Definition) -> str:
    return indent_at(definition.source, definition.start)


def indent_step(definition: Definition) -> str:
    return member_indent(definition).removeprefix(indent_of(definition))


def indented(text: str, indent: str) -> str:
    """Preprocessor lines stay at the margin."""
    return "\n".join(indent + line if line and not line.startswith("#") else line for line in text.split("\n"))


def breaks_before_braces(definition: Definition) -> bool:
    source = definition.source
    return len(re.findall(rb"(?m)^\s*\{\s*$", source)) >= len(re.findall(rb"(?m)^(?!\s*namespace).*\S *\{\s*$", source))


def in_style_of(definition: Definition, text: str) -> str:
    """`text` is written with four spaces, `typename`, `for(` and braces on lines of their own."""
    if not breaks_before_braces(definition):
        text = re.sub(r"\n *\{(?=\n)", " {", text)
        text = re.sub(r"\}\n *else\b", "} else", text)
    if not re.search(rb"\b(?:for|if)\(", definition.source):
        text = re.sub(r"\b(for|if|if constexpr|while)\(", r"\1 (", text)
    text = re.sub(r"\btypename(?=\.\.\.|(?: \w+)?(?:[,>]| =))", type_keyword(definition), text)
    step = indent_step(definition)
    return re.sub(r"(?m)^(?:    )+", lambda spaces: step * (len(spaces[0]) // 4), text)


def has_comments(source: bytes, tokens: Tokens) -> bool:
    return bool(tokens) and any(t.kind == "comment" for t in all_tokens(source[tokens[0].start : tokens[-1].end]))


def declared_parameters(definition: Definition) -> str:
    """Without their defaults."""
    return ", ".join(f"{spell(p.type)}{'...' if p.is_pack else ''} {p.name}" for p in definition.template_parameters)


def passed_parameters(definition: Definition) -> str:
    return ", ".join(f"{p.name}{'...' if p.is_pack else ''}" for p in definition.template_parameters)


def is_class(definition: Definition) -> bool:
    """As opposed to a struct."""
    return definition.tokens[definition.name_index - 1].text == "class"


def base_clause(definition: Definition, base: str) -> str:
    return f" : public {base}" if is_class(definition) else f" : {base}"


def member_indent(definition: Definition) -> str:
    """As its members are indented, or else as the file's first indented line is."""
    own = indent_of(definition)
    if definition.members and len(inner := indent_of(definition.members[0])) > len(own):
        return inner
    step = re.search(rb"(?m)^(\t|  +)[a-z]", definition.source)
    return own + (step[1].decode() if step else "    ")


def type_keyword(definition: Definition) -> str:
    """`typename` or `class`, whichever the file's template headers prefer."""
    classes, typenames = (
        len(re.findall(rb"[<,]\s*%s[\s.]" % word, definition.source)) for word in (b"class", b"typename")
    )
    return "class" if classes > typenames else "typename"


def fresh_name(definition: Definition, *wanted: str) -> str:
    """A name that neither it nor a class around it uses."""
    taken = names_in((definition.owners or [definition])[0].tokens)
    return next(name for name in (*wanted, *(f"{wanted[0]}{n}" for n in range(2, 99))) if name not in taken)


def removing(definition: Definition) -> Edit:
    """With its own lines, the comment right above it, and a blank line that would be left double."""
    source, start, end = definition.source, definition.start, definition.end
    rest = re.match(rb"[ \t]*(?://[^\n]*|\r)?\n", source[end:])
    if not rest or source[line_start(source, start) : start].strip():
        return Edit(start, end, b"")
    start, end = line_start(source, definition.comment_start), end + rest.end()
    if blank := re.search(rb"\n(\r?\n)\Z", source[max(start - 3, 0) : start]):
        start -= len(blank[1])
    return Edit(start, end, b"")


def edited_text(definition: Definition, edits: Iterable[Edit]) -> bytes:
    return edited_span(definition.source, definition.start, definition.end, edits)


def edited_span(source: bytes, start: int, end: int, edits: Iterable[Edit]) -> bytes:
    return apply_edits(source[start:end], [Edit(edit.start - start, edit.end - start, edit.text) for edit in edits])


def guarded(definition: Definition, condition: str, text: bytes) -> list[Edit]:
    """`text` under #if, and the definition as it stands under #else."""
    source = definition.source
    line = line_start(source, definition.start)
    starts_line = not source[line : definition.start].strip()
    rest = re.match(rb"[ \t]*(?://[^\r\n]*)?(?=\r?\n)", source[definition.end :])
    opening = encode(f"#if {condition}\n{indent_of(definition)}") + text + b"\n#else\n"
    start, end = line if starts_line else definition.start, definition.end + (rest.end() if rest else 0)
    return [
        Edit(start, start, opening if starts_line else b"\n" + opening),
        Edit(end, end, b"\n#endif" if rest else b"\n#endif\n"),
    ]


def is_guarded(definition: Definition) -> bool:
    """Whether it already lies in a branch that asks for a builtin."""
    return any(
        group.directives[0].start < definition.start < group.directives[-1].start
        for group in conditional_groups(definition.source)
        if any("__has_builtin" in words for words in group.key)
    )


def is_conditional(definition: Definition) -> bool:
    return not _unconditional(definition.source, definition.tokens[:1])


def _unconditional(source: bytes, tokens: Iterable[Token]) -> list[Token]:
    spans = [(group.directives[0].start, group.directives[-1].end) for group in conditional_groups(source)]
    return [token for token in tokens if not any(start <= token.start < end for start, end in spans)]


def has_builtin_stand_in(definition: Definition) -> list[Edit]:
    """Defines __has_builtin for compilers without it, ahead of the file's first code, unless the file already asks."""
    source = definition.source
    if b"__has_builtin" in source[: definition.start]:
        return []
    first = next(token for token in code_tokens(source) if token.kind != "directive")
    leading = _unconditional(source, (token for token in code_tokens(source) if token.start < first.start))
    line_end = leading and re.compile(rb"[^\n]*\n(?:\r?\n)?").match(source, leading[-1].end)
    at = line_end.end() if line_end else line_start(source, 0)
    return [inserting(at, _HAS_BUILTIN_STAND_IN)]


def including(definition: Definition, header: str) -> Sequence[Edit] | None:
    """Edits that include a standard header. None for a file that has none, since it may be compiled without them."""
    source = definition.source
    includes = [
        token for token in code_tokens(source) if token.start < definition.start and _STANDARD_INCLUDE.match(token.text)
    ]
    if not (includes := _unconditional(source, includes)):
        return None
    names = [_STANDARD_INCLUDE.sub(r"\1", token.text).strip() for token in includes]
    if header in names:
        return []
    earlier = [token for token, name in zip(includes, names, strict=True) if name < header] or includes
    at = source.index(b"\n", earlier[-1].end) + 1
    return [inserting(at, f"#include <{header}>\n")]


def replacing_whole(definition: Definition, text: bytes) -> Edit:
    return Edit(definition.start, definition.end, text)


def without_overlaps(edits: Iterable[Edit]) -> list[Edit]:
    """Two removals may both claim the blank line between them, and an insertion may fall inside one."""
    kept: list[Edit] = []
    for edit in sorted(edits, key=lambda each: (each.start, each.end)):
        done = kept[-1].end if kept else 0
        kept.append(Edit(max(edit.start, done), max(edit.end, done), edit.text))
    return kept
