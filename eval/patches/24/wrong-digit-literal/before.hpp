#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace lit {

namespace detail {
template <unsigned long long Acc, char... Cs> struct digits { static constexpr unsigned long long value = Acc; };
template <unsigned long long Acc, char C, char... Cs>
struct digits<Acc, C, Cs...> {
    static constexpr unsigned long long value =
        digits<(C >= '0' && C <= '9' ? Acc * 10 + static_cast<unsigned>(C - '0') : Acc), Cs...>::value;
};
}  // namespace detail

// The number that the characters of a decimal literal spell.
template <char... Cs>
using decimal = std::integral_constant<unsigned long long, detail::digits<0, Cs...>::value>;

template <char... Cs>
constexpr decimal<Cs...> operator""_c() { return {}; }

}  // namespace lit
