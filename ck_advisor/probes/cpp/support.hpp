// What the probes are written in. C++11, and it needs no standard header, since the user's source may have none.
#if defined(__HIP_DEVICE_COMPILE__)
#define CKA_ENTRY extern "C" __attribute__((device, used))
#else
#define CKA_ENTRY extern "C" __attribute__((used))
#endif
#if defined(__HIP__)
#define CKA_ANY __attribute__((host, device))
#else
#define CKA_ANY
#endif

#if __has_include(<initializer_list>)
#include <initializer_list>
#endif

namespace cka {

// The compiler prints T in full when it reports the assertion. That is the answer.
template <int Number, class T>
struct answer
{
    static_assert(Number < 0, "cka-answer");
};
template <class...>
struct list
{
};
struct soft;
template <long long>
struct number;
template <bool B>
struct flag;

// Makes a question dependent, so that its failure can be a soft one.
struct later
{
    static constexpr bool yes = true;
    template <class T>
    struct hold
    {
        using type = T;
    };
};
template <class D, class T>
using defer = typename D::template hold<T>::type;
template <class T>
using id = T;

template <bool, class = void> struct when {};
template <class T> struct when<true, T> { using type = T; };
template <class T> struct unref { using type = T; };
template <class T> struct unref<T&> { using type = T; };
template <class T> struct unref<T&&> { using type = T; };
template <class T> struct uncv { using type = T; };
template <class T> struct uncv<const T> { using type = T; };
template <class T> struct uncv<volatile T> { using type = T; };
template <class T> struct uncv<const volatile T> { using type = T; };
template <class T> using bare = typename uncv<typename unref<T>::type>::type;

// A number for the bytes of a constant of class type. Padding is no constant, and is passed over.
#if defined(__has_builtin) && __cplusplus >= 201402L
#if __has_builtin(__builtin_bit_cast)
#define CKA_HAS_BYTES
#endif
#endif
#ifdef CKA_HAS_BYTES
template <class T> struct bytes { unsigned char all[sizeof(T)]; };
template <class T> CKA_ANY constexpr typename when<__is_class(T) && __is_trivially_copyable(T), long long>::type
digest(const T& constant)
{
    const auto own = __builtin_bit_cast(bytes<T>, constant);
    unsigned long long sum = 0;
    for (decltype(sizeof(T)) at = 0; at < sizeof(T); ++at)
        sum = sum * 1000003 + (__builtin_constant_p(own.all[at] + 0) ? own.all[at] : 0);
    return static_cast<long long>(sum >> 1 ^ (sum & 1));
}
#else
template <class T> CKA_ANY void digest(const T&);
#endif

// Only declared: calls to these stay in the machine code, and so show order, count and copies.
CKA_ANY void* opaque() noexcept;
template <class T> CKA_ANY __attribute__((const)) T* the_only() noexcept;
CKA_ANY void escape(const volatile void*) noexcept;
CKA_ANY long combine(int operation, long, long) CKA_NOEXCEPT;
CKA_ANY bool truth(long) noexcept;
CKA_ANY long was_copied(long) noexcept;
CKA_ANY long was_moved(long) noexcept;
template <class T> CKA_ANY void seen(T) noexcept;
template <class... Categories> CKA_ANY long called(long state) CKA_NOEXCEPT;

template <class T> struct plain { static constexpr bool value = false; };
#define CKA_PLAIN(T) template <> struct plain<T> { static constexpr bool value = true; };
CKA_PLAIN(bool) CKA_PLAIN(char) CKA_PLAIN(signed char) CKA_PLAIN(unsigned char) CKA_PLAIN(short)
CKA_PLAIN(unsigned short) CKA_PLAIN(int) CKA_PLAIN(unsigned) CKA_PLAIN(long) CKA_PLAIN(unsigned long)
CKA_PLAIN(long long) CKA_PLAIN(unsigned long long) CKA_PLAIN(float) CKA_PLAIN(double) CKA_PLAIN(const char*)
template <class T> struct is_number : plain<T> {};
template <> struct is_number<const char*> : plain<void> {};

namespace standin {

struct incomplete;
struct empty {};
enum class colour { red };

// One of each kind that the standard traits tell apart.
enum loose : unsigned char { loose_first };
union either { int whole; float real; };
struct sealed final {};
struct heir : empty {};
struct initialised { int item = 1; };
struct alignas(128) aligned { char item; };
struct alignas(16) aligned_tag {};
struct alignas(65536) segment { char item; };
struct abstract { CKA_ANY virtual void act() = 0; };
struct unique { unique() = default; unique(unique&&) = default; };
struct thief { thief() = default; CKA_ANY thief(thief&); };
struct reluctant { template <class T> CKA_ANY explicit operator T() const; };
template <class T> class secret_heir : T {};
constexpr char text[] = "ab", same_text[] = "ab", longer_text[] = "ab\351";
struct pinned { pinned() = default; pinned(pinned&&) = delete; };
struct fussy
{
    CKA_ANY explicit fussy(int);
    CKA_ANY fussy(const fussy&);
    CKA_ANY ~fussy();
};

// Its operators are neither associative nor commutative, and its comma is overloaded.
struct value
{
    long id;
    value() = default;
    template <class T, class = typename when<is_number<T>::value>::type>
    CKA_ANY value(T number) : id(long(number)) {}
    CKA_ANY explicit operator bool() const { return truth(id); }
#define CKA_BINARY(OP, CODE) \
    friend CKA_ANY value operator OP(value a, value b) { return combine(CODE, a.id, b.id); } \
    CKA_ANY value& operator OP##=(value b) { id = combine(CODE + 100, id, b.id); return *this; }
#define CKA_COMPARE(OP, CODE) \
    friend CKA_ANY bool operator OP(value a, value b) { return truth(combine(CODE, a.id, b.id)); }
    CKA_BINARY(+, 1) CKA_BINARY(-, 2) CKA_BINARY(*, 3) CKA_BINARY(/, 4) CKA_BINARY(%, 5)
    CKA_BINARY(&, 6) CKA_BINARY(|, 7) CKA_BINARY(^, 8) CKA_BINARY(<<, 9) CKA_BINARY(>>, 10)
    CKA_COMPARE(<, 11) CKA_COMPARE(>, 12) CKA_COMPARE(<=, 13) CKA_COMPARE(>=, 14) CKA_COMPARE(==, 15) CKA_COMPARE(!=, 16)
    CKA_ANY value operator-() const { return combine(17, id, 0); }
    CKA_ANY value operator~() const { return combine(18, id, 0); }
    friend CKA_ANY value operator,(value a, value b) { return combine(19, a.id, b.id); }
};

template <class Stream, class = typename when<__is_class(Stream) && !__is_base_of(value, Stream)>::type>
CKA_ANY Stream& operator<<(Stream& stream, value item)
{
    escape(&stream);
    seen(item.id);
    return stream;
}

struct stream
{
    template <class T, class = typename when<plain<T>::value>::type>
    CKA_ANY stream& operator<<(T item) { seen(item); return *this; }
};

struct tracked : value
{
    tracked() = default;
    CKA_ANY tracked(value from) : value(from) {}
    CKA_ANY tracked(int from) : value(from) {}
    CKA_ANY tracked(const tracked& from) : value(was_copied(from.id)) {}
    CKA_ANY tracked(tracked&& from) noexcept : value(was_moved(from.id)) {}
    CKA_ANY tracked& operator=(const tracked& from) { id = was_copied(from.id); return *this; }
    CKA_ANY tracked& operator=(tracked&& from) noexcept { id = was_moved(from.id); return *this; }
};

// As with a string, a move leaves it empty.
struct drained
{
    long held;
    drained() = default;
    drained(const drained&) = default;
    drained& operator=(const drained&) = default;
    CKA_ANY drained(drained&& from) noexcept : held(from.held) { from.held = 0; }
    CKA_ANY drained& operator=(drained&& from) noexcept { held = from.held; from.held = 0; return *this; }
};

// For code that indexes its argument.
template <class T>
struct row
{
    using value_type = T;
    T items[8];
    CKA_ANY T& operator[](unsigned long at) { return items[at % 8]; }
    CKA_ANY const T& operator[](unsigned long at) const { return items[at % 8]; }
};

// Hides its address.
struct elusive : value
{
    elusive() = default;
    CKA_ANY elusive(value from) : value(from) {}
    CKA_ANY value* operator&() const { return static_cast<value*>(opaque()); }
};

// Braces make and assign it in another way than parentheses do.
struct braced
{
    long id = 1;
    braced() = default;
    CKA_ANY explicit braced(long a, long b = 0, long c = 0) : id(called<char>(a + 3 * b + 5 * c)) {}
    CKA_ANY braced& operator=(int from) { id = called<int>(from); return *this; }
#if __has_include(<initializer_list>)
    template <class T, class = typename when<is_number<T>::value>::type>
    CKA_ANY braced(std::initializer_list<T>) : id(called<T*>(0)) {}
#endif
};

// Its copies may throw, and its end shows.
struct fragile : value
{
    CKA_ANY fragile(int from = 0) : value(called<fragile>(from)) {}
    CKA_ANY fragile(const fragile& from) : value(called<const fragile&>(from.id)) {}
    CKA_ANY ~fragile() { escape(this); }
};

// May throw only where it is: 0, made from nothing; 1, made from a number; 2, assigned; 3, compared.
template <int Way>
struct risky : value
{
    CKA_ANY risky() noexcept(Way != 0) : value(0) {}
    CKA_ANY risky(int from) noexcept(Way != 1) : value(from) {}
    risky(const risky&) = default;
    CKA_ANY risky& operator=(const risky& from) noexcept(Way != 2) { id = from.id; return *this; }
    friend CKA_ANY bool operator==(risky a, risky b) noexcept(Way != 3) { return a.id == b.id; }
    friend CKA_ANY bool operator<(risky a, risky b) noexcept(Way != 3) { return a.id < b.id; }
};

#define CKA_CLOSED(OP) \
    template <class T, class = typename when<__is_same(T, tracked)>::type> \
    CKA_ANY T operator OP(const T& a, const T& b) { return value(a) OP value(b); }
CKA_CLOSED(+) CKA_CLOSED(-) CKA_CLOSED(*) CKA_CLOSED(/)

// The library's traits are specialised for it, as a user may do for a type of theirs.
template <int>
struct special {};
// The traits may say all that has to be known of a type that is still incomplete.
template <> struct special<8>;
template <> struct special<9>;

// An error as soon as anything looks into it. Behind the element at which a recursion stops, nothing does.
template <int Number> struct untouchable { static_assert(Number < 0, "an element that the old code never looked into"); };

// Has both members that a trait can have, and converts like an integral constant.
template <class T, T V>
struct constant
{
    using type = constant;
    using value_type = T;
    static constexpr T value = V;
    CKA_ANY constexpr operator T() const { return V; }
};

template <class... Ts>
struct metafunction
{
    using type = list<Ts...>;
    static constexpr int value = int(sizeof...(Ts));
};
template <class T>
struct trait
{
    using type = T*;
    static constexpr bool value = sizeof(T) > 2;
};

// Traits whose truth is a number, which is lost in a sum, in a narrower type or beside 0.
template <class T> struct masked final { static constexpr unsigned value = sizeof(T) > 2 ? 256 : 0; };
template <class T> struct negative { static constexpr int value = sizeof(T) > 2 ? -1 : 0; };
template <class...> struct holds : constant<bool, true> {};
template <class...> struct fails : constant<bool, false> {};
template <class... Ts> struct never_asked { static_assert(sizeof...(Ts) > 9999, "a check that the old code never made"); };

struct formula
{
    CKA_ANY constexpr int operator()(long long a) const { return int(a * 3 + 1); }
    CKA_ANY constexpr int operator()(long long a, long long b) const { return int((a * 2 - b) % 1009); }
};
struct less
{
    CKA_ANY constexpr bool operator()(long long a, long long b) const { return a / 2 < b / 2; }
};

// What the idioms try a template with. propose/idioms/inputs.py holds the same formulas.
struct coarse
{
    CKA_ANY constexpr bool operator()(long long a) const { return a % 2 != 0; }
    CKA_ANY constexpr bool operator()(long long a, long long b) const { return a / 2 < b / 2; }
};
struct greater
{
    CKA_ANY constexpr bool operator()(long long a) const { return a > 2; }
    CKA_ANY constexpr bool operator()(long long a, long long b) const { return a > b; }
};
struct skewed
{
    // An integral constant gets another answer, which no idiom's model gives.
    template <class T>
    CKA_ANY constexpr int operator()(T a) const { return int(a) * 3 - (is_number<T>::value ? 3 : 1000); }
    CKA_ANY constexpr int operator()(long long a, long long b) const { return int(a * 2 - b); }
};
template <class T> struct coarse_holds : constant<bool, coarse()(T::value)> {};
template <class A, class B> struct coarse_before : constant<bool, coarse()(A::value, B::value)> {};

} // namespace standin

template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};

