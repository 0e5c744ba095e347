// A user's own save overload is found by argument-dependent lookup.
#include "lib.hpp"

namespace app {
struct point { std::uint32_t x, y; };
inline void save(wire::sink& s, const point& p) { wire::save_all(s, p.x, p.y); }
} // namespace app

int main()
{
    wire::sink s;
    wire::save_all(s, 1u, app::point{2, 3});
    return s.words.size() == 3 && s.words[2] == 3 ? 0 : 1;
}
