#include "lib.hpp"

template <int> struct permission {};

template <int... I>
constexpr int granted(std::integer_sequence<int, I...>) {
    using editor = acl::role<permission<2 * I>...>;
    return (int{acl::grants<editor, permission<I>>::value} + ...);
}

int main() { return granted(std::make_integer_sequence<int, 60>{}) == 30 ? 0 : 1; }
