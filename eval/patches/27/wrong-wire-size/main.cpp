#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) {
    return rpc::wire_size<char[I + 1]...>::value;
}
int main() { return run(std::make_index_sequence<150>{}) == 11325 ? 0 : 1; }
