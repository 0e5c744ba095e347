#pragma once

#include <cstddef>
#include <type_traits>

namespace proto {

namespace detail {
template <long... Numbers>
constexpr bool check_ascending() noexcept {
    const long n[] = {Numbers..., 0L};
    for (std::size_t i = 1; i < sizeof...(Numbers); ++i)
        if (n[i - 1] >= n[i]) return false;
    return true;
}
} // namespace detail

template <long... Numbers>
struct ascending : std::bool_constant<detail::check_ascending<Numbers...>()> {};

// A message's fields are declared in the order of their numbers.
template <long... Numbers>
struct schema {
    static_assert(ascending<Numbers...>::value, "field numbers must ascend");
    static constexpr std::size_t fields = sizeof...(Numbers);
};

} // namespace proto
