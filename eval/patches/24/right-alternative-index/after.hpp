#pragma once
#include <cstddef>
#include <type_traits>
#include <utility>

namespace alt {

inline constexpr std::size_t npos = static_cast<std::size_t>(-1);

namespace detail {
constexpr std::size_t first_true(const bool* flags, std::size_t n) {
    for (std::size_t i = 0; i < n; ++i)
        if (flags[i]) return i;
    return npos;
}
template <class T, class... Ts>
struct find {
    static constexpr bool same[sizeof...(Ts) + 1] = {__is_same(T, Ts)..., false};
    static constexpr std::size_t value = detail::first_true(same, sizeof...(Ts));
};
}  // namespace detail

// Position of the first T among Ts, or npos.
template <class T, class... Ts>
inline constexpr std::size_t index_of = detail::find<T, Ts...>::value;

}  // namespace alt
