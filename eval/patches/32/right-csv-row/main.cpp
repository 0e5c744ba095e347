#include "lib.hpp"
#include <utility>

template <int K, int... I>
bool row(std::integer_sequence<int, I...>) {
    std::string out;
    csv::write_row(out, "id", std::conditional_t<((K >> (I % 6)) & 1) != 0, long, int>(I)...);
    return out == "\"id\",0,1,2,3,4,5,6,7,8,9,10,11\n";
}
template <int... K>
bool all(std::integer_sequence<int, K...>) {
    return (row<K>(std::make_integer_sequence<int, 12>{}) && ...);
}
int main() { return all(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
