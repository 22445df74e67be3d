#pragma once

#include <cstdint>
#include <cstring>
#include <initializer_list>

// With thousands of entities, a tick waits for memory more than it computes. These ask the processor for
// parts of a Lua table ahead of their use. They rest on Lua 5.4's layout, but only as hints: were it
// different, the wrong memory would be fetched, and nothing more.
namespace retake::script {

class TableParts {
public:
    /// `table` is what `lua_topointer` gave for a table that is still alive.
    explicit TableParts(const void* table) { std::memcpy(&head_, table, sizeof head_); }

    /// What the constructor reads. `table` may be anything.
    static void prefetchHead(const void* table) {
        __builtin_prefetch(table);
        prefetch(reinterpret_cast<std::uintptr_t>(table) + sizeof(Head) - 1);
    }

    void prefetchElement(std::int64_t index) const { prefetch(head_.elements + (index - 1) * elementBytes); }

    /// Enough for a few fields.
    void prefetchFields() const {
        for (const int offset : {0, 64, 128}) {
            prefetch(head_.fields + offset);
        }
    }

private:
    static constexpr int elementBytes = 16;

    static void prefetch(std::uintptr_t address) {
        __builtin_prefetch(reinterpret_cast<const void*>(address)); // NOLINT(performance-no-int-to-ptr)
    }

    struct Head {
        const void* next;
        std::uint32_t kinds;
        std::uint32_t length;
        std::uintptr_t elements;
        std::uintptr_t fields;
    } head_{};
};

} // namespace retake::script
