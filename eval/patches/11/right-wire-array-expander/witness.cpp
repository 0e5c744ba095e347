#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

struct Ticket {
    unsigned* next;
    explicit Ticket(unsigned* n) : next(n) {}
    Ticket(const Ticket&) = delete;
    operator std::uint32_t() const { return ++*next; }
};

template <std::size_t... I>
bool large(std::index_sequence<I...>) {
    wire::Digest d;
    d.add(static_cast<unsigned>(I)...);
    std::uint32_t want = 0;
    for (unsigned i = 0; i != sizeof...(I); ++i) want = want * 31u + i;
    return d.value() == want;
}

int main() {
    wire::Digest d;
    d.add();
    if (d.value() != 0) return 1;
    unsigned n = 0;
    Ticket a(&n), b(&n);
    d.add(a, true, b);
    if (n != 2 || d.value() != 961u + 31u + 2u) return 2;
    return large(std::make_index_sequence<280>{}) ? 0 : 3;
}
