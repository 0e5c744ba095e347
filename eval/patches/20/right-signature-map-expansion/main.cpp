#include "lib.hpp"
#include <type_traits>

template <int I>
struct arg {};

template <class T>
struct by_pointer {
    using type = const T*;
};

#define FOUR(F, n) F(n), F(n + 1), F(n + 2), F(n + 3)
#define SIXTEEN(F, n) FOUR(F, n), FOUR(F, n + 4), FOUR(F, n + 8), FOUR(F, n + 12)
#define PLAIN(n) arg<n>
#define POINTER(n) const arg<n>*

template <int B>
struct method {
    using in = rpcgen::params<SIXTEEN(PLAIN, B), SIXTEEN(PLAIN, B + 16)>;
    using out = rpcgen::params<SIXTEEN(POINTER, B), SIXTEEN(POINTER, B + 16)>;
    static constexpr bool ok = std::is_same<rpcgen::marshalled<by_pointer, in>, out>::value;
};

#define CHECK(n) method<n>::ok

int main()
{
    const bool results[] = {SIXTEEN(CHECK, 0)};
    for (bool ok : results)
        if (!ok) return 1;
    return 0;
}
