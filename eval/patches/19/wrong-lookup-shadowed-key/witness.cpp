// Slip: when an earlier option overrides a later one with the same key, deduction is ambiguous and the default is silently used.
#include "lib.hpp"
#include <type_traits>
struct index_type;
using policymap::option;
using got = policymap::lookup<index_type, int, option<index_type, long>, option<index_type, short>>::type;
int main() { return std::is_same_v<got, long> ? 0 : 1; }
