#pragma once

namespace quorum {

// How many of the replicas' replies are acknowledgements.
template <class... Replies>
constexpr int acks(const Replies&... replies) {
    return (static_cast<int>(replies) + ... + 0);
}

template <class... Replies>
constexpr bool reached(const Replies&... replies) {
    return 2 * quorum::acks(replies...) > static_cast<int>(sizeof...(Replies));
}

} // namespace quorum
