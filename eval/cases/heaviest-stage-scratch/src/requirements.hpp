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

template <class... Stages>
struct Survey {
  static constexpr Demand result{kMinScratch, kNoStage, kCoreFeatures};
};

template <class Stage, class... Later>
struct Survey<Stage, Later...> {
  static constexpr Demand own{Stage::scratch, Stage::id, Stage::features};
  static constexpr Demand rest = Survey<Later...>::result;
  static constexpr Demand result{own.bytes < rest.bytes ? rest.bytes : own.bytes,
                                 own.bytes < rest.bytes ? rest.owner : own.owner,
                                 own.features | rest.features};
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
