#pragma once

#define LDS_HD __attribute__((host, device))

namespace lds {

template <typename T, T V>
struct constant
{
    using value_type         = T;
    static constexpr T value = V;
};

template <int V>
using num = constant<int, V>;

#define LDS_BINARY_OPERATOR(op)                                                \
    template <typename T, T A, typename U, U B>                                \
    LDS_HD constexpr auto operator op(constant<T, A>, constant<U, B>) noexcept \
    {                                                                          \
        return constant<decltype(A op B), (A op B)>{};                         \
    }

LDS_BINARY_OPERATOR(+)
LDS_BINARY_OPERATOR(-)
LDS_BINARY_OPERATOR(*)
LDS_BINARY_OPERATOR(/)
LDS_BINARY_OPERATOR(%)

#undef LDS_BINARY_OPERATOR

template <typename T, T A, typename U, U B>
LDS_HD constexpr auto lesser(constant<T, A>, constant<U, B>) noexcept
{
    return constant<decltype(A + B), (A < B ? A : B)>{};
}

} // namespace lds
