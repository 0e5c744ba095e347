#pragma once

#include <cstddef>
#include <utility>

namespace measure {

template <class Base, int Exponent>
struct power {};

template <class... Powers>
struct unit {};

/// Where a base unit stands when a unit is written out.
template <class Base>
inline constexpr int rank_of = Base::rank;

struct kilogram { static constexpr int rank = 10; };
struct metre    { static constexpr int rank = 20; };
struct second   { static constexpr int rank = 30; };
struct ampere   { static constexpr int rank = 40; };
struct kelvin   { static constexpr int rank = 50; };
struct mole     { static constexpr int rank = 60; };

struct radian;
template <>
inline constexpr int rank_of<radian> = 80;

} // namespace measure
