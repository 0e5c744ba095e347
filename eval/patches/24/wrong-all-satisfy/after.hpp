#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace traits {

namespace detail {
template <bool...> struct bools;
template <template <class> class Pred, class... Ts>
struct every : std::bool_constant<__is_same(bools<true, static_cast<bool>(Pred<Ts>::value)...>,
                                            bools<static_cast<bool>(Pred<Ts>::value)..., true>)> {};
}  // namespace detail

// Whether Pred holds for every type.
template <template <class> class Pred, class... Ts>
inline constexpr bool all_satisfy = detail::every<Pred, Ts...>::value;

}  // namespace traits
