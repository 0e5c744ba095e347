// Slip: the running maximum starts at 0, so the first task wins when no priority is positive.
#include "lib.hpp"
struct trim; struct backup;
static_assert(std::is_same_v<sched::next_job<sched::task<-9, trim>, sched::task<-2, backup>>, backup>);
int main() { return 0; }
