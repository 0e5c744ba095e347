#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct counter { int seen = 0; void operator()(ui::event&) { ++seen; } };
int main() {
    counter a, b;
    ui::event e{1, 0, 0};
    ui::notify(e, a, b);
    return !(a.seen == 1 && b.seen == 1);
}
