#pragma once
#include <cstddef>
#include <type_traits>

namespace fnkit {
namespace detail {

template <class...>
struct list;

template <class Less, class T, class... Ts>
constexpr const T& least([[maybe_unused]] Less& less, const T& first, const Ts&... rest) {
  const T* best = __builtin_addressof(first);
  const int in_order[] = {0, (best = less(*best, rest) ? best : __builtin_addressof(rest), 0)...};
  (void)in_order;
  return *best;
}

}  // namespace detail

// std::min for any number of arguments, without copying them.
template <class Less, class T, class... Ts>
constexpr const T& min_by(Less less, const T& first, const Ts&... rest) {
  static_assert(std::is_same_v<detail::list<T, Ts...>, detail::list<Ts..., T>>,
                "min_by: the arguments must have one type");
  return detail::least(less, first, rest...);
}

}  // namespace fnkit
