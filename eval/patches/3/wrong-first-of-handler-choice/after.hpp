#pragma once
#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace hof {

template <class F, class Arg>
concept accepts = requires(F& f, Arg&& arg) { f(static_cast<Arg&&>(arg)); };

namespace detail {

constexpr std::size_t first_true(std::initializer_list<bool> flags) {
  std::size_t i = 0;
  for (bool flag : flags) {
    if (flag) break;
    ++i;
  }
  return i;
}

template <std::size_t I, class Arg, class... Fs>
struct choose : std::integral_constant<std::size_t, I + detail::first_true({accepts<Fs, Arg>...})> {};

}  // namespace detail

// The position of the first handler that accepts Arg, or the number of handlers.
template <class Arg, class... Handlers>
inline constexpr std::size_t handler_index_v = detail::choose<0, Arg, Handlers...>::value;

template <class Arg, class... Handlers>
inline constexpr bool is_handled_v = handler_index_v<Arg, Handlers...> != sizeof...(Handlers);

}  // namespace hof
