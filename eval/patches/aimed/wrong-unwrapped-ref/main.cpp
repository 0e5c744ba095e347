#include "lib.hpp"

constexpr auto move_cmd = undo::snapshot(1, 2.5, 'x', 4L, 5u, true, 7.0f, 8LL);
constexpr auto fill_cmd = undo::snapshot('a', 2, 3L, 4.0, false, 6u);
static_assert(std::get<3>(move_cmd) == 4);
static_assert(std::get<1>(fill_cmd) == 2);

int main() { return 0; }
