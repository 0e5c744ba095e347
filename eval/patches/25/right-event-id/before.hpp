#pragma once
#include <cstddef>
#include <type_traits>

namespace bus {

template <class... Events>
struct registry {};

inline constexpr std::ptrdiff_t unknown = -1;

namespace detail {

template <class E, std::ptrdiff_t At, class... Es>
struct search
{
    static constexpr std::ptrdiff_t value = unknown;
};

template <class E, std::ptrdiff_t At, class H, class... Es>
struct search<E, At, H, Es...>
{
    static constexpr std::ptrdiff_t value = std::is_same<E, H>::value ? At : search<E, At + 1, Es...>::value;
};

template <class E, class... Es>
inline constexpr std::ptrdiff_t position = search<E, 0, Es...>::value;

} // namespace detail

// Where an event first stands in a registry, or `unknown`.
template <class E, class Registry>
struct event_id;

template <class E, class... Es>
struct event_id<E, registry<Es...>> : std::integral_constant<std::ptrdiff_t, detail::position<E, Es...>> {};

} // namespace bus
