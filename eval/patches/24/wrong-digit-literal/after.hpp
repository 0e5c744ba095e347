#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace lit {

namespace detail {
template <char... Cs>
constexpr unsigned long long parse(unsigned long long acc) {
    const char text[] = {Cs..., '\0'};
    for (const char* c = text; *c >= '0' && *c <= '9'; ++c) acc = acc * 10 + static_cast<unsigned>(*c - '0');
    return acc;
}
template <unsigned long long Acc, char... Cs>
struct digits { static constexpr unsigned long long value = detail::parse<Cs...>(Acc); };
}  // namespace detail

// The number that the characters of a decimal literal spell.
template <char... Cs>
using decimal = std::integral_constant<unsigned long long, detail::digits<0, Cs...>::value>;

template <char... Cs>
constexpr decimal<Cs...> operator""_c() { return {}; }

}  // namespace lit
