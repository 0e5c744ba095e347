// A choice that fails consumes nothing, even if its last alternative matched in part.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main()
{
    const char text[] = "fox";
    peg::input in{text, text + 3};
    const bool hit = peg::choice(in, peg::literal<'i', 'f'>{}, peg::literal<'f', 'o', 'r'>{});
    return !hit && in.pos == text ? 0 : 1;
}
