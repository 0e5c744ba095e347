#include "lib.hpp"
#include <utility>

struct vec2 { float v[2]; };
struct vec3 { float v[3]; };
template <int N> struct weights { float v[N]; };

template <int... N>
bool all(std::integer_sequence<int, N...>) {
    return ((gfx::layout_end<vec3, vec3, char, vec2, vec2, short, vec3, float, int, vec2, weights<N + 1>>() ==
             std::size_t(80 + 4 * N)) && ...);
}
int main() { return all(std::make_integer_sequence<int, 60>{}) ? 0 : 1; }
