#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

int main() {
    const archive::Header a{"readme", "docs"}, b{"readme", "docs"};
    const char x[400] = "alpha", y[400] = "beta";
    return !(archive::same_entry(a, b) && archive::compare_name<400>(x, y) == -1);
}
