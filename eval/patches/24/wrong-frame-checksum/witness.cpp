// A frame of 300 bytes has a checksum.
#include "lib.hpp"

template <std::size_t... I>
constexpr unsigned many(std::index_sequence<I...>) { return frame::checksum<static_cast<unsigned char>(I % 2)...>::value; }
int main() { return many(std::make_index_sequence<300>{}) == 150 ? 0 : 1; }
