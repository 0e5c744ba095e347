// The 32nd flag sets bit 31 and nothing above it.
#include "lib.hpp"
#include <utility>

template <std::size_t... I>
std::uint64_t only_last(std::index_sequence<I...>) { return bits::pack((I + 1 == sizeof...(I))...); }

int main() { return only_last(std::make_index_sequence<32>{}) == 0x80000000ull ? 0 : 1; }
