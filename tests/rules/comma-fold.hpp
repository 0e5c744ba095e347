//# member: (void((f(num<Is>{}), 0)), ...); | sizeof...(Is) <= 256
struct sink { template <class... Ts> constexpr sink(Ts&&...) {} };
template <class> struct each_of;
template <int... Is> struct each_of<seq<Is...>> {
    template <class F> void operator()(F f) const {
        sink{(f(num<Is>{}), 0)...};
    }
};
//#
void f() { each_of<seq<0, 1, 2>>{}([](auto i) { emit(i); }); each_of<seq<3, 4>>{}([](auto i) { emit(-i); }); }
//# arguments: (void((emit(values), true)), ...); | sizeof...(values) <= 256
namespace detail { struct pass { template <class... Ts> pass(const Ts&...) {} }; }
template <class... Ts> void emit_all(Ts... values) {
    detail::pass{(emit(values), true)...};
}
//#
void f() { emit_all(1, 2, 3); emit_all(4, 5); }
//# any_order
struct sink { template <class... Ts> constexpr sink(Ts&&...) {} };
template <class... Ts> void emit_all(Ts... values) { sink((emit(values), 0)..., 0); }
//#
void f() { emit_all(1, 2, 3); }
//# does_something
struct sink { template <class... Ts> sink(Ts&&...) { emit(sizeof...(Ts)); } };
template <class... Ts> void emit_all(Ts... values) { sink{(emit(values), 0)...}; }
//#
void f() { emit_all(1, 2, 3); }
//# with_a_leader
struct sink { template <class... Ts> constexpr sink(Ts&&...) {} };
template <class... Ts> void emit_all(Ts... values) { sink{(emit(-1), 0), (emit(values), 0)...}; }
//#
void f() { emit_all(1, 2, 3); }
//# kept_as_a_value
struct sink { template <class... Ts> constexpr sink(Ts&&...) {} };
template <class... Ts> sink emit_all(Ts... values) { finish(); return sink{(emit(values), 0)...}; }
//#
void f() { emit_all(1, 2, 3); }
