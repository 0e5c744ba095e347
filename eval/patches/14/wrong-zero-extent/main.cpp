#include "lib.hpp"
#include <utility>
template <std::size_t... I>
constexpr std::size_t last_offset(std::index_sequence<I...>) {
    using S = nd::shape<(I * 0 + 2)...>;
    return (nd::stride<I, S>::value + ...);
}
static_assert(last_offset(std::make_index_sequence<30>{}) == (std::size_t{1} << 30) - 1);
template <std::size_t... I>
constexpr std::size_t padded(std::index_sequence<I...>) {
    using S = nd::shape<(I * 0 + 1)..., 3>;
    return (nd::stride<I, S>::value + ...);
}
static_assert(padded(std::make_index_sequence<40>{}) == 120);
int main() { return 0; }
