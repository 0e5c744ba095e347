#pragma once

namespace lex {

struct token {
    int kind;
    int line;
};

template <class Kind>
constexpr bool has_kind(const token& t, const Kind& k) {
    return t.kind == static_cast<int>(k);
}

constexpr bool is_one_of(const token&) { return false; }

// True if the token has any of the kinds.
template <class Kind, class... Kinds>
constexpr bool is_one_of(const token& t, const Kind& k, const Kinds&... ks) {
    bool found = lex::has_kind(t, k);
    const bool steps[] = {false, (found = found || lex::has_kind(t, ks))...};
    (void)steps;
    return found;
}

} // namespace lex
