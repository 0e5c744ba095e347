// Edges: no headers, order, uncopyable headers, odd results, a throw, and 300 headers.
#include "lib.hpp"
#include <cstring>
#include <utility>

struct odd { template <class T> void operator,(T&&) const = delete; };
struct letter {
    char c;
    explicit letter(char x) : c(x) {}
    letter(const letter&) = delete;
    odd write_to(wharf::head_buffer& out) const { out.put(c); return {}; }
};
struct broken { void write_to(wharf::head_buffer&) const { throw 7; } };

template <std::size_t... Is>
std::size_t many(std::index_sequence<Is...>) {
    wharf::head_buffer out;
    const letter x('x');
    return wharf::write_head(out, ((void)Is, x)...);
}

int main() {
    wharf::head_buffer a, b, c;
    if (wharf::write_head(a) != 2) return 1;
    if (wharf::write_head(b, letter('a'), letter('b')) != 8) return 2;
    if (std::strcmp(b.bytes, "a\r\nb\r\n\r\n") != 0) return 3;
    try {
        wharf::write_head(c, letter('a'), broken{}, letter('b'));
        return 4;
    } catch (int) {
        if (c.length != 3) return 5;
    }
    return many(std::make_index_sequence<300>{}) == 902 ? 0 : 6;
}
