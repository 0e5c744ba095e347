#pragma once
#include <initializer_list>

namespace anim {

template <int... Frames>
inline constexpr bool in_order = true;

template <int A, int B, int... Rest>
inline constexpr bool in_order<A, B, Rest...> = A < B && in_order<B, Rest...>;

} // namespace anim
