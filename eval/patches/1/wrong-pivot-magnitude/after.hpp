#pragma once

namespace linalg {

template <class T>
constexpr T magnitude(T x) {
    return x < T(0) ? -x : x;
}

// The entry of largest magnitude, with its sign, as partial pivoting wants it.
template <class T>
constexpr T pivot(T only) {
    return only;
}

template <class T, class... Rest>
constexpr T pivot(T first, T second, Rest... rest) {
    const T others[] = {second, rest...};
    T best = first;
    for (const T& entry : others) best = linalg::magnitude(entry) < linalg::magnitude(best) ? best : entry;
    return best;
}

}  // namespace linalg
