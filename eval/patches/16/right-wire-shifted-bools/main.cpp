#include "lib.hpp"
#include <utility>

template <int N> struct field { int value; };

template <int Id, int... I>
constexpr bool message(std::integer_sequence<int, I...>) {
    return shmq::is_sendable<field<I>..., field<Id>>::value;
}
template <int... Id>
bool all(std::integer_sequence<int, Id...>) {
    const bool results[] = {message<Id>(std::make_integer_sequence<int, 50>{})...};
    for (bool ok : results)
        if (!ok) return false;
    return true;
}

int main() { return all(std::make_integer_sequence<int, 50>{}) ? 0 : 1; }
