#include "lib.hpp"
template <int... I>
constexpr int frame(std::integer_sequence<int, I...>) {
    int depth = 0, drawn = 0;
    render::with_layers([&] { drawn = depth; }, render::layer<I>{&depth}...);
    return drawn;
}
static_assert(frame(std::make_integer_sequence<int, 60>{}) == 1770);
static_assert(frame(std::make_integer_sequence<int, 40>{}) == 780);
int main() { return 0; }
