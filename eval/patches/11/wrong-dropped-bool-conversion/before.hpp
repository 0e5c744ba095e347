#pragma once

namespace quorum {

// How many of the replicas' replies are acknowledgements.
constexpr int acks() { return 0; }

template <class Reply, class... Rest>
constexpr int acks(const Reply& reply, const Rest&... rest) {
    return (reply ? 1 : 0) + quorum::acks(rest...);
}

template <class... Replies>
constexpr bool reached(const Replies&... replies) {
    return 2 * quorum::acks(replies...) > static_cast<int>(sizeof...(Replies));
}

} // namespace quorum
