#include "lib.hpp"
#include <utility>
using lexer::begins_with;
using lexer::keyword;

static_assert(begins_with(std::string_view{}, keyword<>{}));
static_assert(!begins_with(std::string_view{}, keyword<'i'>{}));
static_assert(begins_with("if", keyword<'i', 'f'>{}));
static_assert(begins_with("if (x)", keyword<'i', 'f'>{}));
static_assert(!begins_with("i", keyword<'i', 'f'>{}));
static_assert(!begins_with("fi", keyword<'i', 'f'>{}));
static_assert(begins_with(std::string_view("a\0b", 3), keyword<'a', '\0', 'b'>{}));
static_assert(!begins_with(std::string_view("a\0c", 3), keyword<'a', '\0', 'b'>{}));
static_assert(begins_with("\xff", keyword<'\xff'>{}));

template <std::size_t... I>
bool wide(std::index_sequence<I...>) {
    const char text[] = {static_cast<char>(I % 100)...};
    return begins_with(std::string_view(text, sizeof text), keyword<static_cast<char>(I % 100)...>{});
}

int main() { return wide(std::make_index_sequence<300>{}) ? 0 : 1; }
