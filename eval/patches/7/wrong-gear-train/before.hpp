#pragma once

#include <cstdint>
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

// Output turns per input turn, in lowest terms.
template <class... Meshes>
struct Train {
    static constexpr Ratio ratio{1, 1};
};

template <class First, class... Rest>
struct Train<First, Rest...> {
    static constexpr Ratio ratio = reduced({First::ratio.num * Train<Rest...>::ratio.num,
                                            First::ratio.den * Train<Rest...>::ratio.den});
};

}  // namespace drive
