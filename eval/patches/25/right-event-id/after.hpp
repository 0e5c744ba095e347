#pragma once
#include <initializer_list>
#include <cstddef>
#include <type_traits>

namespace bus {

template <class... Events>
struct registry {};

inline constexpr std::ptrdiff_t unknown = -1;

namespace detail {

constexpr std::ptrdiff_t first_true(std::initializer_list<bool> flags) noexcept
{
    std::ptrdiff_t at = 0;
    for (bool f : flags) {
        if (f)
            return at;
        ++at;
    }
    return unknown;
}

template <class E, class... Es>
inline constexpr std::ptrdiff_t position = detail::first_true({__is_same(E, Es)...});

} // namespace detail

// Where an event first stands in a registry, or `unknown`.
template <class E, class Registry>
struct event_id;

template <class E, class... Es>
struct event_id<E, registry<Es...>> : std::integral_constant<std::ptrdiff_t, detail::position<E, Es...>> {};

} // namespace bus
