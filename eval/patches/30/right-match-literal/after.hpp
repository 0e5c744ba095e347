#pragma once

namespace peg {

template <char... Cs>
struct literal {};

struct cursor {
    const char* at;
    const char* end;
};

// Consumes the literal. On failure the cursor rests on the first character that differs.
constexpr bool match(literal<>, cursor&) noexcept { return true; }

template <char C, char... Cs>
constexpr bool match(literal<C, Cs...>, cursor& in) noexcept {
    const char text[] = {C, Cs...};
    for (char expected : text) {
        if (in.at == in.end || *in.at != expected) return false;
        ++in.at;
    }
    return true;
}

}  // namespace peg
