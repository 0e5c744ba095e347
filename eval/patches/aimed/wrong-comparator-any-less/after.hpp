#pragma once

namespace sorting {

// A comparator for std::sort and std::map that orders records by the given members, the first one foremost.
template <auto... Members>
struct order_by {
    template <class T>
    constexpr bool operator()([[maybe_unused]] const T& a, [[maybe_unused]] const T& b) const {
        return ((a.*Members < b.*Members) || ...);
    }
};

}  // namespace sorting
