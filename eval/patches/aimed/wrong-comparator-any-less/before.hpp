#pragma once

namespace sorting {

// A comparator for std::sort and std::map that orders records by the given members, the first one foremost.
template <auto... Members>
struct order_by {
    template <class T>
    constexpr bool operator()(const T&, const T&) const { return false; }
};

template <auto M, auto... Members>
struct order_by<M, Members...> {
    template <class T>
    constexpr bool operator()(const T& a, const T& b) const {
        if (a.*M < b.*M) return true;
        if (b.*M < a.*M) return false;
        return order_by<Members...>{}(a, b);
    }
};

}  // namespace sorting
