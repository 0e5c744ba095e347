#include "polynomial.hpp"

using alg::evaluate;
using alg::polynomial;

static_assert(evaluate(polynomial<1, 2, 3>{}, 10) == 123);
static_assert(evaluate(polynomial<2, 0, -1>{}, 0.5) == -0.5);
static_assert(evaluate(polynomial<7>{}, 100) == 7);
static_assert(evaluate(polynomial<>{}, 100) == 0);
static_assert(evaluate(polynomial<1, 0, 0>{}, 1LL << 20) == 1LL << 40);
static_assert(std::is_same_v<decltype(evaluate(polynomial<1, 2>{}, 1.f)), float>);
static_assert(std::is_same_v<decltype(evaluate(polynomial<>{}, 1u)), unsigned>);
static_assert(polynomial<4, 5, 6>::coefficient(alg::index<1>{}) == 5);

// Neither operation commutes, and the zero is no identity.
struct trace {
    long code = 1;
    int copies = 0;
    constexpr trace() = default;
    constexpr explicit trace(int c) : code(c) {}
    constexpr trace(const trace& o) : code(o.code), copies(o.copies + 1) {}
    constexpr trace(trace&&) = default;
    constexpr trace& operator=(const trace& o) { code = o.code; copies = o.copies + 1; return *this; }
    constexpr trace& operator=(trace&&) = default;

    static constexpr trace of(long code, int copies) { trace t; t.code = code; t.copies = copies; return t; }
    friend constexpr trace operator*(const trace& a, const trace& b) { return of(3 * a.code + b.code, a.copies + b.copies); }
    friend constexpr trace operator+(const trace& a, const trace& b) { return of(5 * a.code + b.code, a.copies + b.copies); }
};
static_assert(evaluate(polynomial<>{}, trace(2)).code == 1);
static_assert(evaluate(polynomial<4>{}, trace(2)).code == 29);
static_assert(evaluate(polynomial<4, 7>{}, trace(2)).code == 452);
static_assert(evaluate(polynomial<4, 7, 1>{}, trace(2)).copies == 0);

struct listy {
    int v = 0;
    constexpr listy() = default;
    constexpr listy(int c) : v(c) {}
    friend constexpr listy operator*(listy a, listy b) { return a.v * b.v; }
    friend constexpr listy operator+(listy a, listy b) { return a.v + b.v; }
    template <class T>
    void operator,(T&&) const = delete;
};
static_assert(evaluate(polynomial<1, 2, 3>{}, listy(10)).v == 123);

static_assert(noexcept(evaluate(polynomial<1, 2>{}, 1.0)));
static_assert(!noexcept(evaluate(polynomial<1, 2>{}, std::declval<listy>())));

template <class T>
concept evaluable = requires(const T& x) { evaluate(polynomial<1, 2>{}, x); };
struct inert {};
static_assert(evaluable<int> && evaluable<trace>);
static_assert(!evaluable<inert> && !evaluable<int*> && !evaluable<short>);

template <int... Is>
constexpr int at_one(std::integer_sequence<int, Is...>) { return evaluate(polynomial<Is...>{}, 1); }
static_assert(at_one(std::make_integer_sequence<int, 64>{}) == 2016);

#ifdef MUST_FAIL_DEGREE_TOO_HIGH
constexpr int too_high = at_one(std::make_integer_sequence<int, 65>{});
#endif
