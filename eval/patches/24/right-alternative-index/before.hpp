#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace alt {

inline constexpr std::size_t npos = static_cast<std::size_t>(-1);

namespace detail {
template <class T, class... Ts> struct find { static constexpr std::size_t value = npos; };
template <class T, class... Ts> struct find<T, T, Ts...> { static constexpr std::size_t value = 0; };
template <class T, class U, class... Ts>
struct find<T, U, Ts...> {
    static constexpr std::size_t rest = find<T, Ts...>::value;
    static constexpr std::size_t value = rest == npos ? npos : rest + 1;
};
}  // namespace detail

// Position of the first T among Ts, or npos.
template <class T, class... Ts>
inline constexpr std::size_t index_of = detail::find<T, Ts...>::value;

}  // namespace alt
