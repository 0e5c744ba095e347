#include "lib.hpp"

#include <type_traits>
#include <utility>

template <int Table, int Index>
using Column = std::conditional_t<Index % 2 == 0, char[Table], double>;

template <int Table, int... I>
bool table(std::integer_sequence<int, I...>) {
    using L = pagestore::record_layout<Column<Table, I>...>;
    constexpr std::size_t pair = pagestore::round_up(Table, alignof(double)) + sizeof(double);
    return L::stride == sizeof...(I) / 2 * pair && L::alignment == alignof(double) && L::per_page(4096) > 0;
}

int main() {
    bool ok = true;
    ok &= table<1>(std::make_integer_sequence<int, 22>{});
    ok &= table<2>(std::make_integer_sequence<int, 24>{});
    ok &= table<3>(std::make_integer_sequence<int, 26>{});
    ok &= table<4>(std::make_integer_sequence<int, 28>{});
    ok &= table<5>(std::make_integer_sequence<int, 30>{});
    ok &= table<6>(std::make_integer_sequence<int, 32>{});
    ok &= table<7>(std::make_integer_sequence<int, 34>{});
    ok &= table<8>(std::make_integer_sequence<int, 36>{});
    ok &= table<9>(std::make_integer_sequence<int, 38>{});
    ok &= table<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
