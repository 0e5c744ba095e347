"""A class that generates a sequence by recursion → one pack expansion."""

from collections.abc import Iterator, Sequence

from ck_advisor.edits.snapshot import Edit
from ck_advisor.propose.protocol import HotspotContext
from ck_advisor.propose.rules import writing
from ck_advisor.propose.rules.index_shapes import Generator, read_generator
from ck_advisor.propose.rules.recursion import class_definitions, member_named, own_arguments
from ck_advisor.propose.rules.rule import Rewrite, Rule
from ck_advisor.syntax.definitions import Definition
from ck_advisor.syntax.tokens import encode, lex, names_in, spell


def _rewrites(context: HotspotContext) -> Iterator[Rewrite]:
    found = class_definitions(context.definitions)
    if not found or writing.is_guarded(found[0]) or any(each.file != found[0].file for each in found[1]):
        return
    recursive, bases = found
    pack = writing.fresh_name(recursive, "Ks", "Positions")
    generator = read_generator(recursive, bases, pack)
    if not generator or bool(recursive.bases) == bool(member_named(recursive, generator.member)):
        return
    include = writing.including(recursive, "utility") if context.dialect.standard >= 14 else None
    if include is not None:
        edits = [*include, *_standard(recursive, generator, pack)]
        if "static_assert" not in names_in(token for each in (recursive, *bases) for token in each.tokens):
            edits += [writing.removing(each) for each in bases if not _spares_a_type(each, generator, recursive)]
    elif builtin := next(filter(context.dialect.has_builtin, ("__make_integer_seq", "__integer_pack")), None):
        if not generator.member:
            return
        text = writing.edited_text(recursive, _with_builtin(recursive, generator, pack, builtin))
        edits = [
            *writing.has_builtin_stand_in(recursive),
            *writing.guarded(recursive, f"__has_builtin({builtin})", text),
        ]
    else:
        return
    yield Rewrite(
        recursive.family,
        f"Generate {recursive.name} with one pack expansion",
        f"{recursive.name} built its result by recursion, with instantiations in proportion to its length. The "
        "compiler can make the positions at once, and one pack expansion turns them into the same result.",
        {recursive.file: edits},
    )


def _spares_a_type(base: Definition, generator: Generator, recursive: Definition) -> bool:
    """The empty case must stay where the elements use a type argument, since it never looks at that type."""
    types = {each.name for each in recursive.template_parameters if each.kind != "value"}
    return "0" in map(spell, base.pattern or ()) and bool(types & names_in(lex(generator.result)))


def _standard_names(generator: Generator, pack: str) -> tuple[str, str]:
    """The pattern that takes the standard sequence apart, and the sequence of the right length."""
    kind, count = spell(generator.count.type), generator.count.name
    if kind in ("std::size_t", "size_t"):
        return f"std::index_sequence<{pack}...>", f"std::make_index_sequence<{count}>"
    return f"std::integer_sequence<{kind}, {pack}...>", f"std::make_integer_sequence<{kind}, {count}>"


def _standard(recursive: Definition, generator: Generator, pack: str) -> list[Edit]:
    pattern, sequence = _standard_names(generator, pack)
    if not generator.member:
        return _derived(recursive, generator, pack, pattern, sequence)
    helper = writing.fresh_name(recursive, "expand")
    lines = [
        f"template <{spell(generator.count.type)}... {pack}>",
        f"static {generator.result} {helper}({pattern});",
        "",
    ]
    return _with_result(recursive, generator.member, lines, f"decltype({helper}({sequence}{{}}))")


def _derived(recursive: Definition, generator: Generator, pack: str, pattern: str, sequence: str) -> list[Edit]:
    """A base clause cannot use a member, so the helper stands before the class."""
    helper = f"{recursive.name}_expand"
    declared = ", ".join(
        f"{spell(each.type)}{'...' * each.is_pack} {each.name}" for each in recursive.template_parameters
    )
    passed = ", ".join(map(spell, own_arguments(recursive)))
    outer, inner = writing.indent_of(recursive), writing.member_indent(recursive)
    text = (
        f"template <{writing.type_keyword(recursive)}, {declared}>\n{outer}struct {helper};\n\n"
        f"{outer}template <{spell(generator.count.type)}... {pack}, {declared}>\n"
        f"{outer}struct {helper}<{pattern}, {passed}>\n"
        f"{outer}{{\n{inner}using type = {generator.result};\n{outer}}};\n\n{outer}"
    )
    start = writing.comment_start(recursive)
    return [
        Edit(start, start, encode(text)),
        writing.replacing(recursive.bases[0], f"{helper}<{sequence}, {passed}>::type"),
    ]


def _with_builtin(recursive: Definition, generator: Generator, pack: str, builtin: str) -> list[Edit]:
    helper, index = writing.fresh_name(recursive, "expand"), writing.fresh_name(recursive, "Index", "Position")
    kind, count = spell(generator.count.type), generator.count.name
    step = writing.member_indent(recursive).removeprefix(writing.indent_of(recursive))
    lines = [f"template <{writing.type_keyword(recursive)} {index}, {index}... {pack}>", f"struct {helper}", "{"]
    lines += [f"{step}using type = {generator.result};", "};", ""]
    made = (
        f"{builtin}<{helper}, {kind}, {count}>"
        if builtin == "__make_integer_seq"
        else f"{helper}<{kind}, {builtin}({count})...>"
    )
    return _with_result(recursive, generator.member, lines, f"typename {made}::type")


def _with_result(recursive: Definition, member: str, helper: Sequence[str], result: str) -> list[Edit]:
    """Puts in the helper and the new result, and takes out the members that only the old result used."""
    lines = [*helper, f"using {member} = {result};"]
    own = member_named(recursive, member)
    if own is None:
        return writing.with_members(recursive, lines)
    indent = writing.member_indent(recursive)
    text = "\n".join(indent * bool(line) + line for line in lines).lstrip()
    used = names_in(own.initialiser)
    scratch: list[Definition] = []
    for each in reversed(recursive.members):
        gone = [own, each, *scratch]
        others = (t for t in recursive.body or () if not any(g.start <= t.start < g.end for g in gone))
        if each.name in used and each is not own and each.name not in names_in(others):
            scratch.append(each)
            used |= names_in(each.initialiser)
    if scratch and recursive.members[: len(scratch) + 1] == [*reversed(scratch), own]:
        return [Edit(scratch[-1].start, own.end, encode(text))]
    return [writing.replacing(own.tokens, text), *map(writing.removing, scratch)]


RULE = Rule("pack-expansion", "Recursive index generation becomes one pack expansion.", _rewrites)
