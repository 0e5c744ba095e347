#include <type_traits>
#include <utility>

#include "record.hpp"

using digest::write_record;

// Logs one digit per call; refuses zero. finish() logs 9.
template <class Result>
struct logger {
  bool closes = true;
  long log = 1;
  constexpr Result put(int v) { log = log * 10 + v; return Result{v != 0}; }
  constexpr Result finish() { log = log * 10 + 9; return Result{closes}; }
};

namespace user {
struct status {
  bool ok;
  constexpr explicit operator bool() const { return ok; }
};
constexpr bool operator&&(status, status) { return false; }
constexpr bool operator&&(status, bool) { return false; }
constexpr bool operator&&(bool, status) { return false; }
}  // namespace user

template <class Result, class... A>
constexpr bool runs(bool closes, bool result, long log, A... a) {
  logger<Result> s{closes};
  return write_record(s, a...) == result && s.log == log;
}
template <class R>
constexpr bool behaves = runs<R>(true, true, 19) && runs<R>(false, false, 19) && runs<R>(true, true, 159, 5) &&
                         runs<R>(true, true, 12349, 2, 3, 4) && runs<R>(false, false, 1239, 2, 3) &&
                         runs<R>(true, false, 10, 0, 3, 4) && runs<R>(true, false, 120, 2, 0, 4) &&
                         runs<R>(true, false, 1230, 2, 3, 0);
static_assert(behaves<bool>);
static_assert(behaves<int>);
static_assert(behaves<user::status>);

struct pinned {
  constexpr pinned() {}
  pinned(const pinned&) = delete;
};
struct categories {
  int log = 0;
  constexpr int put(pinned&) { return log = log * 10 + 1; }
  constexpr int put(const pinned&) { return log = log * 10 + 2; }
  constexpr int put(pinned&&) { return log = log * 10 + 3; }
  constexpr int finish() { return 2; }
};
constexpr int seen() {
  categories s;
  pinned a;
  const pinned b;
  return write_record(s, a, b, pinned{}, a) ? s.log : -1;
}
static_assert(seen() == 1231);
static_assert(std::is_same_v<decltype(write_record(std::declval<categories&>())), bool>);

template <int... I>
constexpr bool wide(std::integer_sequence<int, I...>) {
  digest::rolling_hash h;
  return write_record(h, I...);
}
static_assert(wide(std::make_integer_sequence<int, 63>{}));

#ifdef MUST_FAIL_TOO_MANY_FIELDS
bool bad = wide(std::make_integer_sequence<int, 64>{});
#endif
