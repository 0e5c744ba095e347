#pragma once
#include <type_traits>

namespace logging {

template <class... Ts>
struct fields {};

namespace detail {

template <class Done, class... Todo>
struct own {
    using type = Done;
};

template <class... Done, class Arg, class... Todo>
struct own<fields<Done...>, Arg, Todo...> {
    using type = typename own<fields<Done..., std::remove_cv_t<std::remove_reference_t<Arg>>>, Todo...>::type;
};

}  // namespace detail

// What a deferred record stores for the arguments of a call.
template <class... Args>
using record_fields = typename detail::own<fields<>, Args...>::type;

}  // namespace logging
