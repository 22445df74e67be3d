#pragma once

#include "runtime/world/handle.h"

#include <array>
#include <map>
#include <optional>

namespace retake::script {

/// Keeps the values of entities that were made one after another side by side, as a tick visits them. A value
/// keeps its address until it is erased.
template <class T>
class HandleMap {
public:
    /// Null when there is none.
    T* find(Handle entity) {
        Page* page = pageOf(entity);
        return page && page->values[slotOf(entity)] ? &*page->values[slotOf(entity)] : nullptr;
    }

    void put(Handle entity, T value) {
        Page& page = pages_[entity.serial / pageSize];
        page.count += page.values[slotOf(entity)] ? 0 : 1;
        page.values[slotOf(entity)] = std::move(value);
    }

    void erase(Handle entity) {
        if (!find(entity)) {
            return;
        }
        last_->values[slotOf(entity)].reset();
        if (--last_->count == 0) {
            pages_.erase(lastNumber_);
            last_ = nullptr;
        }
    }

    /// In the order of making.
    template <class Visit>
    void forEach(const Visit& visit) {
        for (auto& [number, page] : pages_) {
            for (std::int64_t slot = 0; slot < pageSize; ++slot) {
                if (page.values[slot]) {
                    visit(Handle{number * pageSize + slot}, *page.values[slot]);
                }
            }
        }
    }

private:
    static constexpr std::int64_t pageSize = 64;

    struct Page {
        std::array<std::optional<T>, pageSize> values;
        int count = 0;
    };

    static std::int64_t slotOf(Handle entity) { return entity.serial % pageSize; }

    Page* pageOf(Handle entity) {
        if (!last_ || lastNumber_ != entity.serial / pageSize) {
            lastNumber_ = entity.serial / pageSize;
            const auto found = pages_.find(lastNumber_);
            last_ = found == pages_.end() ? nullptr : &found->second;
        }
        return last_;
    }

    std::map<std::int64_t, Page> pages_;
    Page* last_ = nullptr;
    std::int64_t lastNumber_ = 0;
};

} // namespace retake::script
