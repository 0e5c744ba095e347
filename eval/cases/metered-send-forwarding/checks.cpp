#include "meter.hpp"

using relay::Meter;

struct Cargo {
  int copies = 0, moves = 0;
  constexpr Cargo() = default;
  constexpr Cargo(const Cargo& o) : copies(o.copies + 1), moves(o.moves) {}
  constexpr Cargo(Cargo&& o) : copies(o.copies), moves(o.moves + 1) {}
};

struct Category {
  constexpr int operator()(Cargo&) const { return 1; }
  constexpr int operator()(const Cargo&) const { return 2; }
  constexpr int operator()(Cargo&&) const { return 3; }
  constexpr int operator()(const Cargo&&) const { return 4; }
};
constexpr int Categories() {
  Meter m;
  Cargo c;
  const Cargo k;
  return m.Send(Category{}, c) * 1000 + m.Send(Category{}, k) * 100 + m.Send(Category{}, std::move(c)) * 10 +
         m.Send(Category{}, std::move(k));
}
static_assert(Categories() == 1234);

struct Self {
  constexpr int operator()() & { return 1; }
  constexpr int operator()() const& { return 2; }
  constexpr int operator()() && { return 3; }
};
constexpr int Selves() {
  Meter m;
  Self s;
  return m.Send(s) * 100 + m.Send(std::as_const(s)) * 10 + m.Send(Self{});
}
static_assert(Selves() == 123);

static_assert(Meter{}.Send([](Cargo c) { return c.copies * 10 + c.moves; }, Cargo{}) == 1);
static_assert(Meter{}.Send([](const Cargo& c) { return c.copies + c.moves; }, Cargo{}) == 0);
static_assert(Meter{}.Send([](auto& text) { return sizeof text; }, "four") == 5);
static_assert(Meter{}.Send([](int a, int b, int c, int d, int e, int f) { return a - b + c - d + e - f; }, 6, 5, 4, 3, 2, 1) == 3);

// The handler already sees its own message counted.
constexpr bool Counts() {
  Meter m;
  m.Send([](int, int) {}, 1, 2);
  return m.Send([&m](int) { return m.messages() * 10 + m.arguments(); }, 0) == 23;
}
static_assert(Counts());

template <typename... Ts>
using Sent = decltype(std::declval<Meter&>().Send(std::declval<Ts>()...));
static_assert(std::is_same_v<Sent<int& (&)()>, int&>);
static_assert(std::is_same_v<Sent<Cargo && (*)(int), int>, Cargo&&>);
static_assert(std::is_same_v<Sent<const Cargo (*)()>, const Cargo>);
static_assert(std::is_same_v<Sent<void (*)()>, void>);

template <typename Void, typename... Ts>
constexpr bool kSendable = false;
template <typename... Ts>
constexpr bool kSendable<std::void_t<Sent<Ts...>>, Ts...> = true;
static_assert(kSendable<void, Category, Cargo>);
static_assert(!kSendable<void, Category, int> && !kSendable<void, int> && !kSendable<void, void (*)(int&), int>);

static_assert(noexcept(std::declval<Meter&>().Send(std::declval<void (*)(int) noexcept>(), 1)));
static_assert(!noexcept(std::declval<Meter&>().Send(std::declval<void (*)(int)>(), 1)));

#ifdef MUST_FAIL_SEVEN_ARGUMENTS
void Seven(Meter& m) { m.Send([](auto...) {}, 1, 2, 3, 4, 5, 6, 7); }
#endif
