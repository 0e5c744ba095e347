#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T> struct weight { static constexpr std::size_t value = sizeof(T) - 1; };
template <std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) {
    return cli::count_options_v<weight, cli::option_set<char[I + 1]...>>;
}
static_assert(cli::count_options_v<weight, cli::option_set<>> == 0);
static_assert(cli::count_options_v<weight, cli::option_set<long, char, long>> == 2);
static_assert(run(std::make_index_sequence<300>{}) == 299);
int main() {}
