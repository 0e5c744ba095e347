#include "lib.hpp"
#include <utility>

template <int Port>
struct Block {
    constexpr bool operator()(const fw::Flow& f) const { return f.port != Port; }
};
template <int Base, int... I>
constexpr bool chain(std::integer_sequence<int, I...>) {
    return fw::admits(fw::Flow{1, 22}, Block<Base + I>{}...) &&
           !fw::admits(fw::Flow{1, Base + 7}, Block<Base + I>{}...);
}
template <int... C>
constexpr bool chains() { return (chain<100 * C>(std::make_integer_sequence<int, 22 + C>{}) && ...); }

int main() { return chains<1, 2, 3, 4, 5, 6, 7, 8, 9, 10>() ? 0 : 1; }
