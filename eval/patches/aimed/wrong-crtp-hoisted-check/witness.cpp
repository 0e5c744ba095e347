// Slip: alive() is asked once, not before each event, so an actor that stops midway gets the rest.
#include "lib.hpp"
struct work {};
struct quit {};
struct worker : actor::mailbox<worker> {
    bool running = true;
    int jobs = 0;
    bool alive() const { return running; }
    void on(work) { ++jobs; }
    void on(quit) { running = false; }
};
int main() {
    worker w;
    w.deliver(work{}, quit{}, work{});
    return w.jobs == 1 ? 0 : 1;
}
