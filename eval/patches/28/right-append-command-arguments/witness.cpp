#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct word {
    operator std::string() const& { return "copied"; }
    operator std::string() && { return "moved"; }
};
template <std::size_t... I>
void big(proc::command& c, std::index_sequence<I...>) {
    const char* p = "x";
    proc::add_args(c, ((void)I, p)...);
}
int main() {
    proc::command c;
    word w;
    if (&proc::add_args(c, "a", w, word{}) != &c) return 1;
    big(c, std::make_index_sequence<300>{});
    return !(c.argv.size() == 303 && c.argv[0] == "a" && c.argv[1] == "copied" && c.argv[2] == "moved");
}
