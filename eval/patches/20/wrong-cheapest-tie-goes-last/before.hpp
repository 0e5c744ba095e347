#pragma once
namespace routing {
// The candidate with the lowest cost member.
template <class T>
constexpr const T& cheapest(const T& only) { return only; }
template <class T, class... Ts>
constexpr const T& cheapest(const T& first, const T& second, const Ts&... rest) {
    const T& other = routing::cheapest(second, rest...);
    return other.cost < first.cost ? other : first;
}
}
