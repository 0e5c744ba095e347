#pragma once
#include <cstddef>
#include <type_traits>

namespace schema {

// Whether every migration has a higher version than the one before it.
template <long long... Versions>
struct ascending : std::true_type {};

template <long long A, long long B, long long... Rest>
struct ascending<A, B, Rest...> : std::bool_constant<(A < B) && ascending<B, Rest...>::value> {};

}  // namespace schema
