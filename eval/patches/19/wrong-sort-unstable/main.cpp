#include "lib.hpp"
#include <type_traits>

template <int L> struct step { static constexpr int level = L; };
template <int... I>
constexpr bool check(std::integer_sequence<int, I...>) {
    constexpr int last = int(sizeof...(I)) - 1;
    return std::is_same_v<typename bootseq::schedule<step<last - I>...>::type, bootseq::stages<step<I>...>>;
}
static_assert(check(std::make_integer_sequence<int, 40>{}));
int main() { return 0; }
