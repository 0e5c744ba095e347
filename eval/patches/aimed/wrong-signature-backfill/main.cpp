#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t N> struct handle { int id; };
template <std::size_t... I>
constexpr std::size_t frame(std::index_sequence<I...>) { return ffi::stack_words<void(handle<I>...)>::value; }
constexpr std::size_t words = frame(std::make_index_sequence<40>{}) + frame(std::make_index_sequence<20>{});
int main() { return words == 48 ? 0 : 1; }
