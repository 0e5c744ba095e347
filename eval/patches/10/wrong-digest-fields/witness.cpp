// Slip: the call to mix is now qualified, so overloads found by argument-dependent lookup are lost.
#include "lib.hpp"
namespace geo {
struct point { unsigned x, y; };
constexpr void mix(digest::state& s, const point& p) {
    digest::mix(s, p.x);
    digest::mix(s, p.y);
}
}
int main() { return digest::of(1u, geo::point{2, 3}) == digest::of(1u, 2u, 3u) ? 0 : 1; }
