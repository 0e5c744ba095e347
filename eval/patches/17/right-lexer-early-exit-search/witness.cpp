#include "lib.hpp"
#include <utility>
using lex::position;
static_assert(position<>(U'\0') == -1);
static_assert(position<U'a'>(U'\0') == -1);
static_assert(position<U'a', U'\0'>(U'\0') == 1);
static_assert(position<U'a', U'b', U'b'>(U'b') == 1);
static_assert(noexcept(position<U'a'>(U'a')));
template <unsigned... Is>
int wide(char32_t c, std::integer_sequence<unsigned, Is...>) { return position<static_cast<char32_t>(Is)...>(c); }
int main() {
    using S = std::make_integer_sequence<unsigned, 300>;
    return wide(299, S{}) == 299 && wide(300, S{}) == -1 ? 0 : 1;
}
