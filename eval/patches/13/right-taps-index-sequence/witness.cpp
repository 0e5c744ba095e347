#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Counted {
    int value, copies;
    constexpr explicit Counted(int v) : value(v), copies(0) {}
    constexpr Counted(const Counted& o) : value(o.value), copies(o.copies + 1) {}
};

constexpr std::array<Counted, 3> three{{Counted(1), Counted(2), Counted(3)}};
constexpr auto back = fir::time_reversed(three);
static_assert(back[0].value == 3 && back[1].value == 2 && back[2].value == 1);
static_assert(back[0].copies == 1 && back[2].copies == 1);

int main() {
    if (!fir::time_reversed(std::array<int, 0>{}).empty()) return 1;
    if (fir::time_reversed(std::array<int, 1>{{9}})[0] != 9) return 2;
    std::array<short, 300> wide{};
    wide[0] = 4;
    return fir::time_reversed(wide)[299] == 4 ? 0 : 3;
}
