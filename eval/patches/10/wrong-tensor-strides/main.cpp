#include "lib.hpp"
template <std::size_t... I>
constexpr std::size_t last_offset(std::index_sequence<I...>) {
    using qubits = nd::shape<(I * 0 + 2)...>;
    return (nd::stride<I, qubits>::value + ...);
}
static_assert(last_offset(std::make_index_sequence<30>{}) == (std::size_t{1} << 30) - 1);
static_assert(nd::stride<1, nd::shape<2, 3, 4, 5>>::value == 20);
int main() { return 0; }
