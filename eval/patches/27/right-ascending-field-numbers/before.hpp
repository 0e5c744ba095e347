#pragma once

#include <cstddef>
#include <type_traits>

namespace proto {

template <long... Numbers>
struct ascending : std::true_type {};

template <long A, long B, long... Rest>
struct ascending<A, B, Rest...> : std::bool_constant<(A < B) && ascending<B, Rest...>::value> {};

// A message's fields are declared in the order of their numbers.
template <long... Numbers>
struct schema {
    static_assert(ascending<Numbers...>::value, "field numbers must ascend");
    static constexpr std::size_t fields = sizeof...(Numbers);
};

} // namespace proto
