#include "lib.hpp"
#include <utility>

template <std::size_t Tail, std::size_t... I>
constexpr std::size_t record(std::index_sequence<I...>) {
    return abi_layout::record_size<char[I % 3 + 1]..., int[Tail]>();
}
// Thirty arrays of 1, 2 and 3 bytes take 60 bytes.
#define CHECK(T) static_assert(record<T>(std::make_index_sequence<30>{}) == 60 + T * sizeof(int), "")
CHECK(1); CHECK(2); CHECK(3); CHECK(4); CHECK(5);
CHECK(6); CHECK(7); CHECK(8); CHECK(9); CHECK(10);

int main() { return 0; }
