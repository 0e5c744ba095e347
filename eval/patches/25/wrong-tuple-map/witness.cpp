// A reference_wrapper result stays one, so assigning to it rebinds and does not write through.
#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>
#include <functional>

int main()
{
    int slots[] = {10, 20};
    int other = 99;
    auto views = tup::map(std::make_tuple(0, 1), [&](int i) { return std::ref(slots[i]); });
    std::get<0>(views) = std::ref(other);
    return slots[0] == 10 ? 0 : 1;
}
