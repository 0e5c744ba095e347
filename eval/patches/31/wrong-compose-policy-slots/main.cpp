#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <std::size_t I> struct counter { int n = int(I); };
template <std::size_t... I> bool run(std::index_sequence<I...>) {
    policy::bundle<counter<I>...> b;
    return policy::get<counter<30>>(b).n == 30 && b.size == sizeof...(I);
}
int main() { return !(run(std::make_index_sequence<90>{}) && run(std::make_index_sequence<80>{}) && run(std::make_index_sequence<70>{}) && run(std::make_index_sequence<60>{})); }
