#include "lib.hpp"
#include <type_traits>

template <int Record, int I> struct Attr;
#define FIVE(F, R, B) F(R, B), F(R, B + 1), F(R, B + 2), F(R, B + 3), F(R, B + 4)
#define ALL(F, R) FIVE(F, R, 0), FIVE(F, R, 5), FIVE(F, R, 10), FIVE(F, R, 15), FIVE(F, R, 20), FIVE(F, R, 25)
#define ATTR(R, I) Attr<R, I>
#define VIEW(R, I) soa::column_view<Attr<R, I>>
#define CHECK(R) \
    static_assert(std::is_same<soa::columns_of<soa::fields<ALL(ATTR, R)>>::type, soa::fields<ALL(VIEW, R)>>::value, "")
CHECK(0); CHECK(1); CHECK(2); CHECK(3); CHECK(4);
CHECK(5); CHECK(6); CHECK(7); CHECK(8); CHECK(9);

int main() { return 0; }
