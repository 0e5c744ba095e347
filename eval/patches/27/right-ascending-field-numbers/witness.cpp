#include "lib.hpp"
#include <cstddef>
#include <type_traits>
#include <utility>

template <long... I> constexpr bool run(std::integer_sequence<long, I...>) {
    return proto::ascending<I...>::value && !proto::ascending<I..., 5>::value;
}
static_assert(proto::ascending<>::value && proto::ascending<9>::value && proto::ascending<-3, -2>::value);
static_assert(std::is_base_of_v<std::false_type, proto::ascending<1, 1>>);
int main() { return run(std::make_integer_sequence<long, 300>{}) ? 0 : 1; }
