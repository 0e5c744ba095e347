#include "lib.hpp"
#include <utility>

template <std::size_t N> struct text { char bytes[N + 1]; };

template <std::size_t... I>
constexpr std::size_t width(std::index_sequence<I...>) {
    using table = rowdb::row<text<I>...>;
    return (sizeof(rowdb::column_t<I, table>) + ...);
}

int main() { return width(std::make_index_sequence<80>{}) == 3240 ? 0 : 1; }
