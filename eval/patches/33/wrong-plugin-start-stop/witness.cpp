#include "lib.hpp"

#include <cstddef>
#include <type_traits>
#include <utility>

struct Plugin {
    int id;
    int* log;
    void start() { *log = *log * 10 + id; }
    void stop() { *log = *log * 10 + id; }
};

int main() {
    int log = 0;
    host::with_plugins([] {}, Plugin{1, &log}, Plugin{2, &log});
    return log == 1221 ? 0 : 1;
}
