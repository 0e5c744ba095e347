#pragma once
#include <cstddef>
#include <type_traits>

namespace rpcsig {

template <class... Params> struct params {};

template <std::size_t I, class List>
struct param_at {};

template <class P, class... Ps>
struct param_at<0, params<P, Ps...>> {
    using type = P;
};

template <std::size_t I, class P, class... Ps>
struct param_at<I, params<P, Ps...>> : param_at<I - 1, params<Ps...>> {};

template <std::size_t I, class List>
using param_t = typename param_at<I, List>::type;

} // namespace rpcsig
