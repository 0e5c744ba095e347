// Fault: slots are tracked in a 64-bit mask, so a slot number of 64 or more no longer compiles.
#include "lib.hpp"

using ember::binding;
using ember::resource;

// HLSL registers shifted by kind: b at 0, t at 100, s at 200.
static_assert(ember::valid_set_v<binding<0, resource::uniform_buffer>,
                                 binding<100, resource::texture>,
                                 binding<101, resource::texture>,
                                 binding<200, resource::sampler>>);

int main() { return 0; }
