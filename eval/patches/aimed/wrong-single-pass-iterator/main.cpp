#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t... I>
constexpr bool read_row(std::index_sequence<I...>) {
    const int row[] = {int(I)...};
    int cell[sizeof...(I)] = {};
    return rowio::unpack(row + 0, row + sizeof...(I), cell[I]...) == sizeof...(I) && cell[7] == 7;
}
constexpr bool ok = read_row(std::make_index_sequence<64>{});
int main() { return ok ? 0 : 1; }
