#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <unsigned... I>
constexpr std::size_t run(std::integer_sequence<unsigned, I...>) {
    return gpu::stride<gpu::layout<gpu::attribute<I % 4 + 1>...>>::value;
}
static_assert(gpu::stride<gpu::layout<>>::value == 0);
static_assert(gpu::stride<gpu::layout<gpu::attribute<2, 3>, gpu::attribute<0>>>::value == 8);
static_assert(run(std::make_integer_sequence<unsigned, 300>{}) == 1200);

int main() {}
