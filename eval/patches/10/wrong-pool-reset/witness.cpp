// Slip: "x = {}" replaces "x = T()", and picks another assignment operator.
#include "lib.hpp"
struct timeout {
    int ms = 500;
    timeout& operator=(int v) { ms = v; return *this; }
};
int main() {
    int retries = 3;
    timeout t;
    t = 20;
    pool::recycle(retries, t);
    return retries == 0 && t.ms == 500 ? 0 : 1;
}
