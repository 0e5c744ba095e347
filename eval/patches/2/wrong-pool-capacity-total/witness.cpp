// Fault: the sum is now made in the pools' own type, not size_t, so 32-bit capacities wrap at 4 GiB.
#include "lib.hpp"
#include <cstdint>

struct compact_arena {
    std::uint32_t bytes;
    std::uint32_t capacity() const { return bytes; }
};

int main() {
    const compact_arena young{1u << 30}, old{1u << 31}, large{1u << 31};
    return heapkit::total_capacity(young, old, large) == (std::size_t{5} << 30) ? 0 : 1;
}
