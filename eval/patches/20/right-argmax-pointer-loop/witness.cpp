#include "lib.hpp"
#include <limits>
#include <type_traits>

struct entry {
    int score;
    constexpr entry(int s) : score(s) {}
    entry(const entry&) = delete;
    void operator&() const = delete;
};

struct answer {
    bool yes;
    explicit operator bool() const { return yes; }
};

constexpr int single[] = {4};
static_assert(ranking::winner(single, nullptr) == 4);
static_assert(std::is_same_v<decltype(ranking::winner(single, nullptr)), const int&>);

int main()
{
    const entry entries[] = {{1}, {9}, {9}, {3}};
    int trace = 0;
    const entry& best = ranking::winner(entries, [&trace, n = 0](const entry& a, const entry& b) mutable {
        trace = trace * 10 + ++n;
        return answer{a.score < b.score};
    });
    if (__builtin_addressof(best) != entries + 1 || trace != 123) return 1;

    const double values[] = {1.0, std::numeric_limits<double>::quiet_NaN(), 2.0};
    return &ranking::winner(values, [](double a, double b) { return a < b; }) == values + 2 ? 0 : 2;
}
