#include "lib.hpp"

#include <utility>

template <int Report, int Column>
struct TaxCode {
    void print(std::string& out) const { out += static_cast<char>('A' + Column % 26); }
};

template <int Report, int... Column>
bool check(std::integer_sequence<int, Column...>) {
    const std::string line = billing::row(';', TaxCode<Report, Column>{}...);
    return line.size() == 2 * sizeof...(Column) - 1 && line.compare(0, 6, "A;B;C;") == 0;
}

int main() {
    bool ok = true;
    ok &= check<1>(std::make_integer_sequence<int, 22>{});
    ok &= check<2>(std::make_integer_sequence<int, 24>{});
    ok &= check<3>(std::make_integer_sequence<int, 26>{});
    ok &= check<4>(std::make_integer_sequence<int, 28>{});
    ok &= check<5>(std::make_integer_sequence<int, 30>{});
    ok &= check<6>(std::make_integer_sequence<int, 32>{});
    ok &= check<7>(std::make_integer_sequence<int, 34>{});
    ok &= check<8>(std::make_integer_sequence<int, 36>{});
    ok &= check<9>(std::make_integer_sequence<int, 38>{});
    ok &= check<10>(std::make_integer_sequence<int, 40>{});
    return ok ? 0 : 1;
}
