// Fault: equal ids get the same rank, so a collapsed cell's repeated vertex is replaced by vertex 0 in its key.
#include "lib.hpp"
#include <type_traits>
using namespace celltopo;

int main() {
    using collapsed_quad = vertices<9, 4, 6, 6>;
    return std::is_same_v<cell_key_t<collapsed_quad>, vertices<4, 6, 6, 9>> ? 0 : 1;
}
