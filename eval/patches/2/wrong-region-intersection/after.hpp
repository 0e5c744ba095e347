// planar: point queries on regions of the plane.
#pragma once

namespace planar {

struct Point {
  int x, y;
};

// The points with A*x + B*y <= C.
template <int A, int B, int C>
struct HalfPlane {
  constexpr bool contains(Point p) const { return A * p.x + B * p.y <= C; }
};

struct Box {
  Point lo, hi;
  constexpr bool contains(Point p) const {
    return lo.x <= p.x && p.x < hi.x && lo.y <= p.y && p.y < hi.y;
  }
};

constexpr bool inside_all(Point) { return true; }

// Whether p lies in the intersection of the regions.
template <class Region, class... Rest>
constexpr bool inside_all(Point p, const Region& region, const Rest&... rest) {
  const bool inside[] = {static_cast<bool>(region.contains(p)), static_cast<bool>(rest.contains(p))...};
  for (bool b : inside)
    if (!b) return false;
  return true;
}

}  // namespace planar
