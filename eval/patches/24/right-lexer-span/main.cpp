#include "lib.hpp"

template <char From, std::size_t... I>
std::size_t range(std::string_view s, std::index_sequence<I...>) { return lex::span_of<static_cast<char>(From + I)...>(s); }
int main() {
    return range<'a'>("hello world", std::make_index_sequence<26>{}) == 5 &&
           range<'A'>("GET /", std::make_index_sequence<26>{}) == 3 &&
           range<'!'>("a+b=c d", std::make_index_sequence<94>{}) == 5 &&
           range<' '>("a b\n", std::make_index_sequence<90>{}) == 3 &&
           range<'0'>("2024-", std::make_index_sequence<10>{}) == 4 ? 0 : 1;
}
