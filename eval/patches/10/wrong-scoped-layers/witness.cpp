// Slip: the scope guards of the inner layers are destroyed before draw() and not after.
#include "lib.hpp"
struct guard {
    int* open;
    explicit guard(int* p) : open(p) { ++*open; }
    guard(const guard&) = delete;
    ~guard() { --*open; }
};
struct clip {
    int* open;
    guard enter() const { return guard(open); }
};
int main() {
    int open = 0, seen = -1;
    render::with_layers([&] { seen = open; }, clip{&open}, clip{&open}, clip{&open});
    return seen == 3 && open == 0 ? 0 : 1;
}
