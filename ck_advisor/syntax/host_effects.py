"""The templates whose mere instantiation gives the host something to initialise or register, from their text."""

import re
from collections.abc import Collection, Iterator

from ck_advisor.syntax.kernels import kernel_marks, kernel_templates
from ck_advisor.syntax.tokens import Tokens, closing, code_tokens, find, names_in, text_at, texts, top_level

# Only these files are lexed at first: a large library has megabytes of text, and few such variables.
_MAY_HOLD_ONE = re.compile(
    rb"(?:static\s+inline|inline\s+static)\b[^;(){}=]*[;={]"
    rb"|template\s*<[^;{}]*?>\s*(?!\s)(?!using|struct|class)(?:__attribute__\(\(\w+\)\)|(?!constexpr)[^;(){}=])+[;=]"
)
_MACRO = re.compile(r"#\s*define\s+(\w+)")
_CLASS_KEYS = ("struct", "class", "union")
_NO_VARIABLE = frozenset({"constexpr", "using", "concept", "operator", "friend", "(", *_CLASS_KEYS})


def needed_by_the_host(sources: Collection[bytes]) -> set[str]:
    """A kernel's body that has one of these names must stay in the host pass. A kernel that it launches is one."""
    marks = kernel_marks(sources)
    return with_host_effects(sources) | {each.name for text in sources for each in kernel_templates(text, marks)}


def with_host_effects(sources: Collection[bytes]) -> set[str]:
    """The names of templates with a variable that is no constant, and of the templates and macros that lead to one."""
    seeds = (each for text in sources if _MAY_HOLD_ONE.search(text) for each in _definitions(text))
    found = new = {name for name, tokens in seeds if _has_a_variable(tokens)}
    while new:
        mentions = re.compile(rf"\b(?:{'|'.join(map(re.escape, new))})\b".encode(errors="surrogateescape")).search
        users = (each for text in sources if mentions(text) for each in _definitions(text))
        new = {name for name, tokens in users if new & names_in(tokens)} - found
        found = found | new
    return found


def _definitions(source: bytes) -> Iterator[tuple[str, Tokens]]:
    """Each macro, and each outermost template without its header."""
    tokens, done = code_tokens(source), 0
    yield from ((macro[1], [each]) for each in tokens if (macro := _MACRO.match(each.text)))
    for at in find(tokens, "template", "<"):
        if at >= done and (header_end := closing(tokens, at + 1)):
            done = header_end + 1
            while done < len(tokens) and tokens[done].text not in (";", "{"):
                done = (closing(tokens, done) or done) + 1
            done = (closing(tokens, done) or done if done < len(tokens) else done) + 1
            if name := _name(tokens[header_end + 1 : done]):
                yield name, tokens[header_end + 1 : done]


def _head(tokens: Tokens) -> list[str]:
    """Up to an initialiser, a body or bases, without attributes and without what stands in brackets."""
    end = next((at for at, each in enumerate(tokens) if each.text in ("{", ";")), len(tokens))
    words: list[str] = []
    for word in (tokens[at].text for at in top_level(tokens[:end])):
        if word in ("=", ":", "->"):
            break
        if word == "(" and words[-1:] in (["__attribute__"], ["alignas"], ["decltype"]):
            words.pop()
        elif word not in ("<", "[", "final"):
            words.append(word)
    return words


def _name(tokens: Tokens) -> str:
    """For a member that is defined outside its class, the name of that."""
    words = _head(tokens)
    if "(" in words:
        words = words[: len(words) - words[::-1].index("(") - 1]
    name = words[-3] if words[-2:-1] == ["::"] and len(words) > 2 else "".join(words[-1:])
    return name if name.isidentifier() else ""


def _has_a_variable(tokens: Tokens) -> bool:
    if tokens[0].kind == "directive":
        return False
    head = _head(tokens)
    if {*head}.isdisjoint(_CLASS_KEYS):
        return _NO_VARIABLE.isdisjoint(head)
    members = (at for at in find(tokens, "inline") if "static" in (tokens[at - 1].text, text_at(tokens, at + 1)))
    plain = (at for at in members if "constexpr" not in texts(tokens[at - 2 : at]))
    return any(_NO_VARIABLE.isdisjoint(_head(tokens[at:])) for at in plain)
