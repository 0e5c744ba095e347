// When two monitors tie for the peak, the last one is reported instead of the first.
#include "lib.hpp"

struct Pulse {
    ward::Sample sample;
    ward::Sample latest() const { return sample; }
};

int main() {
    const ward::Sample top = ward::peak(Pulse{{90, 1}}, Pulse{{140, 2}}, Pulse{{140, 3}}, Pulse{{80, 4}});
    return top.minute == 2 ? 0 : 1;
}
