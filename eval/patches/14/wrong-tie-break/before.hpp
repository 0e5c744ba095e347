#pragma once
namespace auction {

struct bid {
    int bidder;
    long cents;
};

constexpr bool operator<(const bid& a, const bid& b) { return a.cents < b.cents; }

// The highest of the offers.
template <class T>
constexpr T winner(const T& only) { return only; }

template <class T, class... Ts>
constexpr T winner(const T& first, const T& second, const Ts&... rest) {
    return auction::winner(first < second ? second : first, rest...);
}

}  // namespace auction
