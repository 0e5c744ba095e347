#include "lib.hpp"
#include <cstring>
#include <type_traits>
#include <utility>
using sqltext::concat;
using sqltext::text;

static_assert(std::is_same_v<concat<>, text<>>);
static_assert(std::is_same_v<concat<text<'a'>>, text<'a'>>);
static_assert(std::is_same_v<concat<text<>, text<'a', 'b'>, text<>>, text<'a', 'b'>>);

template <int... I>
constexpr bool ordered(std::integer_sequence<int, I...>) {
    return std::is_same_v<concat<text<static_cast<char>('a' + I % 26)>...>, text<static_cast<char>('a' + I % 26)...>>;
}
template <int... N>
constexpr bool each(std::integer_sequence<int, N...>) { return (ordered(std::make_integer_sequence<int, N>{}) && ...); }
static_assert(each(std::make_integer_sequence<int, 24>{}));
static_assert(ordered(std::make_integer_sequence<int, 300>{}));

int main() {
    using query = concat<text<'S', 'E'>, text<>, text<'L'>, text<'E'>, text<'C', 'T'>, text<>, text<' '>, text<'1'>>;
    return std::strcmp(query::c_str, "SELECT 1") == 0 ? 0 : 1;
}
