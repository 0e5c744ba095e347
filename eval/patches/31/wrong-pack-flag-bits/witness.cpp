#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t... I> status::word run(std::index_sequence<I...>) { return status::pack_flags((I == 33)...); }
int main() { return run(std::make_index_sequence<40>{}) != 0; }
