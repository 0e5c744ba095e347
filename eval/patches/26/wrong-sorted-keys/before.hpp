#pragma once
#include <cstddef>
#include <type_traits>

namespace lookup {

template <int... Keys>
struct keys {};

// True if the keys are strictly increasing, as a binary search needs.
template <class Keys>
struct is_ascending;

template <>
struct is_ascending<keys<>> : std::true_type {};

template <int K>
struct is_ascending<keys<K>> : std::true_type {};

template <int A, int B, int... Ks>
struct is_ascending<keys<A, B, Ks...>> : std::bool_constant<(A < B) && is_ascending<keys<B, Ks...>>::value> {};

} // namespace lookup
