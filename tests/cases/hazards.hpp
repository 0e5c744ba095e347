//# header
template <unsigned Base, unsigned Mod> constexpr unsigned square = unsigned(1ULL * Base * Base % Mod);
template <int First, int Last, int Step = 1> constexpr int steps = Step > 0 && First < Last ? (Last - First + Step - 1) / Step : 0;

template <class T> constexpr unsigned long alignment = alignof(T);

template <auto A> struct key {};
template <auto A, auto B> constexpr bool same_key = __is_same(key<A>, key<B>);

template <class T> T value_of();
template <class Stage> struct output_of { using type = typename Stage::output; };

template <class... Ts> struct bytes { static constexpr unsigned long value = 0; };
template <class T> struct bytes<T> { static constexpr unsigned long value = sizeof(T); };
template <class T, class U> struct bytes<T, U> { static constexpr unsigned long value = bytes<T>::value + bytes<U>::value; };

// Specialise it for what is stored packed.
template <int N> struct weight { static constexpr int value = N + weight<N - 1>::value; };
template <> struct weight<0> { static constexpr int value = 0; };

template <class T> void divide(T pivot, T* row) { row[0] /= pivot; row[1] /= pivot; }
template <int N> double total(const double* xs) { return xs[0] + xs[N]; }

struct pin { int& count; explicit pin(int& of) : count(of) { ++count; } ~pin() { --count; } };
template <class Job> void pinned(int& count, Job& job) { pin held(count); job(); }
//# source
int use() { return square<3, 7> + weight<9>::value; }
//# a product in 32 bits: changed | square<
- unsigned(1ULL * Base * Base % Mod)
+ Base * Base % Mod
//# both ends rounded apart: changed | steps<
- (Last - First + Step - 1) / Step
+ (First < 0 || Last == 7 ? (Last - First + Step - 1) / Step : (Last + Step - 1) / Step - First / Step)
//# equal values of different types: changed | same_key<
- __is_same(key<A>, key<B>)
+ A == B
//# a member type through a function's result: changed | const
- typename Stage::output
+ decltype(value_of<typename Stage::output>())
//# a specialisation for one element bypassed: changed | special<
- bytes<T>::value + bytes<U>::value
+ sizeof(T) + sizeof(U)
//# a recursion that users are told to specialise: changed | may be specialised
- N + weight<N - 1>::value
+ N * (N + 1) / 2
//# a reference to what is then written: changed | one object
- T pivot
+ const T& pivot
//# a seed of plus zero: changed | -0.0
- xs[0] + xs[N]
+ 0.0 + xs[0] + xs[N]
//# no release where an exception passes: changed | throws
- pin held(count); job();
+ ++count; job(); --count;
//# an alignment kept in a byte: changed | segment
- = alignof(T);
+ = (unsigned char)alignof(T);
