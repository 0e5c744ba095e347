#include "lib.hpp"
#include <utility>
using glyph::encoded_size;

static_assert(encoded_size<>() == 0);
static_assert(encoded_size<0>() == 1);
static_assert(encoded_size<U'a', 0, U'a'>() == 3);
static_assert(encoded_size<0x7F, 0x80, 0x7FF, 0x800, 0xFFFF, 0x10000>() == 15);
static_assert(encoded_size<0x10FFFF, 0x110000, 0xFFFFFFFF>() == 10);
static_assert(noexcept(encoded_size<U'a'>()));

template <std::size_t... I>
constexpr std::size_t run(std::index_sequence<I...>) { return encoded_size<static_cast<char32_t>(I)...>(); }
static_assert(run(std::make_index_sequence<300>{}) == 472);

int main() {
    std::size_t (*f)() noexcept = &encoded_size<U'x', 0xE9>;
    return f() == 3 ? 0 : 1;
}
