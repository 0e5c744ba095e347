#pragma once

namespace flow {

inline constexpr int kNoStage = -1;
inline constexpr unsigned long kMinScratch = 64;
inline constexpr unsigned kCoreFeatures = 0x1;

template <unsigned long Bytes>
struct ScratchBytes {
  static constexpr unsigned long bytes = Bytes;
};

namespace detail {

struct Demand {
  unsigned long bytes;
  int owner;
  unsigned features;
};

constexpr Demand operator+(Demand own, Demand rest) {
  Demand both = own.bytes < rest.bytes ? rest : own;
  both.features = own.features | rest.features;
  return both;
}

template <class... Stages>
struct Survey {
  static constexpr Demand result =
      (Demand{Stages::scratch, Stages::id, Stages::features} + ... + Demand{kMinScratch, kNoStage, kCoreFeatures});
};

}  // namespace detail

// Stages run one after another and share one scratch buffer.
template <class... Stages>
struct Requirements : ScratchBytes<detail::Survey<Stages...>::result.bytes> {
  static_assert(sizeof...(Stages) <= 32, "the scheduler has 32 stage slots");
  static constexpr int heaviest = detail::Survey<Stages...>::result.owner;
  static constexpr unsigned features = detail::Survey<Stages...>::result.features;
};

}  // namespace flow
