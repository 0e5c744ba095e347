#include "lib.hpp"
#include <utility>

template <int N>
struct add {
    static constexpr int code = N;
    static void run(vm::machine& m) { m.accumulator += N; }
};
template <int Base, int... I>
bool profile(std::integer_sequence<int, I...>) {
    vm::machine m;
    return vm::execute<add<Base + I>...>(Base + 7, m) && !vm::execute<add<Base + I>...>(-1, m) &&
           m.accumulator == Base + 7 && m.steps == 1;
}
template <int... B>
bool all(std::integer_sequence<int, B...>) {
    return (profile<B>(std::make_integer_sequence<int, 20>{}) && ...);
}
int main() { return all(std::make_integer_sequence<int, 36>{}) ? 0 : 1; }
