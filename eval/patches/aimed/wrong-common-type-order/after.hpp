#pragma once

#include <type_traits>

namespace choice {

namespace detail {
template <class T>
struct box {
    using type = T;
};
template <class A, class B>
box<std::common_type_t<A, B>> operator|(box<A>, box<B>);
} // namespace detail

// The type in which the results of all branches are returned.
template <class First, class... Rest>
struct result {
    using type = First;
};

template <class First, class Second, class... Rest>
struct result<First, Second, Rest...> {
    using type = typename decltype(detail::box<First>{} | (detail::box<Second>{} | ... | detail::box<Rest>{}))::type;
};

template <class... Branches>
using result_t = typename result<Branches...>::type;

} // namespace choice
