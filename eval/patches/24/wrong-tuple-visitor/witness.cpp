// A user's tuple-like type, with get() in its own namespace, can be visited.
#include "lib.hpp"

namespace geo {
struct point { int x, y; };
template <std::size_t I> int& get(point& p) { return I == 0 ? p.x : p.y; }
}
namespace std {
template <> struct tuple_size<geo::point> : integral_constant<size_t, 2> {};
}
int main() {
    geo::point p{1, 2};
    walk::for_each(p, [](int& v) { v *= 10; });
    return p.x == 10 && p.y == 20 ? 0 : 1;
}
