#include "lib.hpp"
#include <utility>

template <long N> void add(tinyvm::machine& m) { m.acc += N; }

template <long Base, long... I>
bool run(std::integer_sequence<long, I...>) {
    tinyvm::machine m;
    for (std::size_t op = 0; op != sizeof...(I); ++op) tinyvm::step<&add<Base + I>...>(m, op);
    return !m.trapped && m.acc == 40 * Base + 780;
}
template <long... B>
bool all(std::integer_sequence<long, B...>) { return (run<B>(std::make_integer_sequence<long, 40>{}) && ...); }

int main() { return all(std::make_integer_sequence<long, 30>{}) ? 0 : 1; }
