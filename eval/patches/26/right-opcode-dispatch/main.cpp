#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N>
struct add
{
    static constexpr unsigned code = N;
    static void run(vm::machine& m) { m.acc += static_cast<long>(N); }
};

template <std::size_t R, std::size_t... I>
bool check(std::index_sequence<I...>)
{
    vm::machine m;
    return vm::execute<add<I>...>(R + 3, m) && !vm::execute<add<I>...>(999, m) && m.acc == static_cast<long>(R + 3);
}

template <std::size_t... R>
bool check_all(std::index_sequence<R...>)
{
    return (check<R>(std::make_index_sequence<40 + R>{}) && ...);
}

int main() { return check_all(std::make_index_sequence<12>{}) ? 0 : 1; }
