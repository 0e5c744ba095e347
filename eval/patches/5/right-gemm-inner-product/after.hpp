#pragma once
#include <type_traits>
#include <utility>

namespace microgemm {

namespace detail {
template <int LdB, class T, int... Is>
[[gnu::always_inline]] constexpr T mac([[maybe_unused]] const T* a, [[maybe_unused]] const T* b, T acc,
                                       std::integer_sequence<int, Is...>) noexcept {
    [[maybe_unused]] const int steps[] = {0, (static_cast<void>(acc += a[Is] * b[Is * LdB]), 0)...};
    return acc;
}
} // namespace detail

// acc + (a row of A) . (a column of B), fully unrolled, in order of rising k.
template <int K, int LdB = 1, class T>
[[gnu::always_inline]] constexpr T inner_product(const T* a, const T* b, T acc) noexcept {
    static_assert(K >= 0, "negative depth");
    static_assert(std::is_arithmetic_v<T>, "scalar elements only");
    return detail::mac<LdB, T>(a, b, acc, std::make_integer_sequence<int, K>{});
}

} // namespace microgemm
