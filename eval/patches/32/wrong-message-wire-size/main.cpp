#include "lib.hpp"
#include <cstdint>
#include <utility>

template <std::size_t N>
using order = wire::group<std::uint8_t, std::uint16_t, std::uint32_t, std::uint64_t, std::int64_t, std::int32_t, char,
                          std::uint16_t, std::uint64_t, std::uint16_t, char[N]>;

template <std::size_t... N>
constexpr bool all(std::index_sequence<N...>) { return ((wire::size_of<order<N + 1>>::value == 41 + N) && ...); }
int main() { return all(std::make_index_sequence<60>{}) ? 0 : 1; }
