#include "lib.hpp"

struct Idle;
struct Base {};
struct Derived : Base {};
static_assert(fsm::chart<>::well_formed && fsm::chart<>::size == 0);
static_assert(fsm::chart<Idle>::well_formed);
static_assert(!fsm::chart<Idle, Idle>::well_formed);
static_assert(!fsm::chart<Idle, Base, Derived, Idle>::well_formed);
static_assert(!fsm::chart<int, void, void, void>::well_formed);
static_assert(fsm::chart<Base, Derived, const Base, Base&, void, int[2], int*>::well_formed);
static_assert(std::is_same_v<decltype(fsm::chart<Idle>::well_formed), const bool>);

int main() { return 0; }
