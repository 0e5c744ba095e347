#include "lib.hpp"

struct pinned {
    int* out;
    explicit pinned(int* o) : out(o) {}
    pinned(const pinned&) = delete;
    void operator()(std::size_t) & { *out += 1; }
    void operator()(std::size_t) && { *out += 100; }
};

constexpr std::size_t digits()
{
    std::size_t n = 0;
    lanes::for_each_lane<4>([&](auto i) { n = n * 10 + decltype(i)::value + 1; });
    return n;
}
static_assert(digits() == 1234);

int main()
{
    lanes::for_each_lane<0>(42); // never called
    int calls = 0;
    lanes::for_each_lane<64>(pinned{&calls});
    if (calls != 64) return 1;

    calls = 0;
    try {
        lanes::for_each_lane<8>([&](std::size_t i) {
            ++calls;
            if (i == 2) throw 1;
        });
    } catch (int) {
        return calls == 3 ? 0 : 2;
    }
    return 3;
}
