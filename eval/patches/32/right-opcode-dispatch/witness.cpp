#include "lib.hpp"
#include <utility>

template <int Code, int N>
struct add {
    static constexpr int code = Code;
    static void run(vm::machine& m) { m.accumulator += N; }
};
template <int... I>
bool big(vm::machine& m, std::integer_sequence<int, I...>) { return vm::execute<add<I, I>...>(299, m); }

int main() {
    vm::machine m;
    if (!vm::execute<add<0, 1>, add<1, 10>, add<1, 100>>(1, m) || m.accumulator != 10) return 1;
    if (vm::execute<add<0, 1>>(2, m)) return 2;
    return big(m, std::make_integer_sequence<int, 300>{}) && m.accumulator == 309 && m.steps == 2 ? 0 : 3;
}
