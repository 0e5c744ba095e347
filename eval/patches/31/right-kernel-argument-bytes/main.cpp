#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> constexpr std::size_t run(std::index_sequence<I...>) {
    return launch::args_bytes<char, T[I % 2 + 1]...>;
}
int main() { return !(run<int>(std::make_index_sequence<160>{}) == 964 && run<double>(std::make_index_sequence<140>{}) == 1688 && run<short>(std::make_index_sequence<120>{}) == 362); }
