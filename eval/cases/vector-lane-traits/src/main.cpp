#include "formats.hpp"

struct colour { float r, g, b; };
struct extent { int w, h; };
struct handle { void* object; };
enum class blend { over, add };

template <class... Members>
constexpr unsigned vector_members()
{
    unsigned mask = 0;
    ((mask = mask << 1 | vx::is_arithmetic<Members>::value), ...);
    return mask;
}

unsigned vertex_mask() { return vector_members<float, const float&, colour, const colour&, short, unsigned char, float*, float[3]>(); }

unsigned sprite_mask() { return vector_members<extent&, int, const unsigned, blend, handle, unsigned short&, const char*>(); }

unsigned sample_mask() { return vector_members<double&&, long, const long long&, signed char, unsigned long, double*, void*>(); }
