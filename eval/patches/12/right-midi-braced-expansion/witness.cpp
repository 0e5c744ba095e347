#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <int... I>
void run(midi::port& p, std::integer_sequence<int, I...>) { midi::play<I...>(p, -3); }
int main() {
    midi::port p;
    midi::play<>(p, 1);
    if (p.sent != 0) return 1;
    midi::play<5, 5, -1>(p, 1);
    if (p.sent != 3 || p.notes[0] != 6 || p.notes[1] != 6 || p.notes[2] != 0) return 2;
    midi::port q;
    run(q, std::make_integer_sequence<int, 300>{});
    for (int i = 0; i < 300; ++i)
        if (q.notes[i] != i - 3) return 3;
    return q.sent == 300 ? 0 : 4;
}
