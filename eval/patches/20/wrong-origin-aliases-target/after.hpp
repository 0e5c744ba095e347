#pragma once
namespace timeline {
// Makes every stamp relative to origin.
template <class V>
constexpr void rebase(V) {}
template <class V, class T, class... Ts>
constexpr void rebase(const V& origin, T& stamp, Ts&... rest) {
    stamp -= origin;
    (static_cast<void>(rest -= origin), ...);
}
}
