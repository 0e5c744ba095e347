// Edges: no policies, early stop, stateful and const policies, converting answers, 300 policies.
#include "lib.hpp"
#include <cstddef>
#include <utility>

using warden::decision;
struct counting {
    decision answer;
    int calls = 0;
    decision evaluate(int) & { ++calls; return answer; }
    decision evaluate(int) const& { return decision::deny; }
};
struct reasoned { operator decision() const { return decision::permit; } };
struct explaining { reasoned evaluate(int) const { return {}; } };

template <std::size_t... Is>
decision many(counting& c, std::index_sequence<Is...>) {
    return warden::first_applicable(0, ((void)Is, c)...);
}

static_assert(warden::first_applicable(0) == decision::abstain);

int main() {
    counting a{decision::abstain}, b{decision::permit}, c{decision::deny};
    if (warden::first_applicable(1, a, b, c) != decision::permit) return 1;
    if (a.calls != 1 || b.calls != 1 || c.calls != 0) return 2;
    if (warden::first_applicable(1, std::as_const(b)) != decision::deny) return 3;
    if (warden::first_applicable(1, counting{decision::abstain}, explaining{}) != decision::permit) return 4;
    counting d{decision::abstain};
    if (many(d, std::make_index_sequence<300>{}) != decision::abstain) return 5;
    return d.calls == 300 ? 0 : 6;
}
