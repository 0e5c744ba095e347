#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class T, std::size_t... I> bool run(std::index_sequence<I...>) {
    logging::Line line;
    logging::join(line, ',', T(I % 10)...);
    return line.text.size() == 2 * sizeof...(I) - 1 && line.text[2] == '1';
}
int main() { return !(run<int>(std::make_index_sequence<200>{}) && run<long>(std::make_index_sequence<180>{})); }
