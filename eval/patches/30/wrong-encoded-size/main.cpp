#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I>
constexpr std::size_t run(std::index_sequence<I...>) { return codec::encoded_size<T[I % 4 + 1]...>::value; }

int main() {
    std::make_index_sequence<160> s;
    return run<char>(s) == 400 && run<short>(s) == 800 && run<int>(s) == 1600 ? 0 : 1;
}
