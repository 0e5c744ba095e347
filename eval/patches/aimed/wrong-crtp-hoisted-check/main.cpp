#include "lib.hpp"
#include <cstddef>
#include <utility>

template <std::size_t N> struct tick {};
struct counter : actor::mailbox<counter> {
    int seen = 0;
    constexpr bool alive() const { return true; }
    template <std::size_t N> constexpr void on(tick<N>) { ++seen; }
};
template <std::size_t... I>
constexpr int run(std::index_sequence<I...>) {
    counter c{};
    c.deliver(tick<I>{}...);
    return c.seen;
}
constexpr int seen = run(std::make_index_sequence<50>{});
int main() { return seen == 50 ? 0 : 1; }
