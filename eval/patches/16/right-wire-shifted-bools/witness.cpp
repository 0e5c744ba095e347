#include "lib.hpp"
#include <utility>
using shmq::is_sendable;

struct owner { ~owner() {} };
static_assert(std::is_base_of<std::true_type, is_sendable<>>::value, "");
static_assert(std::is_base_of<std::false_type, is_sendable<int*>>::value, "");
static_assert(is_sendable<int, const char, double[3]>::value, "");
static_assert(!is_sendable<owner, int>::value, "");
static_assert(!is_sendable<int, owner, int>::value, "");
static_assert(!is_sendable<int, int&>::value, "");
static_assert(!is_sendable<int*, void>::value, "");

template <int> struct field {};
template <class Last, int... I>
constexpr bool wide(std::integer_sequence<int, I...>) { return is_sendable<field<I>..., Last>::value; }
static_assert(wide<int>(std::make_integer_sequence<int, 300>{}), "");
static_assert(!wide<owner>(std::make_integer_sequence<int, 300>{}), "");

int main() { return 0; }
