#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> constexpr std::uint64_t run(std::index_sequence<I...>) {
    return acl::mask_v<(std::uint64_t{1} << (I % 8))...>;
}
int main() { return run(std::make_index_sequence<300>{}) != 255; }
