#include "lib.hpp"
static int trace = 0;
struct Verdict {
    bool ok;
    explicit operator bool() const { return ok; }
    void operator&&(const Verdict&) const = delete;
};
template <int Id, bool Ok>
struct Rule {
    static Verdict allows(const fw::Packet&) {
        trace = trace * 10 + Id;
        return {Ok};
    }
};
struct NonEmpty {
    static constexpr int allows(const fw::Packet& p) { return p.length; }
};
static_assert(fw::admit<>(fw::Packet{0, 0}));
static_assert(fw::admit<NonEmpty, NonEmpty>(fw::Packet{0, 2}));
static_assert(!fw::admit<NonEmpty>(fw::Packet{0, 0}));
int main() {
    const fw::Packet p{1, 1};
    if (!fw::admit<Rule<1, true>, Rule<2, true>, Rule<3, true>>(p) || trace != 123) return 1;
    trace = 0;
    if (fw::admit<Rule<1, true>, Rule<2, false>, Rule<3, true>>(p) || trace != 12) return 2;
    return 0;
}
