// Edges: rank zero, partial indices, negative strides, enum indices, SFINAE, rank 300.
#include "lib.hpp"
#include <utility>

enum class channel { red, green, blue };
constexpr nd::layout<0> scalar{5, {}};
constexpr nd::layout<3> flipped{100, {{-12, 3, 1}}};
static_assert(nd::offset_of(scalar) == 5);
static_assert(nd::offset_of(flipped) == 100);
static_assert(nd::offset_of(flipped, 2u) == 76);
static_assert(nd::offset_of(flipped, 2u, short{-1}, channel::blue) == 75);
static_assert(nd::offset_of(flipped, std::integral_constant<int, 1>{}, true) == 91);
static_assert(noexcept(nd::offset_of(flipped, 1)));

template <class L>
constexpr auto takes_two(const L& l, int) -> decltype(nd::offset_of(l, 0, 0), true) { return true; }
template <class L>
constexpr bool takes_two(const L&, long) { return false; }
static_assert(takes_two(flipped, 0) && !takes_two(scalar, 0));

template <std::size_t... I>
std::ptrdiff_t diagonal(std::index_sequence<I...>) {
    const nd::layout<sizeof...(I)> l{0, {{static_cast<std::ptrdiff_t>(I)...}}};
    return nd::offset_of(l, (I * 0 + 1)...);
}

int main() { return diagonal(std::make_index_sequence<300>{}) == 44850 ? 0 : 1; }
