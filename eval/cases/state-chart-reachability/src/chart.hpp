#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace fsm {

// As the source of a transition: from whichever state is current.
inline constexpr int any_state = -1;

template <int From, typename Event, int To>
struct on {};

template <typename... Transitions>
struct chart {};

template <int... Ids>
struct states {
    using type = states;
    static constexpr std::size_t size = sizeof...(Ids);
    static constexpr bool has([[maybe_unused]] int id) noexcept { return ((id == Ids) || ...); }
};

// Whether this build can raise the event at all.
template <typename Event>
struct can_fire : std::true_type {};

template <typename Event>
struct disabled;

template <typename Event>
struct can_fire<disabled<Event>> : std::false_type {};

}
