// Slip: the one-type case is inlined for the tail, bypassing users' specialisations of slots<T>.
#include "lib.hpp"

struct mat2 { float m[4]; };
namespace gpu {
template <> struct slots<mat2> { static constexpr std::size_t value = 2; };
}

int main() { return gpu::slots<float, int, mat2>::value == 4 ? 0 : 1; }
