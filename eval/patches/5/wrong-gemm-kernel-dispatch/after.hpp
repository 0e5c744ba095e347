#pragma once
#include <cstddef>
#include <type_traits>

namespace tilegemm {

template <class Element, int M, int N, int K>
struct problem {
    using element = Element;
    static constexpr int m = M, n = N, k = K;
};

struct no_kernel {};

namespace detail {
constexpr std::size_t first_set(const bool* flags) {
    std::size_t i = 0;
    while (!flags[i]) ++i;
    return i;
}

template <class Problem, class... Kernels>
struct select {
    static constexpr bool fits[] = {Kernels::template supports<Problem>..., true};
    using type = __type_pack_element<detail::first_set(fits), Kernels..., no_kernel>;
};
} // namespace detail

// The first kernel in the list that supports the problem, or no_kernel.
template <class Problem, class... Kernels>
using select_kernel_t = typename detail::select<Problem, Kernels...>::type;

} // namespace tilegemm
