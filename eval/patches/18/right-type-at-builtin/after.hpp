#pragma once
#include <cstddef>

namespace tlist {

template <class... Ts>
struct list {};

// The I-th type of a list. Has no `type` if there is none.
template <std::size_t I, class List>
struct at {};

template <std::size_t I, class... Ts>
    requires(I < sizeof...(Ts))
struct at<I, list<Ts...>> {
    using type = __type_pack_element<I, Ts...>;
};

template <std::size_t I, class List>
using at_t = typename at<I, List>::type;

} // namespace tlist
