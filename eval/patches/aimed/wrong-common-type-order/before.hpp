#pragma once

#include <type_traits>

namespace choice {

// The type in which the results of all branches are returned.
template <class First, class... Rest>
struct result {
    using type = First;
};

template <class First, class Second, class... Rest>
struct result<First, Second, Rest...> {
    using type = typename result<std::common_type_t<First, Second>, Rest...>::type;
};

template <class... Branches>
using result_t = typename result<Branches...>::type;

} // namespace choice
