// Slip: the event is forwarded inside the fold, so one sink moves from it and later sinks get nothing.
#include "lib.hpp"
#include <memory>
struct keeper {
    std::shared_ptr<int> kept;
    void receive(std::shared_ptr<int> p) { kept = p; }
};
int main() {
    keeper a, b, c;
    pubsub::publish(std::make_shared<int>(7), a, b, c);
    return a.kept && b.kept && c.kept ? 0 : 1;
}
