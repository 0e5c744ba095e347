#include "lib.hpp"
#include <utility>

template <long K>
void add(tinyvm::machine& m)
{
    m.acc += K;
}

template <long Base, long... Is>
bool instruction_set(std::integer_sequence<long, Is...>)
{
    tinyvm::machine m;
    for (std::size_t op = 0; op < 42; ++op) tinyvm::step<&add<Base + Is>...>(m, op);
    return m.acc == 40 * Base + 780 && m.faults == 2;
}

template <long... Bases>
bool all_sets(std::integer_sequence<long, Bases...>)
{
    return (instruction_set<Bases>(std::make_integer_sequence<long, 40>{}) && ...);
}

int main() { return all_sets(std::make_integer_sequence<long, 24>{}) ? 0 : 1; }
