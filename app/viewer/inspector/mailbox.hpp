#pragma once

#include <mutex>
#include <optional>
#include <utility>

namespace woodward {

/// Hands the latest value from one thread to another.
template <class Value>
class Mailbox {
public:
    void put(Value value) {
        const std::scoped_lock lock(mutex_);
        value_ = std::move(value);
    }
    std::optional<Value> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(value_, std::nullopt);
    }

private:
    std::mutex mutex_;
    std::optional<Value> value_;
};

}  // namespace woodward
