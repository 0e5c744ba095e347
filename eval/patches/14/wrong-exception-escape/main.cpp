#include "lib.hpp"
#include <utility>
struct closer {
    int* total;
    int id;
    void operator()() const { *total += id; }
};
template <int... I>
bool close_all(std::integer_sequence<int, I...>) {
    int total = 0;
    shutdown_hooks::report r;
    shutdown_hooks::run(r, closer{&total, I}...);
    return r.clean() && total == (0 + ... + I);
}
int main() { return close_all(std::make_integer_sequence<int, 80>{}) ? 0 : 1; }
