#pragma once

#include "runtime/content/binding.h"

#include <atomic>
#include <mutex>

namespace retake {

struct Asset {
    Asset() = default;
    Asset(const Asset&) = default;
    Asset(Asset&&) = default;
    Asset& operator=(const Asset&) = default;
    Asset& operator=(Asset&&) = default;
    virtual ~Asset() = default;

    /// Its fields, for kinds that have a schema.
    virtual const Record* record() const { return nullptr; }
};

/// An asset that is nothing but its fields.
template <AssetKind Kind, Bound T>
struct RecordAsset : Asset {
    static constexpr AssetKind kind = Kind;

    RecordAsset() = default;
    explicit RecordAsset(Props<T> fields) : props(std::move(fields)) {}
    const Record* record() const override { return &props.record(); }

    Props<T> props;
};

/// An asset that is kept as its file's bytes.
template <AssetKind Kind>
struct BytesAsset : Asset {
    static constexpr AssetKind kind = Kind;

    explicit BytesAsset(std::string content) : bytes(std::move(content)) {}

    std::string bytes;
};

struct ScriptFields;

struct Script : BytesAsset<AssetKind::Script> {
    explicit Script(std::string source);

    Ptr<ScriptFields> declared; ///< Read from the text without running it. Null when it declares none.
};

using Sound = BytesAsset<AssetKind::Sound>;
using Font = BytesAsset<AssetKind::Font>;

/// A named asset that may be read from its file when first needed, on any thread.
class AssetSlot {
public:
    /// Adds what it finds wrong to the list, or throws a Failure if it cannot make the asset.
    using Loader = std::function<Ptr<Asset>(Diagnostics&)>;

    AssetSlot(AssetKey key, Ptr<Asset> asset);
    AssetSlot(AssetKey key, Loader loader);

    const AssetKey& key() const { return key_; }
    bool isLoaded() const { return loaded_; }
    /// Null when the file is damaged.
    const Ptr<Asset>& asset() const;
    /// What loading reported.
    const Diagnostics& problems() const;

private:
    AssetKey key_;
    mutable std::mutex mutex_;
    mutable std::atomic<bool> loaded_;
    mutable Loader loader_;
    mutable Ptr<Asset> asset_;
    mutable Diagnostics problems_;
};

} // namespace retake
