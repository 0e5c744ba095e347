// Slip: an rvalue event is forwarded to every sink after the first, not only the last, so later sinks get it moved-from.
#include "lib.hpp"
#include <memory>
struct inbox {
    std::shared_ptr<int> last;
    void accept(std::shared_ptr<int> p) { last = std::move(p); }
};
int main() {
    inbox a, b, c;
    fanout::publish(std::make_shared<int>(7), a, b, c);
    return a.last && b.last && c.last ? 0 : 1;
}
