#include <type_traits>
#include <utility>

#include "frame.hpp"

struct dim3 { unsigned x, y, z; };
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

using hx::Slot;
using F = hx::Frame<int, float, long>;
template <class A, class B>
constexpr bool same = std::is_same<A, B>::value;
extern F m;
extern const F c;

static_assert(same<decltype(m.Get<0>()), int&> && same<decltype(c.Get<2>()), const long&>, "");
static_assert(same<decltype(m.At(Slot<0>{})), int&> && same<decltype(m.At(Slot<2>{})), long&>, "");
static_assert(same<decltype(c.At(Slot<0>{})), const int&> && same<decltype(c.At(Slot<2>{})), const long&>, "");
static_assert(same<decltype(m[Slot<1>{}]), float&> && same<decltype(c[Slot<1>{}]), const float&>, "");
static_assert(same<decltype(m.Assign(Slot<0>{}, 1)), void>, "");
static_assert(noexcept(m.At(Slot<0>{})) && noexcept(c.At(Slot<0>{})) && noexcept(m.Get<0>()), "");
static_assert(noexcept(m[Slot<0>{}]) && noexcept(c[Slot<0>{}]) && noexcept(c.Get<0>()), "");
static_assert(!noexcept(m.Assign(Slot<0>{}, 1)), "");
static_assert(hx::Frame<>::kSize == 0 && hx::Frame<>{}.Status() == 0, "");

constexpr bool round_trip() {
    hx::Frame<int, int, int> f;
    f.Get<0>() = 1;
    f.At(Slot<1>{}) = 2;
    f[Slot<2>{}] = 3;
    const auto& k = f;
    return k[Slot<0>{}] == 1 && k.Get<1>() == 2 && k.At(Slot<2>{}) == 3 && k.Status() == 0 &&
           &k.At(Slot<1>{}) == &f[Slot<1>{}] && &k[Slot<1>{}] == &f.Get<1>();
}
static_assert(round_trip(), "");

struct MoveOnly {
    MoveOnly() = default;
    MoveOnly(MoveOnly&&) = default;
    MoveOnly& operator=(MoveOnly&&) = default;
};
void moves(hx::Frame<MoveOnly>& f) { f.Assign(Slot<0>{}, MoveOnly{}); }

HX_KERNEL void on_device(F* f, const F* k) {
    f->Assign(Slot<0>{}, k->At(Slot<0>{}));
    f->At(Slot<1>{}) = (*k)[Slot<1>{}];
    (*f)[Slot<2>{}] = k->Get<2>();
}

#ifdef MUST_FAIL_GET_NEGATIVE
void bad(F& f) { f.Get<-1>(); }
#endif
#ifdef MUST_FAIL_CONST_GET_NEGATIVE
void bad(const F& f) { f.Get<-1>(); }
#endif
#ifdef MUST_FAIL_AT_NEGATIVE
void bad(F& f) { f.At(Slot<-1>{}); }
#endif
#ifdef MUST_FAIL_CONST_AT_NEGATIVE
void bad(const F& f) { f.At(Slot<-1>{}); }
#endif
#ifdef MUST_FAIL_INDEX_NEGATIVE
void bad(F& f) { f[Slot<-1>{}]; }
#endif
#ifdef MUST_FAIL_CONST_INDEX_NEGATIVE
void bad(const F& f) { f[Slot<-1>{}]; }
#endif
#ifdef MUST_FAIL_INDEX_PAST_END
void bad(F& f) { f[Slot<3>{}]; }
#endif
#ifdef MUST_FAIL_ASSIGN_NEGATIVE
void bad(F& f) { f.Assign(Slot<-1>{}, 1u); }
#endif
