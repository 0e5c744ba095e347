#pragma once
#include <cstddef>
#include <type_traits>

namespace migrate {

template <int... Versions>
struct plan {};

// Whether the versions of a plan strictly increase.
template <class Plan>
struct is_ordered : std::true_type {};

template <int A, int B, int... Rest>
struct is_ordered<plan<A, B, Rest...>>
    : std::conditional_t<(A < B), is_ordered<plan<B, Rest...>>, std::false_type> {};

template <class Plan>
concept runnable = is_ordered<Plan>::value;

}  // namespace migrate
