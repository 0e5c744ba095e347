#pragma once

#include "element.hpp"

namespace vx {

struct half { unsigned short bits; };

struct brain_float { unsigned short bits; };

template <int FractionBits>
struct fixed { int raw; };

template <>
struct is_custom_element<half> : flag<true> {};

template <>
struct is_custom_element<brain_float> : flag<true> {};

template <int FractionBits>
struct is_custom_element<fixed<FractionBits>> : flag<(FractionBits < 32)> {};

} // namespace vx
