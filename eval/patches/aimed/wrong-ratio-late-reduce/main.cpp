#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t... I>
constexpr bool gearbox(std::index_sequence<I...>) {
    using r = units::scale_t<std::ratio<I % 3 + 1, (I + 1) % 3 + 1>...>;
    return r::num == 1 && r::den == 1;
}
constexpr bool ok = gearbox(std::make_index_sequence<30>{}) && gearbox(std::make_index_sequence<18>{});
int main() { return ok ? 0 : 1; }
