// Slip: results are not converted to bool one by one, so a tribool's overloaded || is used and nothing short-circuits.
#include "lib.hpp"

struct Tribool {
    int state; // 0 no, 1 maybe, 2 yes
    explicit operator bool() const { return state == 2; }
    friend Tribool operator||(Tribool a, Tribool b) { return a.state > b.state ? a : b; }
};

int main() {
    int replies = 0;
    auto pass = [](int&) { return Tribool{1}; };
    auto take = [](int& n) { ++n; return Tribool{2}; };
    bool handled = router::dispatch(replies, pass, take, take);
    return handled && replies == 1 ? 0 : 1;
}
