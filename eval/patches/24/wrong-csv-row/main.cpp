#include "lib.hpp"

template <std::size_t... I>
bool check(std::index_sequence<I...>) { return csv::row((I % 2 ? "on" : "no")...).size() == 3 * sizeof...(I) - 1; }
int main() {
    return check(std::make_index_sequence<120>{}) && check(std::make_index_sequence<33>{}) &&
           csv::row("id", "", "name") == "id,,name" ? 0 : 1;
}
