// Fault: when a constructor throws, the rollback also destroys that element, which was never constructed.
#include "lib.hpp"

static int live = 0;

struct handle {
  explicit handle(int fd) {
    if (fd < 0) throw fd;
    ++live;
  }
  ~handle() { --live; }
};

int main() {
  fixedcap::inplace_vector<handle, 8> v;
  try {
    v.try_append(3, 4, -1, 5);
    return 2;
  } catch (int) {
  }
  return live == 0 && v.size() == 0 ? 0 : 1;
}
