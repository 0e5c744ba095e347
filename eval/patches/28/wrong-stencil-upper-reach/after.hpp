#pragma once

#include <cstddef>
#include <initializer_list>

namespace stencil {

template <int... Offsets>
struct shape {};

namespace detail {
constexpr int highest(std::initializer_list<int> offsets) {
    int top{};
    for (int offset : offsets)
        top = offset > top ? offset : top;
    return top;
}
} // namespace detail

// The highest offset that a stencil reads.
template <class Shape>
struct upper_reach;

template <int Offset>
struct upper_reach<shape<Offset>> {
    static constexpr int value = Offset;
};

template <int A, int B, int... Rest>
struct upper_reach<shape<A, B, Rest...>> {
    static constexpr int value = detail::highest({A, B, Rest...});
};

template <class Shape>
inline constexpr int upper_reach_v = upper_reach<Shape>::value;

} // namespace stencil
