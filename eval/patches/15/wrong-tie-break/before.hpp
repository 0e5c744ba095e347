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
    return most_urgent(b < a ? b : a, rest...);
}

} // namespace dispatchq
