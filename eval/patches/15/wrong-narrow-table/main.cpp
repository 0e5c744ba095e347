#include "lib.hpp"
#include <utility>

template <std::size_t I> struct column { int cell; };

template <std::size_t... I>
constexpr std::size_t width(std::index_sequence<I...>) {
    return rowstore::row_end<0, char, column<I>...>::value;
}

int main() {
    constexpr auto a = width(std::make_index_sequence<90>{});
    constexpr auto b = width(std::make_index_sequence<50>{});
    return a == 364 && b == 204 ? 0 : 1;
}
