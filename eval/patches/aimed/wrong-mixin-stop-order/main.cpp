#include "lib.hpp"
#include <cstddef>
#include <utility>

struct board { int running = 0; };
template <std::size_t N>
struct driver {
    static constexpr void start(board& b) { ++b.running; }
    static constexpr void stop(board& b) { --b.running; }
};
template <std::size_t... I>
constexpr bool cycle(std::index_sequence<I...>) {
    using all = boot::system<board, driver<I>...>;
    board b;
    all::start(b);
    const int up = b.running;
    all::stop(b);
    return up == int(sizeof...(I)) && b.running == 0;
}
constexpr bool ok = cycle(std::make_index_sequence<40>{});
int main() { return ok ? 0 : 1; }
