// Slip: the formula is inlined for the tail, which bypasses a user's specialisation there.
#include "lib.hpp"
struct sampler { int handle; };
namespace gpu {
template <>
struct registers<sampler> { static constexpr std::size_t value = 0; };
}
int main() { return gpu::registers<float, int, sampler>::value == 2 ? 0 : 1; }
