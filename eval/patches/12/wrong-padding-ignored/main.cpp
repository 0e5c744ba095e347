#include "lib.hpp"
#include <utility>

template <std::size_t N> struct samples { float data[N]; };

template <std::size_t... I>
constexpr std::size_t needed(std::index_sequence<I...>) {
    return arena::cursor_after<1, samples<I + 1>...>::value;
}

int main() { return needed(std::make_index_sequence<60>{}) == 4 + 4 * 1830 ? 0 : 1; }
