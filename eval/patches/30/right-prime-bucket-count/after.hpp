#pragma once

namespace hashing {
namespace detail {

constexpr bool no_divisor(unsigned n) {
    for (unsigned d = 2; d <= n / d; ++d)
        if (n % d == 0) return false;
    return true;
}

}  // namespace detail

template <unsigned N>
inline constexpr bool is_prime = N >= 2 && detail::no_divisor(N);

template <unsigned Buckets>
struct modulo_policy {
    static_assert(is_prime<Buckets>, "the number of buckets must be prime");
    static constexpr unsigned bucket(unsigned hash) { return hash % Buckets; }
};

}  // namespace hashing
