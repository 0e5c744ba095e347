#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I>
bool many(std::index_sequence<I...>) {
    return cli::find_option("-x", std::string_view(I >= 290 ? "-x" : "-y")...) == 290;
}
static_assert(cli::find_option("-v") == -1);
static_assert(cli::find_option("-v", "-q", "-v", "-v") == 1);

int main() {
    const char* unset = nullptr;
    if (cli::find_option("-v", "-v", unset) != 0) return 1;
    return many(std::make_index_sequence<300>{}) ? 0 : 2;
}
