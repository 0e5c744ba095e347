#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> int run(std::index_sequence<I...>) {
    const sched::task t[] = {{long((I + 100) % 150), int(I)}...};
    return sched::earliest(t[I]...).id;
}
int main() { return run(std::make_index_sequence<150>{}) == 50 ? 0 : 1; }
