#include "lib.hpp"
#include <utility>

template <std::size_t N> struct text { char bytes[N + 1]; };

template <std::size_t... I>
constexpr std::size_t row_bytes(std::index_sequence<I...>) {
    using table = rowstore::schema<text<I>...>;
    return (sizeof(rowstore::column_t<I, table>) + ...);
}

int main() { return row_bytes(std::make_index_sequence<80>{}) == 3240 ? 0 : 1; }
