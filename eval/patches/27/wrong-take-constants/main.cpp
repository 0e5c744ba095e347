#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int... I> constexpr std::size_t run(std::integer_sequence<int, I...>) {
    using all = meta::constants<I...>;
    return meta::take_t<120, all>::size + meta::take_t<80, all>::size;
}
int main() { return run(std::make_integer_sequence<int, 140>{}) == 200 ? 0 : 1; }
