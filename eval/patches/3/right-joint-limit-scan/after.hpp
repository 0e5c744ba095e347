#pragma once

namespace kinetree {

// A joint has a `dof` and tells whether it admits its slice of the configuration.
template <int Dof>
struct bounded_joint {
    static constexpr int dof = Dof;
    double lower, upper;
    constexpr bool admits(const double* q) const {
        for (int i = 0; i < Dof; ++i)
            if (q[i] < lower || q[i] > upper) return false;
        return true;
    }
};

namespace detail {
struct cursor {
    const double* q;
    int joint;
};

template <class Joint>
constexpr bool accept(cursor& at, const Joint& joint) {
    const double* const q = at.q;
    if (joint.admits(q)) {
        at.q += Joint::dof;
        ++at.joint;
        return true;
    }
    return false;
}

template <class... Joints>
constexpr bool accept_all([[maybe_unused]] cursor& at, const Joints&... joints) {
    bool ok = true;
    [[maybe_unused]] const bool steps[] = {true, (ok = ok && detail::accept(at, joints))...};
    return ok;
}
}  // namespace detail

// The index of the first joint that refuses q, or -1. Later joints are not asked.
template <class... Joints>
constexpr int first_violation(const double* q, const Joints&... joints) {
    detail::cursor at{q, 0};
    return detail::accept_all(at, joints...) ? -1 : at.joint;
}

}  // namespace kinetree
