#pragma once
#include <type_traits>

namespace events {

namespace detail {
template <bool...>
struct bools;
}  // namespace detail

// Whether Event is exactly one of Topics.
template <class Event, class... Topics>
inline constexpr bool listed =
    !std::is_same_v<detail::bools<false, __is_same(Event, Topics)...>,
                    detail::bools<__is_same(Event, Topics)..., false>>;

template <class... Topics>
struct Subscriber {
    template <class Event>
    static constexpr bool wants() noexcept {
        return listed<Event, Topics...>;
    }
};

}  // namespace events
