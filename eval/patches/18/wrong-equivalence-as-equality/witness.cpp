// Slip: the loop moves on when elements are equal (==), where the recursion did when they were equivalent under <.
#include "lib.hpp"

struct task {
    int priority, id;
    bool operator<(const task& o) const { return priority < o.priority; }
    bool operator==(const task& o) const { return id == o.id; }
};

int main() {
    task a[2] = {{1, 10}, {2, 11}};
    task b[2] = {{1, 20}, {5, 21}};
    return lexi::less(a, b) ? 0 : 1;
}
