#include "lib.hpp"

#include <type_traits>
#include <utility>

#define CHECK(...) do { if (!(__VA_ARGS__)) return 1; } while (0)

using namespace assay;

static_assert(std::is_same_v<within<0, 9, panel<>>, panel<>>);
static_assert(std::is_same_v<within<0, 9, panel<9, -1>>, panel<>>);
static_assert(std::is_same_v<within<9, 0, panel<4>>, panel<>>);
static_assert(std::is_same_v<within<0, 9, panel<0>>, panel<0>>);
static_assert(std::is_same_v<within<-2, 5, panel<4, 7, -2, 4, 5>>, panel<4, -2, 4>>);

template <long... I>
constexpr bool many(std::integer_sequence<long, I...>) {
    return std::is_same_v<within<0, 300, panel<I...>>, panel<I...>> &&
           std::is_same_v<within<298, 999, panel<I...>>, panel<298, 299>>;
}

int main() {
    CHECK(many(std::make_integer_sequence<long, 300>{}));
    return 0;
}
