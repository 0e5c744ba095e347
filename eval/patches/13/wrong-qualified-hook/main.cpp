#include "lib.hpp"
#include <utility>

template <int... I>
constexpr std::size_t frame(std::integer_sequence<int, I...>) { return wire::frame_size(I..., 'x'); }

static_assert(frame(std::make_integer_sequence<int, 60>{}) == 4 + 60 * (1 + sizeof(int)) + 2);
int main() { return 0; }
