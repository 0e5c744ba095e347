#pragma once

namespace hashing {
namespace detail {

template <unsigned N, unsigned D, bool Past = (D > N / D)>
struct no_divisor {
    static constexpr bool value = N % D != 0 && no_divisor<N, D + 1>::value;
};

template <unsigned N, unsigned D>
struct no_divisor<N, D, true> {
    static constexpr bool value = true;
};

}  // namespace detail

template <unsigned N>
inline constexpr bool is_prime = N >= 2 && detail::no_divisor<N, 2>::value;

template <unsigned Buckets>
struct modulo_policy {
    static_assert(is_prime<Buckets>, "the number of buckets must be prime");
    static constexpr unsigned bucket(unsigned hash) { return hash % Buckets; }
};

}  // namespace hashing
