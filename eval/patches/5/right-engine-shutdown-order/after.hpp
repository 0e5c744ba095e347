// ignition: start-up and shut-down sequences of a game engine's subsystems.
#pragma once
#include <cstddef>
#include <utility>

namespace ignition {

template <class... Subsystems>
struct Sequence {
    static constexpr std::size_t length = sizeof...(Subsystems);
};

namespace detail {

template <class Indices, class... Subsystems>
struct Unwind;

template <std::size_t... I, class... Subsystems>
struct Unwind<std::index_sequence<I...>, Subsystems...> {
    using type = Sequence<__type_pack_element<sizeof...(Subsystems) - 1 - I, Subsystems...>...>;
};

}  // namespace detail

// Subsystems stop in the opposite order to the one they started in.
template <class Startup>
struct ShutdownOrder {};

template <class... Subsystems>
struct ShutdownOrder<Sequence<Subsystems...>> {
    using type = typename detail::Unwind<std::make_index_sequence<sizeof...(Subsystems)>, Subsystems...>::type;
};

template <class Startup>
using shutdown_order_t = typename ShutdownOrder<Startup>::type;

}  // namespace ignition
