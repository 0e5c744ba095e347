// Records after a refused one are still written, although the count returned is right.
#include "lib.hpp"

struct Blob {
    std::size_t size;
    std::size_t bytes() const { return size; }
};

int main() {
    wal::Segment segment{100};
    const std::size_t written = wal::append(segment, Blob{60}, Blob{70}, Blob{10});
    return written == 1 && segment.used == 60 ? 0 : 1;
}
