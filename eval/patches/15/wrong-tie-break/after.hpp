#pragma once
namespace dispatchq {

struct job {
    int deadline;
    int id;
};

constexpr bool operator<(const job& a, const job& b) { return a.deadline < b.deadline; }

template <class T>
constexpr T most_urgent(const T& only) {
    return only;
}

template <class T, class... Ts>
constexpr T most_urgent(const T& a, const T& b, const Ts&... rest) {
    const T* best = b < a ? __builtin_addressof(b) : __builtin_addressof(a);
    ((best = *best < rest ? best : __builtin_addressof(rest)), ...);
    return *best;
}

} // namespace dispatchq
