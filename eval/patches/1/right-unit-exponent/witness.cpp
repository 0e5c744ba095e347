// Edges: empty product, absent, repeated and incomplete bases, const, non-products, 280 factors.
#include "lib.hpp"
#include <utility>

struct length;
struct mass;
using dim::exponent_v;
using dim::power;
using dim::product;
using U = product<power<length, 2>, power<mass, -1>, power<length, -5>>;
static_assert(exponent_v<length, product<>> == 0);
static_assert(exponent_v<mass, product<power<mass, 4>>> == 4);
static_assert(exponent_v<length, U> == -3);
static_assert(exponent_v<mass, const U> == -1);
static_assert(exponent_v<void, U> == 0);
static_assert(exponent_v<const length, U> == 0);
static_assert(exponent_v<length, double> == 0);
static_assert(std::is_same_v<decltype(exponent_v<length, U>), const int>);

template <int... I>
product<power<length, I>...> many(std::integer_sequence<int, I...>);
static_assert(exponent_v<length, decltype(many(std::make_integer_sequence<int, 280>{}))> == 39060);

int main() { return 0; }
