#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct ComHandle {
    void* raw = nullptr;
    void** operator&() { return &raw; }
    void stop(service::Context& c) { ++c.stopped; }
};
struct Pinned {
    void operator&() const = delete;
    void stop(service::Context& c) { ++c.stopped; }
};
int main() {
    service::Context c;
    ComHandle a;
    Pinned b;
    service::stop_all(c, a, b);
    return c.stopped != 2;
}
