#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct full {};
struct sink { int room = 2; void put(int) { if (room-- == 0) throw full{}; } };
int main() {
    sink s;
    journal::writer<sink> w(s);
    try { w.append(1, 2, 3, 4); } catch (full&) {}
    return w.records() == 2 ? 0 : 1;
}
