// Fault: the fold starts from int 0, so 32-bit part sizes are summed in 32 bits and wrap at 4 GiB.
#include "lib.hpp"

struct file_range {
    std::uint32_t bytes;
    std::uint32_t size() const { return bytes; }
};

int main() {
    const file_range chunk{1500000000u};
    return ferry::content_length(chunk, chunk, chunk) == 4500000000ull ? 0 : 1;
}
