#pragma once
#include <initializer_list>
#include <type_traits>

namespace anim {

namespace detail {
constexpr bool increasing(std::initializer_list<long> ticks) noexcept {
    const long* previous = nullptr;
    for (const long& tick : ticks) {
        if (previous && *previous >= tick) return false;
        previous = &tick;
    }
    return true;
}
} // namespace detail

// Whether each keyframe comes strictly after the one before it.
template <long... Ticks>
struct is_timeline : std::bool_constant<detail::increasing({Ticks...})> {};

template <long... Ticks>
    requires(is_timeline<Ticks...>::value)
struct Track {
    static constexpr int keys = sizeof...(Ticks);
};

} // namespace anim
