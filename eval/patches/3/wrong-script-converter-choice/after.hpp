#pragma once
#include <cstddef>
#include <type_traits>

namespace pyglue {

// A converter has a member template accepts<T>, whose value says if it handles T.
struct no_converter {};

template <class Native>
struct exact_converter {
    template <class T>
    struct accepts : std::is_same<T, Native> {};
};

struct inline_converter {
    template <class T>
    struct accepts : std::bool_constant<(sizeof(T) <= 2 * sizeof(void*))> {};
};

namespace detail {
template <bool... Accepts>
constexpr std::size_t first_true() {
    const bool flags[] = {Accepts..., true};
    std::size_t i = 0;
    while (!flags[i]) ++i;
    return i;
}

template <class T, class... Converters>
struct choose {
    using type = __type_pack_element<first_true<Converters::template accepts<T>::value...>(),
                                     Converters..., no_converter>;
};
}  // namespace detail

// The first of the converters that accepts T, or no_converter.
template <class T, class... Converters>
using converter_for_t = typename detail::choose<T, Converters...>::type;

}  // namespace pyglue
