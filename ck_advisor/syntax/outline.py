"""A file's declarations, from its text alone."""

from functools import lru_cache

from ck_advisor.syntax.tokens import Tokens, closing, code_tokens, texts


@lru_cache(maxsize=256)
def declarations_in(text: bytes) -> list[Tokens]:
    """Those at namespace scope, in every #if branch."""
    tokens, found, start, at = code_tokens(text), list[Tokens](), 0, 0
    while at < len(tokens):
        token, is_scope = tokens[at], "namespace" in texts(tokens[start : start + 2])
        if (at == start and (token.kind == "directive" or token.text == "}")) or (token.text == "{" and is_scope):
            start = at + 1
        elif token.text in ("{", "("):
            at = closing(tokens, at) or len(tokens)
            if token.text == "{" and not {"using", "="} & {*texts(tokens[start : tokens.index(token, start)])}:
                found.append(tokens[start : at + 1])
                start = at + 1
        elif token.text == ";":
            found.append(tokens[start : at + 1])
            start = at + 1
        at += 1
    return found
