// tlspolicy: cipher suite preferences, fixed at compile time.
#pragma once
#include <cstdint>
#include <initializer_list>
#include <type_traits>

namespace tlspolicy {
using suite_id = std::uint16_t;
inline constexpr int not_offered = -1;

// IANA code points, best first.
template <suite_id... Ids> struct preference {};

namespace detail {

constexpr int search(suite_id wanted, std::initializer_list<suite_id> ids) {
  int at = 0;
  for (suite_id id : ids) {
    if (id == wanted) return at;
    ++at;
  }
  return not_offered;
}

template <suite_id Wanted, suite_id... Ids>
struct position { static constexpr int value = detail::search(Wanted, {Ids...}); };

}  // namespace detail

// Where a suite first stands in a preference, or `not_offered`.
template <suite_id Id, class Preference> struct rank;
template <suite_id Id, suite_id... Ids>
struct rank<Id, preference<Ids...>> : std::integral_constant<int, detail::position<Id, Ids...>::value> {};

template <suite_id Id, class Preference>
inline constexpr bool offers = rank<Id, Preference>::value != not_offered;
}  // namespace tlspolicy
