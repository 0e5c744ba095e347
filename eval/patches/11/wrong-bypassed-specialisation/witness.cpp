// Slip: the fold inlines the one-type case, so a user's specialisation is ignored inside longer lists.
#include "lib.hpp"

struct vec3 { float x, y, z; };
namespace shader {
template <> struct uniform_bytes<vec3> { static constexpr std::size_t value = 16; };
}

int main() { return shader::uniform_bytes<vec3, float>::value == 20 ? 0 : 1; }
