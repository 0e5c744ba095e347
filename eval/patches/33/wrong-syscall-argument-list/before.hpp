#pragma once
#include <type_traits>

namespace trace {

template <class... Ts>
struct list {};

namespace detail {
template <class Done, class... Todo>
struct store {
    using type = Done;
};

template <class... Done, class Next, class... Rest>
struct store<list<Done...>, Next, Rest...>
    : store<list<Done..., std::remove_cv_t<std::remove_reference_t<Next>>>, Rest...> {};
} // namespace detail

// The types in which a call's arguments are recorded.
template <class... Args>
using recorded = typename detail::store<list<>, Args...>::type;

} // namespace trace
