#include "lib.hpp"

struct pinned {
    int v = 4;
    pinned() = default;
    pinned(const pinned&) = delete;
    void operator&() const = delete;
};
int seven() { return 7; }

constexpr int assign() {
    int a = 1, b = 2;
    argkit::nth<1>(a, b) = 9;
    return a * 10 + b;
}
static_assert(assign() == 19);

template <std::size_t... I>
bool wide(std::index_sequence<I...>) {
    int cells[sizeof...(I)] = {};
    return &argkit::nth<5>(cells[I]...) == cells + 5;
}

int main() {
    pinned p;
    const int c = 3;
    volatile long v = 0;
    char text[4] = "abc";
    static_assert(std::is_same_v<decltype(argkit::nth<0>(c)), const int&>);
    static_assert(std::is_same_v<decltype(argkit::nth<1>(p, v)), volatile long&>);
    static_assert(std::is_same_v<decltype(argkit::nth<2>(v, seven, text)), char (&)[4]>);
    static_assert(noexcept(argkit::nth<0>(p)));
    if (argkit::nth<1>(c, p, v).v != 4) return 1;
    if (argkit::nth<1>(text, seven, p)() != 7) return 2;
    return wide(std::make_index_sequence<300>{}) ? 0 : 3;
}
