#include "lib.hpp"
#include <utility>

template <int... I>
std::string wide(std::integer_sequence<int, I...>) {
    std::string out;
    csv::write_row(out, (I % 10)...);
    return out;
}
int main() {
    std::string out;
    csv::write_row(out, 1);
    csv::write_row(out, "a\"b", std::string(), -2);
    if (out != "1\n\"a\"\"b\",\"\",-2\n") return 1;
    return wide(std::make_integer_sequence<int, 300>{}).size() == 600 ? 0 : 2;
}
