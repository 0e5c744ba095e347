#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct panel {
    int local_x = 0;
    void on_event(ui::event&& e) { e.x -= 10; local_x = e.x; }
};

int main() {
    panel a, b;
    ui::click(25, 0, a, b);
    return a.local_x == 15 && b.local_x == 15 ? 0 : 1;
}
