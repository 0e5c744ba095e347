#include "lib.hpp"
#include <utility>

template <std::size_t N> struct text { char data[N]; };

template <std::size_t... I>
constexpr std::size_t row_bytes(std::index_sequence<I...>) {
    using row = table::schema<text<I + 1>...>;
    return (sizeof(table::column_t<I, row>) + ...);
}

int main() { return row_bytes(std::make_index_sequence<30>{}) == 465 ? 0 : 1; }
