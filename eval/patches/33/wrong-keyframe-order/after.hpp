#pragma once
#include <initializer_list>

namespace anim {

namespace detail {
constexpr bool ascending(std::initializer_list<int> frames) {
    int previous = -1;
    for (int frame : frames) {
        if (frame <= previous) return false;
        previous = frame;
    }
    return true;
}
} // namespace detail

template <int... Frames>
inline constexpr bool in_order = detail::ascending({Frames...});

} // namespace anim
