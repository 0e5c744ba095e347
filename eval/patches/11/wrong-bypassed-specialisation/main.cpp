#include "lib.hpp"
#include <utility>

template <int N> struct param { float value; };

template <int... I>
constexpr std::size_t block(std::integer_sequence<int, I...>) { return shader::uniform_bytes<param<I>...>::value; }

static_assert(block(std::make_integer_sequence<int, 90>{}) == 360);
static_assert(block(std::make_integer_sequence<int, 50>{}) == 200);
static_assert(shader::fits_push_constants<char, int, double>);
int main() { return 0; }
