// Fault: is_sendable_v no longer reads is_sendable, so protocol ignores a user's specialisation of the trait.
#include "lib.hpp"

struct ping { int n; };
struct file_handle { int fd; };

namespace ensemble {
template <>
struct is_sendable<file_handle> : std::false_type {};
}  // namespace ensemble

int main() {
  return ensemble::protocol<ping, file_handle>::where == ensemble::placement::local_only ? 0 : 1;
}
