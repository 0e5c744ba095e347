#pragma once
#include <cstddef>
#include <type_traits>

namespace schema {

namespace detail {

template <long long... Versions>
constexpr bool each_higher() {
    const long long v[] = {Versions..., 0};
    for (std::size_t i = 1; i < sizeof...(Versions); ++i)
        if (v[i] <= v[i - 1]) return false;
    return true;
}

}  // namespace detail

// Whether every migration has a higher version than the one before it.
template <long long... Versions>
struct ascending : std::bool_constant<detail::each_higher<Versions...>()> {};

}  // namespace schema
