//# header
template <template <class> class Test, class T, class U> constexpr int passing = (Test<T>::value ? 1 : 0) + (Test<U>::value ? 1 : 0);

template <class T> struct element_of { using type = T; };
template <class T, unsigned long N> struct element_of<T[N]> { using type = typename element_of<T>::type; };

template <const char* Text> constexpr unsigned third = (unsigned char)Text[2];

template <class T> constexpr unsigned long boundary = alignof(T);

template <class Row> void shift(Row& row) { row[2] = row[1]; row[1] = row[0]; }

template <class Step> void repeat(Step&& step, const int& amount) { step(amount + 0); step(amount + 0); }

template <class T> struct wire_size { static constexpr int value = sizeof(T); };
template <class T> struct is_skipped { static constexpr bool value = false; };
template <class T> constexpr int sent() { if constexpr (is_skipped<T>::value) return 0; else return wire_size<T>::value; }
//# source
template <class T> struct is_small { static constexpr bool value = sizeof(T) < 4; };
int use() { return passing<is_small, char, int> + sent<int>(); }
//# a trait's number added up: changed | passing<
- (Test<T>::value ? 1 : 0) + (Test<U>::value ? 1 : 0)
+ Test<T>::value + Test<U>::value
//# one level taken apart: changed | element_of<
- typename element_of<T>::type
+ T
//# a char that is negative: changed | longer_text
- (unsigned char)Text[2]
+ Text[2]
//# an empty class taken to need no alignment: changed | aligned_tag
- = alignof(T);
+ = __is_empty(T) ? 1 : alignof(T);
//# a row's elements moved in another order: changed | row<
- row[2] = row[1]; row[1] = row[0];
+ row[1] = row[0]; row[2] = row[1];
//# a number read once, which a call may change: changed | a call changes
- step(amount + 0); step(amount + 0);
+ auto once = amount + 0; step(+once); step(+once);
//# the size of a type that only its traits describe: changed | special<
- else return wire_size<T>::value;
+ else return wire_size<T>::value + 0 * int(sizeof(T));
