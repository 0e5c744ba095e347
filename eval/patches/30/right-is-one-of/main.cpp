#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
bool even(T v, std::index_sequence<I...>) { return util::is_one_of(v, static_cast<T>(2 * I)...); }

int main() {
    std::make_index_sequence<80> s;
    return even(40, s) && !even(41L, s) ? 0 : 1;
}
