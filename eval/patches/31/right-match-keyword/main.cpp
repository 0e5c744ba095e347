#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

template <class S, std::size_t... I> int run(std::string_view token, std::index_sequence<I...>) {
    return lexer::keyword_index(token, S(I == 77 ? "while" : "if")...);
}
int main() {
    return !(run<const char*>("while", std::make_index_sequence<200>{}) == 77 && run<std::string_view>("for", std::make_index_sequence<180>{}) == -1);
}
