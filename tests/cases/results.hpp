//# header
template <int N> struct index { static constexpr int value = N; };
struct place { bool is_odd; int row; };
template <int N> struct halved { static constexpr int value = N / 2; };
template <int Bits> struct tile {
    template <int Lane> HD static constexpr place at(index<Lane>) {
        static_assert(Bits < 30 && Lane >= 0 && Lane < 1 << Bits, "outside the tile");
        return {Lane % 2 == 1, halved<Lane>::value};
    }
};
//# source
ENTRY void use(int* out) { *out = tile<3>::at(index<5>{}).row + tile<3>::at(index<6>{}).row + tile<3>::at(index<2>{}).row; }
//# an index is computed with as a value: lighter
-         return {Lane % 2 == 1, halved<Lane>::value};
+         constexpr int lane = Lane;
+         return {lane % 2 == 1, lane / 2};
//# an index that only a larger bound lets in is kept in 8 bits: changed | index<300> | its result's fields
-         return {Lane % 2 == 1, halved<Lane>::value};
+         constexpr auto lane = static_cast<unsigned char>(Lane);
+         return {lane % 2 == 1, lane / 2};
//# the same in 16 bits: changed | index<70001>
-         return {Lane % 2 == 1, halved<Lane>::value};
+         constexpr auto lane = static_cast<unsigned short>(Lane);
+         return {lane % 2 == 1, lane / 2};
