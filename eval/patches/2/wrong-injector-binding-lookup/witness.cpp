// Fault: when an interface is bound twice (a test's override put first), the first binding no longer wins; both are ignored.
#include "lib.hpp"
#include <type_traits>

struct mailer {};
struct smtp_mailer : mailer {};
struct fake_mailer : mailer {};

using under_test = graft::config<graft::bind<mailer, fake_mailer>, graft::bind<mailer, smtp_mailer>>;

int main() { return std::is_same_v<graft::resolve_t<mailer, under_test>, fake_mailer> ? 0 : 1; }
