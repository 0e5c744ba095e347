#include "lib.hpp"
#include <utility>

template <int Q, int... I>
constexpr unsigned statement(std::integer_sequence<int, I...>) {
    return sqltext::concat<sqltext::text<static_cast<char>('0' + Q)>,
                           sqltext::text<static_cast<char>('a' + I % 26), ','>...>::length;
}
template <int... Q>
unsigned all(std::integer_sequence<int, Q...>) { return (statement<Q>(std::make_integer_sequence<int, 69>{}) + ...); }

int main() { return all(std::make_integer_sequence<int, 30>{}) == 30u * 139u ? 0 : 1; }
