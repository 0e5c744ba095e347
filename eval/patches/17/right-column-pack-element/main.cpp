#include "lib.hpp"
#include <utility>

template <std::size_t N> struct text { char data[N + 1]; };

template <std::size_t... Is>
constexpr std::size_t row_bytes(std::index_sequence<Is...>) {
    using table = rowstore::schema<text<Is>...>;
    return (sizeof(typename rowstore::column<Is, table>::type) + ...);
}

int main() { return row_bytes(std::make_index_sequence<80>{}) == 3240 ? 0 : 1; }
