#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t I> struct opt { static constexpr bool required = I % 4 == 0; };
template <class O> struct is_required { static constexpr bool value = O::required; };
template <std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) {
    return cli::count_options_v<is_required, cli::option_set<opt<I>...>>;
}
int main() { return !(run(std::make_index_sequence<160>{}) == 40 && run(std::make_index_sequence<140>{}) == 35 && run(std::make_index_sequence<120>{}) == 30 && run(std::make_index_sequence<100>{}) == 25); }
