#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct counter {
    int seen = 0;
    void on_event(const ui::event& e) { seen += e.x; }
};
template <std::size_t... I>
bool run(std::index_sequence<I...>) {
    counter c[sizeof...(I)];
    ui::click(3, 4, c[I]...);
    return c[0].seen == 3 && c[sizeof...(I) - 1].seen == 3;
}

int main() { return run(std::make_index_sequence<120>{}) ? 0 : 1; }
