#pragma once
#include <cstddef>
#include <type_traits>

namespace rpcsig {

template <class... Params> struct params {};

template <std::size_t I, class List>
struct param_at {};

template <std::size_t I, class P, class... Ps>
struct param_at<I, params<P, Ps...>> {
    using type = __type_pack_element<I, P, Ps...>;
};

template <std::size_t I, class List>
using param_t = typename param_at<I, List>::type;

} // namespace rpcsig
