#include "lib.hpp"
#include <utility>

struct pinned { pinned() {} pinned(const pinned&) = delete; };
struct sink {
    unsigned long trail = 0;
    int live = 0, puts = 0, records = 0;
    bool overlap = false;
    struct guard { int* live; ~guard() { --*live; } };
    guard note(int digit) {
        if (live++ != 0) overlap = true;
        ++puts;
        trail = trail * 10 + digit;
        return guard{&live};
    }
    guard put(int) { return note(1); }
    guard put(const pinned&) { return note(2); }
    guard put(const char (&)[3]) { return note(3); }
    void end_record() { ++records; }
};
template <int... Is>
void full(sink& s, std::integer_sequence<int, Is...>) { telemetry::emit(s, Is...); }

int main() {
    sink s;
    telemetry::emit(s);
    if (s.puts != 0 || s.records != 1) return 1;
    telemetry::emit(s, "ab", 4, pinned{}, 5);
    if (s.trail != 3121 || s.overlap) return 2;
    full(s, std::make_integer_sequence<int, 100>{});
    return s.puts == 104 && s.records == 3 && !s.overlap ? 0 : 3;
}
