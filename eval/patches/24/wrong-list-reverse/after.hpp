#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace tl {

template <class... Ts> struct list {};

namespace detail {
template <class Seq, class... Ts> struct flip_at;
template <std::size_t... I, class... Ts>
struct flip_at<std::index_sequence<I...>, Ts...> {
    template <class... Us> static list<Us...> collect(Us*...);
    using type = decltype(collect(static_cast<std::add_pointer_t<__type_pack_element<sizeof...(Ts) - 1 - I, Ts...>>>(nullptr)...));
};
template <class L> struct flip;
template <class... Ts>
struct flip<list<Ts...>> { using type = typename flip_at<std::index_sequence_for<Ts...>, Ts...>::type; };
}  // namespace detail

template <class L>
using reverse_t = typename detail::flip<L>::type;

}  // namespace tl
