#include "lib.hpp"
#include <type_traits>

using rpcgen::marshalled;
using rpcgen::params;

template <class T>
struct undefined;
template <class T>
struct wrap {
    using type = params<T>;
};
template <class T>
using via_alias = std::add_pointer<T>;
struct incomplete;

template <class...>
struct voider {
    using type = void;
};
template <class L, class = void>
struct accepted : std::false_type {};
template <class L>
struct accepted<L, typename voider<marshalled<wrap, L>>::type> : std::true_type {};

static_assert(std::is_same<marshalled<undefined, params<>>, params<>>::value, "empty");
static_assert(std::is_same<marshalled<std::decay, params<int[2], const char&, void()>>,
                           params<int*, char, void (*)()>>::value, "order");
static_assert(std::is_same<marshalled<wrap, params<void, params<>>>,
                           params<params<void>, params<params<>>>>::value, "no flattening");
static_assert(std::is_same<marshalled<via_alias, params<incomplete>>, params<incomplete*>>::value, "alias");
static_assert(accepted<params<int>>::value, "a list");
static_assert(!accepted<int>::value, "not a list");

int main() { return 0; }
