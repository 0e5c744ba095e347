#include "lib.hpp"
#include <utility>

template <std::size_t Shift, std::size_t... I>
bool check(std::index_sequence<I...>) {
    char text[sizeof...(I)] = {static_cast<char>('a' + (I + Shift) % 26)...};
    lexer::keyword<static_cast<char>('a' + (I + Shift) % 26)...> word;
    return lexer::begins_with(std::string_view(text, sizeof text), word) &&
           !lexer::begins_with(std::string_view(text, sizeof text - 1), word);
}
template <std::size_t... Shift>
bool all(std::index_sequence<Shift...>) { return (check<Shift>(std::make_index_sequence<40>{}) && ...); }

int main() { return all(std::make_index_sequence<26>{}) ? 0 : 1; }
