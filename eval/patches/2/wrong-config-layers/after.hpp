#pragma once

namespace strata {

enum class state { absent, set, cleared };

template <class T>
struct setting {
    state how = state::absent;
    T value{};
    constexpr T value_or(T fallback) const { return how == state::set ? value : fallback; }
};

// What one source (a file, the environment, a flag) says about a setting.
template <class Source, class T>
struct layer : setting<T> {};

template <class T>
constexpr setting<T> operator|(const setting<T>& lower, const setting<T>& upper) {
    if (upper.how == state::set) return upper;
    if (upper.how == state::cleared) return setting<T>{};
    return lower;
}

inline constexpr unsigned max_layers = 64;

// Layers are given from the lowest priority to the highest.
template <class T, class... Sources>
constexpr setting<T> resolve(const setting<T>& defaults, const layer<Sources, T>&... layers) {
    static_assert(sizeof...(Sources) <= max_layers, "too many layers");
    return defaults | (layers | ... | setting<T>{});
}

}  // namespace strata
