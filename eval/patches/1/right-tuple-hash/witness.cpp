// Edges: empty tuple, seed, order, references, pairs, a non-copyable element with its own hash, 300 elements.
#include "lib.hpp"

struct handle {
    int id;
    explicit handle(int i) : id(i) {}
    handle(const handle&) = delete;
};
static int calls = 0;
namespace std {
template <> struct hash<handle> {
    size_t operator()(const handle& h) const { calls = calls * 10 + h.id; return static_cast<size_t>(h.id); }
};
}

static std::size_t step(std::size_t s, std::size_t h) { return s ^ (h + 0x9e3779b9u + (s << 6) + (s >> 2)); }

int main() {
    if (keyed::hash_tuple(std::tuple<>{}, 7) != 7) return 1;
    if (keyed::hash_tuple(std::array<int, 0>{}) != 0) return 2;
    handle a(1), b(2), c(3);
    if (keyed::hash_tuple(std::tie(a, b, c), 9) != step(step(step(9, 1), 2), 3)) return 3;
    if (calls != 123) return 4;
    if (keyed::hash_tuple(std::make_pair(4, 5L)) != step(step(0, std::hash<int>{}(4)), std::hash<long>{}(5))) return 5;
    std::array<int, 300> big{};
    std::size_t want = 0;
    for (int i = 0; i < 300; ++i) {
        big[i] = i * 3;
        want = step(want, std::hash<int>{}(i * 3));
    }
    return keyed::hash_tuple(big) == want ? 0 : 6;
}
