#pragma once

namespace verlet {

struct Vec3 { double x, y, z; };
struct Body { Vec3 position, velocity, force; double mass; };

constexpr void add(Vec3& to, const Vec3& v) {
    to.x += v.x;
    to.y += v.y;
    to.z += v.z;
}

namespace detail {
template <class Term>
constexpr int contribute(const Body& body, Vec3& total, Term term) {
    verlet::add(total, term(body));
    return 0;
}

template <class... Terms>
constexpr void accumulate([[maybe_unused]] const Body& body, [[maybe_unused]] Vec3& total, Terms&... terms) {
    const int steps[] = {0, detail::contribute(body, total, terms)...};
    (void)steps;
}
} // namespace detail

// Sets the body's force to the sum of the force field's terms.
template <class... Terms>
constexpr void apply_forces(Body& body, Terms&&... terms) {
    Vec3 total{0, 0, 0};
    detail::accumulate(body, total, terms...);
    body.force = total;
}

} // namespace verlet
