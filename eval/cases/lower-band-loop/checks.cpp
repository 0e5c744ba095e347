#include "lower.hpp"

#define CHECK(...) static_assert(__VA_ARGS__, #__VA_ARGS__)

using band::for_each_lower;

// Can be called for the cells of the band, and for no others.
template <int Rows, int Cols, int Shift>
struct recorder {
    int seen[320] = {};
    int calls = 0;

    constexpr recorder() {}
    recorder(const recorder&) = delete;

    template <int Row, int Col>
    constexpr void operator()(std::integral_constant<int, Row>, std::integral_constant<int, Col>) & {
        static_assert(Row < Rows && Col < Cols && Col <= Row + Shift, "outside the band");
        seen[calls++] = Row * 100 + Col;
    }
};

template <int Rows, int Cols, int Shift>
constexpr bool visits(int expected) {
    recorder<Rows, Cols, Shift> r;
    const int told = for_each_lower<Rows, Cols, Shift>(r);
    int n = 0;
    for (int row = 0; row < Rows; ++row)
        for (int col = 0; col < Cols && col <= row + Shift; ++col)
            if (r.seen[n++] != row * 100 + col) return false;
    return n == expected && r.calls == n && told == n;
}

CHECK(visits<1, 1, 0>(1));
CHECK(visits<4, 4, 0>(10));
CHECK(visits<5, 2, 0>(9));
CHECK(visits<2, 5, 0>(3));
CHECK(visits<3, 4, 1>(9));
CHECK(visits<3, 3, 9>(9));
CHECK(visits<24, 24, 0>(300));

// Rows without cells.
CHECK(visits<4, 4, -1>(6));
CHECK(visits<5, 4, -3>(3));
CHECK(visits<3, 3, -3>(0));
CHECK(visits<0, 3, 0>(0));

CHECK(for_each_lower<2, 2>(recorder<2, 2, 0>{}) == 3);
CHECK(std::is_same<decltype(for_each_lower<2, 2>(recorder<2, 2, 0>{})), int>::value);

namespace user {
struct token {
    template <class T>
    void operator,(T&&) const = delete;
};
struct body {
    int calls = 0;
    constexpr token operator()(int, int) { return ++calls, token{}; }
};
template <int, int>
constexpr int visit(body&) { return 0; }

constexpr int calls() {
    body b;
    for_each_lower<3, 3>(b);
    return b.calls;
}
}  // namespace user
CHECK(user::calls() == 6);

#ifdef MUST_FAIL_NO_COLUMNS
int no_columns() { return for_each_lower<3, 0>(user::body{}); }
#endif
#ifdef MUST_FAIL_NEGATIVE_ROWS
int negative_rows() { return for_each_lower<-1, 3>(user::body{}); }
#endif
