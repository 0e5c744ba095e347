#pragma once
#include <type_traits>

namespace events {

// Whether Event is exactly one of Topics.
template <class Event, class... Topics>
inline constexpr bool listed = false;

template <class Event, class Topic, class... Rest>
inline constexpr bool listed<Event, Topic, Rest...> =
    std::is_same_v<Event, Topic> || listed<Event, Rest...>;

template <class... Topics>
struct Subscriber {
    template <class Event>
    static constexpr bool wants() noexcept {
        return listed<Event, Topics...>;
    }
};

}  // namespace events
