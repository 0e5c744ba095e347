#include "lib.hpp"

struct Logged {
    int* log;
    int id;
    bool up;
    bool running() const { return up; }
    void stop() {
        if (id == 9) throw 9;
        up = false;
        *log = *log * 10 + id;
    }
};
static_assert(svc::shut_down() == 0);

int main() {
    int log = 0;
    Logged a{&log, 1, true}, b{&log, 2, false}, c{&log, 3, true}, d{&log, 4, true};
    if (svc::shut_down(a, b, c, d, a) != 3 || log != 143) return 1;
    log = 0;
    a.up = c.up = true;
    Logged bad{&log, 9, true};
    try {
        svc::shut_down(a, bad, c);
        return 2;
    } catch (int) {
    }
    return log == 3 && a.up ? 0 : 3;
}
