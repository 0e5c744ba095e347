#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t N> struct arg { static constexpr std::size_t id = N; };
template <std::size_t... I>
bool check(std::index_sequence<I...>) {
    using p = rpc::params<arg<I>...>;
    return ((rpc::param_t<I, p>::id == I) && ...);
}
int main() { return !check(std::make_index_sequence<70>{}); }
