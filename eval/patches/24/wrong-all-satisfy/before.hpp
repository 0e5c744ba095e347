#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace traits {

namespace detail {
template <template <class> class Pred, class... Ts> struct every : std::true_type {};
template <template <class> class Pred, class T, class... Ts>
struct every<Pred, T, Ts...> : std::conditional_t<static_cast<bool>(Pred<T>::value), every<Pred, Ts...>, std::false_type> {};
}  // namespace detail

// Whether Pred holds for every type.
template <template <class> class Pred, class... Ts>
inline constexpr bool all_satisfy = detail::every<Pred, Ts...>::value;

}  // namespace traits
