// Fault: the rewrite instantiates the rules after the first match too, so a rule that an earlier one guards is a hard error.
#include "lib.hpp"

struct Plus {};
struct SumNode { using op = Plus; };

struct ConstantRule {
    template <class E> struct matches : std::is_arithmetic<E> {};
};
struct SumRule {
    template <class E> struct matches : std::is_same<typename E::op, Plus> {};
};
using Rules = symdiff::rule_set<ConstantRule, SumRule>;

static_assert(std::is_same_v<Rules::rule_for<SumNode>, SumRule>);
static_assert(std::is_same_v<Rules::rule_for<double>, ConstantRule>);

int main() { return 0; }
