#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    std::uint64_t s = 42;
    for (int i = 0; i < 480; ++i) s = dice::next(s);
    return dice::skip<480>(42) == s && dice::skip<240>(dice::skip<240>(42)) == s ? 0 : 1;
}
