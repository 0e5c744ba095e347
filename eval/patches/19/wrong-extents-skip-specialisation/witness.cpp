// Slip: the sizeof ratio counts each array element as one, and never asks the user's specialisation for the element type.
#include "lib.hpp"
struct vec3 { float x, y, z; };
namespace vertexfmt {
template <>
struct components<vec3> {
    static constexpr std::size_t value = 3;
};
}
int main() { return vertexfmt::components<vec3[4]>::value == 12 ? 0 : 1; }
