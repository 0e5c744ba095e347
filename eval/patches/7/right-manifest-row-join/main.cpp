#include "lib.hpp"

#include <type_traits>
#include <utility>

struct Code {
    char letter;
    void print(std::string& out) const { out.push_back(letter); }
};
template <int Id>
struct Column : Code {};

template <int Vessel, int... I>
bool vessel(std::integer_sequence<int, I...>) {
    freight::Row row;
    freight::append(row, Column<Vessel + I>{{static_cast<char>('a' + I % 26)}}...);
    return row.cells == sizeof...(I) && row.text.size() == 2 * sizeof...(I) - 1 && row.text.compare(0, 5, "a;b;c") == 0;
}

int main() {
    bool ok = true;
    ok &= vessel<1>(std::make_integer_sequence<int, 22>{});
    ok &= vessel<2>(std::make_integer_sequence<int, 24>{});
    ok &= vessel<3>(std::make_integer_sequence<int, 26>{});
    ok &= vessel<4>(std::make_integer_sequence<int, 28>{});
    ok &= vessel<5>(std::make_integer_sequence<int, 30>{});
    ok &= vessel<6>(std::make_integer_sequence<int, 32>{});
    ok &= vessel<7>(std::make_integer_sequence<int, 34>{});
    ok &= vessel<8>(std::make_integer_sequence<int, 36>{});
    ok &= vessel<9>(std::make_integer_sequence<int, 38>{});
    ok &= vessel<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
