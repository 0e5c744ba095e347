#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t M, std::size_t... I> constexpr std::uint64_t run(std::index_sequence<I...>) {
    return acl::mask_v<(std::uint64_t{1} << (I % M))...>;
}
int main() {
    return !(run<8>(std::make_index_sequence<160>{}) == 255 && run<12>(std::make_index_sequence<150>{}) == 4095 && run<64>(std::make_index_sequence<128>{}) == ~0ull &&
             acl::allows<acl::read, acl::write>(7));
}
