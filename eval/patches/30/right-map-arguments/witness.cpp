#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t> struct arg;
template <std::size_t... I>
constexpr bool run(std::index_sequence<I...>) {
    return std::is_same_v<rpc::map_t<std::add_const, rpc::args<arg<I>...>>, rpc::args<const arg<I>...>>;
}
static_assert(run(std::make_index_sequence<0>{}) && run(std::make_index_sequence<300>{}));
static_assert(std::is_same_v<rpc::map_t<std::decay, rpc::args<int[2], void, const char&>>, rpc::args<int*, void, char>>);

int main() {}
