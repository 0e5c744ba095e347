// Slip: no early exit; after a chunk that does not fit, later and smaller ones are still queued.
#include "lib.hpp"
int main() {
    radio::frame_builder frame(10);
    const int taken = frame.add(radio::chunk{4}, radio::chunk{8}, radio::chunk{2});
    return taken == 1 && frame.used() == 4 ? 0 : 1;
}
