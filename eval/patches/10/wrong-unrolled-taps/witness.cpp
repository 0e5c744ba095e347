// Slip: the comma fold has no cast to void, so it calls an overloaded comma on the results.
#include "lib.hpp"
// A comma initialiser in the style of Eigen: buffer.put(1), 2, 3;
struct buffer {
    int size = 0;
    int data[16] = {};
    struct cursor {
        buffer* b;
        int last;
        operator int() const { return last; }
        cursor operator,(int v) const { return b->put(v); }
    };
    cursor put(int v) { data[size++] = v; return cursor{this, v}; }
};
int main() {
    buffer b;
    dsp::unroll<3>([&](std::size_t i) { return b.put(static_cast<int>(i)); });
    return b.size == 3 ? 0 : 1;
}
