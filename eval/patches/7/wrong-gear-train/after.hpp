#pragma once

#include <cstdint>
#include <initializer_list>
#include <numeric>

namespace drive {

struct Ratio {
    std::uint64_t num;
    std::uint64_t den;
};

constexpr Ratio reduced(Ratio ratio) {
    const std::uint64_t common = std::gcd(ratio.num, ratio.den);
    return {ratio.num / common, ratio.den / common};
}

template <unsigned Driver, unsigned Driven>
struct Mesh {
    static constexpr Ratio ratio{Driver, Driven};
};

namespace detail {
constexpr Ratio product(std::initializer_list<Ratio> ratios) {
    Ratio total{1, 1};
    for (const Ratio& ratio : ratios) {
        total.num *= ratio.num;
        total.den *= ratio.den;
    }
    return reduced(total);
}
}  // namespace detail

// Output turns per input turn, in lowest terms.
template <class... Meshes>
struct Train {
    static constexpr Ratio ratio = detail::product({Meshes::ratio...});
};

}  // namespace drive
