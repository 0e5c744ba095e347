#include "lib.hpp"
#include <utility>

struct disk { int free; };
template <int N>
struct package {
    static bool apply(disk& d) {
        if (d.free == 0) return false;
        --d.free;
        return true;
    }
    static void undo(disk& d) { ++d.free; }
};
template <int K, int... I>
bool bundle(std::integer_sequence<int, I...>) {
    disk big{20}, small{5};
    return setup::install<disk, package<K + I>...>(big) && big.free == 8 &&
           !setup::install<disk, package<K + I>...>(small) && small.free == 5;
}
template <int... K>
bool all(std::integer_sequence<int, K...>) { return (bundle<K>(std::make_integer_sequence<int, 12>{}) && ...); }
int main() { return all(std::make_integer_sequence<int, 40>{}) ? 0 : 1; }