template <class T>
CKA_ANY auto look(T& item, rank<4>) noexcept -> typename when<plain<bare<T>>::value>::type { seen<bare<T>>(item); }
template <class T>
CKA_ANY auto look(T& item, rank<3>) noexcept -> decltype(void(static_cast<const standin::value*>(&item)))
{
    seen(item.id);
}
template <class T>
CKA_ANY auto look(T&, rank<2>) noexcept -> typename when<sizeof(T) == 1>::type
{
}
template <class T>
CKA_ANY void look(T& item, rank<0>) noexcept { escape((const volatile void*)__builtin_addressof(item)); }
template <class T>
CKA_ANY int observe(T&& item) noexcept { look(item, rank<4>()); return 0; }

namespace standin {

template <class Result> CKA_ANY Result result_from(long bits) { return Result(bits); }
template <> CKA_ANY inline double result_from<double>(long bits) { double real; __builtin_memcpy(&real, &bits, 8); return real; }

// Carries state from call to call, so a lost or a stray copy of it shows. So does how it is called.
template <class Result>
struct functor
{
    long state;
    template <class Self, class... A>
    CKA_ANY static long call(long state, A&&... arguments)
    {
        int each[] = {0, cka::observe(arguments)...};
        return called<Self, A&&...>(state + each[0]);
    }
    template <class... A>
    CKA_ANY Result operator()(A&&... a) & { return result_from<Result>(state = call<int&>(state, static_cast<A&&>(a)...)); }
    template <class... A>
    CKA_ANY Result operator()(A&&... a) && { return result_from<Result>(state = call<int&&>(state, static_cast<A&&>(a)...)); }
    template <class... A>
    CKA_ANY Result operator()(A&&... a) const& { return result_from<Result>(call<const int&>(state, static_cast<A&&>(a)...)); }
};

// A truth whose && and || do not stop early.
struct judgement
{
    long id;
    CKA_ANY explicit judgement(long from) : id(from) {}
    CKA_ANY explicit operator bool() const { return truth(id); }
#define CKA_LOGIC(OP, CODE) \
    friend CKA_ANY bool operator OP(judgement a, judgement b) { return truth(combine(CODE, a.id, b.id)); } \
    friend CKA_ANY bool operator OP(judgement a, bool b) { return truth(combine(CODE, a.id, b)); } \
    friend CKA_ANY bool operator OP(bool a, judgement b) { return truth(combine(CODE, a, b.id)); }
    CKA_LOGIC(&&, 20) CKA_LOGIC(||, 21)
};

// A result that serves as whatever number or plain class is wanted.
struct anything
{
    long id;
    CKA_ANY explicit anything(long from) : id(from) {}
    template <class T, typename when<is_number<T>::value, int>::type = 0>
    CKA_ANY operator T() const { return T(id); }
    template <class T, typename when<__is_class(T) && __is_trivially_copyable(T), int>::type = 0>
    CKA_ANY operator T() const { return *static_cast<T*>(opaque()); }
};

// Another type that is like the given one in every way, and so ties with it.
template <class T> struct lookalike : T { using T::T; };

// Shows when it ends.
struct guard : value
{
    CKA_ANY guard(long from) : value(from) {}
    CKA_ANY ~guard() { seen(id); }
};

// Gives a reference, and cannot throw.
struct lender
{
    template <class... A>
    CKA_ANY value& operator()(A&&...) const noexcept { return *static_cast<value*>(opaque()); }
};

// Cannot throw if it is called: 0, as an lvalue; 1, as an rvalue; 2, with lvalues; 3, with rvalues.
template <int Way>
struct wary
{
    template <class... A>
    using by_arguments = constant<bool, Way == 2 ? __is_same(list<A&&...>, list<A&...>)
                                                 : Way == 3 && __is_same(list<A...>, list<typename unref<A>::type...>)>;
    template <class... A>
    CKA_ANY value operator()(A&&...) const& noexcept(Way == 0 || by_arguments<A...>::value) { return called<>(0); }
    template <class... A>
    CKA_ANY value operator()(A&&...) && noexcept(Way == 1 || by_arguments<A...>::value) { return called<>(1); }
};

struct tracked_functor : functor<value>
{
    tracked item;
};

// Each call operator that is instantiated is in the machine code, even if nothing calls it.
template <int Number>
struct witness
{
    template <class... A>
    __attribute__((used)) CKA_ANY value operator()(A&&...) const { return called<A&&...>(Number); }
};

// Neither symmetric nor transitive.
struct just_below
{
    CKA_ANY constexpr bool operator()(long long a, long long b) const { return a + 1 == b; }
};

template <class... A>
struct captured
{
    static_assert(sizeof...(A) > 9999, "a function of this name beside an argument's type would be found: qualify the call");
};

} // namespace standin

