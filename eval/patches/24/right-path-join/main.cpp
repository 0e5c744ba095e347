#include "lib.hpp"

template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    return paths::join((I % 2 ? "a" : "b")...).size() == 2 * sizeof...(I) - 1;
}
int main() {
    return check(std::make_index_sequence<120>{}) && check(std::make_index_sequence<40>{}) &&
           paths::join("usr", "lib") == "usr/lib" ? 0 : 1;
}
