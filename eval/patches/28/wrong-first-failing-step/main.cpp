#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <int K> struct step {
    bool fail;
    boot::status operator()(boot::context& c) const { ++c.steps_run; return fail ? -5 : 0; }
};
template <int K, std::size_t... I>
bool check(std::index_sequence<I...>) {
    boot::context c;
    return boot::run_steps(c, step<K>{I == K}...) == -5 && c.steps_run == K + 1;
}
int main() {
    std::make_index_sequence<120> s;
    return !(check<0>(s) && check<17>(s) && check<60>(s) && check<119>(s));
}