template <class T> struct local : plain<T> {};
template <> struct local<standin::value> { static constexpr bool value = true; };
template <class R> struct local<standin::functor<R>> { static constexpr bool value = true; };
template <class T> CKA_ANY void report(const T& item) noexcept { cka::observe(item); }
template <class R> CKA_ANY void report(const standin::functor<R>& item) noexcept { seen(item.state); }

template <class T>
CKA_ANY T&& make() noexcept { return static_cast<T&&>(*(typename unref<T>::type*)opaque()); }

// An argument that is the same object as every other of its type, or that points to it, or begins with it.
template <class T, class Bare = bare<T>>
struct aliased
{
    CKA_ANY T&& get() noexcept { return static_cast<T&&>(*the_only<Bare>()); }
};
template <class T, class Item>
struct aliased<T, Item*>
{
    Item* item = the_only<bare<Item>>();
    CKA_ANY T&& get() noexcept { return static_cast<T&&>(item); }
};
template <class T, class Item, decltype(sizeof 0) N>
struct aliased<T, Item[N]>
{
    CKA_ANY T&& get() noexcept { return static_cast<T&&>(*(Item(*)[N])the_only<bare<Item>>()); }
};

// The same, but one of the field's type is that field of the only whole.
template <class T, class Whole, class Part, Part Whole::*Field, bool = __is_same(bare<T>, Part)>
struct part_or_whole : aliased<T> {};
template <class T, class Whole, class Part, Part Whole::*Field>
struct part_or_whole<T, Whole, Part, Field, true>
{
    CKA_ANY T&& get() noexcept { return static_cast<T&&>(the_only<Whole>()->*Field); }
};

// An argument at run time. A small one lives here, so that passing it by value or by reference compiles alike.
template <class T, bool = local<bare<T>>::value>
struct argument
{
    CKA_ANY T&& get() noexcept { return cka::make<T>(); }
};
template <class T>
struct argument<T, true>
{
    bare<T> item;
    CKA_ANY argument() noexcept : item(cka::make<bare<T>&>()) {}
    CKA_ANY ~argument() { leave(static_cast<T&&>(item)); }
    CKA_ANY T&& get() noexcept { return static_cast<T&&>(item); }
    CKA_ANY static void leave(bare<T>& changed) noexcept { cka::report(changed); }
    template <class Other> CKA_ANY static void leave(const Other&) noexcept {}
};

// An argument at compile time.
template <class T, int N, class = void>
struct example
{
    template <class U = T> CKA_ANY static constexpr auto get() -> decltype(U{}) { return U{}; }
};
template <class T, int N>
struct example<T, N, typename when<is_number<T>::value>::type>
{
    CKA_ANY static constexpr T get() { return T(N); }
};

} // namespace cka
