// The handler is called once, in place, with a constant; 0 and 300 opcodes work.
#include "lib.hpp"

struct handler {
    handler() = default;
    handler(const handler&) = delete;
    int calls = 0;
    std::size_t last = 0;
    template <class C> void operator()(C) & { ++calls; last = C::value; }
};
int main() {
    handler h;
    if (vm::dispatch<0>(0, h) || vm::dispatch<300>(300, h)) return 1;
    return vm::dispatch<300>(299, h) && h.calls == 1 && h.last == 299 ? 0 : 2;
}
