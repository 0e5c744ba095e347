// Edges: no joints, constant evaluation, early stop, an explicit-bool answer, a long chain.
#include "lib.hpp"
#include <utility>

using kinetree::bounded_joint;
using kinetree::first_violation;

struct answer {
    bool v;
    explicit operator bool() const { return v; }
};
struct spy {
    static constexpr int dof = 0;
    int* log;
    int id;
    bool ok;
    answer admits(const double*) const {
        *log = *log * 10 + id;
        return {ok};
    }
};

constexpr double pose[] = {0, 0, 5};
static_assert(first_violation(nullptr) == -1);
static_assert(first_violation(pose, bounded_joint<2>{-1, 1}) == -1);
static_assert(first_violation(pose, bounded_joint<2>{-1, 1}, bounded_joint<1>{-1, 1},
                              bounded_joint<9>{-1, 1}) == 1);

template <int... I>
int snake(const double* q, std::integer_sequence<int, I...>) {
    return first_violation(q, bounded_joint<1>{-1.0, 1.0 + I}...);
}

int main() {
    int log = 0;
    if (first_violation(pose, spy{&log, 1, true}, spy{&log, 2, false}, spy{&log, 3, false}) != 1)
        return 1;
    if (log != 12) return 2;
    double q[280] = {};
    q[275] = -2;
    return snake(q, std::make_integer_sequence<int, 280>{}) == 275 ? 0 : 3;
}
