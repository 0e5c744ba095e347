//# header
template <class... Ps> constexpr unsigned long room(const Ps&... pools) { return (0ul + ... + pools.capacity()); }
template <class F> int attempts(F& f, int& begun) { try { f(0); ++begun; f(1); ++begun; } catch (...) { return begun; } return 0; }
namespace detail { template <unsigned... Ns> constexpr bool small = true; template <unsigned N, unsigned... Ns> constexpr bool small<N, Ns...> = N % 2 < 2 && small<Ns...>; }
template <class... Slots> constexpr bool fits = detail::small<Slots::slot...>;
//# source
struct pool { unsigned long capacity() const; };
unsigned long use(pool a) { return room(a, a, a); }
//# a sum of narrow results wraps: changed | room( | object<unsigned>
- (0ul + ... + pools.capacity())
+ (pools.capacity() + ... + 0u)
//# a count is off after a throw: changed | attempts(
- f(1); ++begun; } catch (...) { return begun; }
+ f(1); ++begun; } catch (...) { return begun + 1; }
//# a helper fails for large members of its user's arguments: changed | fits<
- constexpr bool small = true; template <unsigned N, unsigned... Ns> constexpr bool small<N, Ns...> = N % 2 < 2 && small<Ns...>;
+ constexpr bool small = (true && ... && ((1ul << Ns) > 0));
