#include "runtime/content/asset.h"

namespace retake {

AssetSlot::AssetSlot(AssetKey key, Ptr<Asset> asset)
    : key_(std::move(key)), loaded_(true), asset_(std::move(asset)) {}

AssetSlot::AssetSlot(AssetKey key, Loader loader)
    : key_(std::move(key)), loaded_(false), loader_(std::move(loader)) {}

const Ptr<Asset>& AssetSlot::asset() const {
    if (!loaded_) {
        const std::lock_guard lock(mutex_);
        if (!loaded_) {
            try {
                asset_ = loader_(problems_);
            } catch (const Failure& failure) {
                problems_.push_back(failure.diagnostic);
            }
            loader_ = nullptr;
            loaded_ = true;
        }
    }
    return asset_;
}

const Diagnostics& AssetSlot::problems() const {
    asset();
    return problems_;
}

} // namespace retake
