#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct arg {};
template <std::size_t... I>
constexpr bool run(std::index_sequence<I...>) {
    return std::is_same_v<rpc::map_t<std::add_const, rpc::args<arg<I>...>>, rpc::args<const arg<I>...>>;
}

int main() { return run(std::make_index_sequence<100>{}) && run(std::make_index_sequence<140>{}) ? 0 : 1; }
