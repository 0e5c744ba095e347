// Only the first of several matching operations runs, among 300 of them; none at all gives false.
#include "lib.hpp"
#include <utility>

template <std::size_t N>
struct op
{
    static constexpr unsigned code = N % 100;
    static void run(vm::machine& m) { m.acc += static_cast<long>(N); }
};

template <std::size_t... I>
bool wide(vm::machine& m, std::index_sequence<I...>) { return vm::execute<op<I>...>(42, m); }

int main()
{
    vm::machine m;
    return !vm::execute<>(0, m) && wide(m, std::make_index_sequence<300>{}) && m.acc == 42 ? 0 : 1;
}
