#include "journal.hpp"

#include <type_traits>
#include <utility>

struct tape {
  long marks = 0;
  constexpr void mark(int digit) { marks = marks * 10 + digit; }
  constexpr void open(unsigned long items) { mark(int(items) + 1); }
  constexpr void close() { mark(9); }
};

template <class Sink, class... Items>
constexpr long marks(Items&&... items) {
  Sink sink;
  return &journal::write(sink, std::forward<Items>(items)...) == &sink ? sink.marks : -1;
}

struct plain : tape {
  constexpr void put(int digit) { mark(digit); }
};
static_assert(marks<plain>(5, 6, 7) == 45679);
static_assert(marks<plain>(5) == 259);
static_assert(marks<plain>() == 19);
static_assert(std::is_same_v<decltype(journal::write(std::declval<plain&>(), 1)), plain&>);

// A sink that chains, and takes "sink, item" as well.
struct chaining : tape {
  constexpr chaining& put(int digit) { mark(digit); return *this; }
  template <class T>
  constexpr chaining& operator,(T&&) { mark(0); return *this; }
};
static_assert(marks<chaining>(5, 6, 7) == 45679);

// A sink whose result ends the item as it dies.
struct guarded : tape {
  struct guard {
    tape* owner;
    constexpr ~guard() { owner->mark(0); }
  };
  constexpr guard put(int digit) { mark(digit); return guard{this}; }
};
static_assert(marks<guarded>(5, 6, 7) == 45060709);

struct parcel {};
struct sorting : tape {
  constexpr void put(parcel&) { mark(1); }
  constexpr void put(const parcel&) { mark(2); }
  constexpr void put(parcel&&) { mark(3); }
};
constexpr long categories() {
  parcel p;
  return marks<sorting>(p, std::as_const(p), parcel{});
}
static_assert(categories() == 41239);

namespace user {
struct level {
  constexpr operator int() const { return 8; }
};
constexpr void put(plain& sink, level&&) { sink.mark(0); }
}  // namespace user
static_assert(marks<plain>(user::level{}, 1) == 3819);

template <class... Items>
concept writable = requires(plain& sink) { journal::write(sink, std::declval<Items>()...); };
static_assert(writable<int, char> && writable<>);
static_assert(!writable<parcel> && !writable<int, parcel, int>);
