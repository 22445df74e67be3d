#include "runtime/render/recolorer.h"

#include "runtime/content/color_key.h"
#include "runtime/content/palette.h"
#include "runtime/render/recoloring.h"
#include "runtime/render/surface.h"

#include <numeric>

namespace retake {
namespace {

/// A base palette, as it has cycled by the tick of `round`.
struct Family {
    std::string name;
    const PaletteProps* base = nullptr;
    std::uint64_t round = 0;
    std::array<std::uint8_t, mostPaletteColors> shown{}; ///< The entry whose colour each entry shows.
    bool hasMoved = false;
};

/// An image that a palette lists.
struct Member {
    Family* family = nullptr;
    std::weak_ptr<const Image> compared;
    bool agrees = false; ///< Whether `compared` has just the palette's colours.
};

struct Share {
    const PaletteProps* palette;
    int weight;

    friend auto operator<=>(const Share&, const Share&) = default;
};

/// Another program may have saved the image with its entries in another order.
std::optional<std::size_t> entryFor(const std::vector<Color>& palette, std::size_t index, Color color) {
    const auto matches = [&](Color entry) { return isColorKey(color, entry); };
    if (index < palette.size() && matches(palette[index])) {
        return index;
    }
    const auto found = std::ranges::find_if(palette, matches);
    return found == palette.end() ? std::nullopt : std::optional<std::size_t>(found - palette.begin());
}

Color mixed(const std::vector<Share>& shares, const PaletteProps& base, std::size_t entry, int alpha) {
    std::array sums{PaletteShare::whole / 2, PaletteShare::whole / 2, PaletteShare::whole / 2};
    for (const auto& [palette, weight] : shares) {
        const Color color = (entry < palette->colors.size() ? *palette : base).colors[entry];
        sums[0] += color.red() * weight;
        sums[1] += color.green() * weight;
        sums[2] += color.blue() * weight;
    }
    return Color::of(sums[0] / PaletteShare::whole, sums[1] / PaletteShare::whole,
                     sums[2] / PaletteShare::whole, alpha);
}

Recoloring recoloringOf(const Art& art, const Family& family, const std::vector<Share>& shares) {
    const std::vector<Color>& own = art.image->palette();
    Recoloring made{std::vector<Pixel>(mostPaletteColors)};
    Hasher hasher;
    for (std::size_t index = 0; index < std::min(own.size(), made.entries.size()); ++index) {
        if (own[index].alpha() != 0 && !isColorKey(own[index], art.colorKey)) {
            const std::optional<std::size_t> entry = entryFor(family.base->colors, index, own[index]);
            made.entries[index] =
                premultiplied(entry && *entry < family.shown.size()
                                  ? mixed(shares, *family.base, family.shown[*entry], own[index].alpha())
                                  : own[index]);
        }
        hasher.add(made.entries[index]);
    }
    made.hash = hasher.value();
    return made;
}

} // namespace

class Recolorer::Work {
public:
    void begin(const Project& project, DrawList& into, std::int64_t tick, const PaletteEffects* effects) {
        project_ = &project;
        list = &into;
        tick_ = tick;
        effects_ = effects;
        ++round_;
        made_.clear();
        if (!palettes_.sharesAllWith(project.assetsOf(AssetKind::Palette))) {
            findFamilies();
        }
    }

    /// Null for its own colours.
    const Recoloring* colorsOf(const Art& art, const Swap* swap) {
        const auto listed = art.image->isIndexed() ? members_.find(art.imageName) : members_.end();
        if (listed == members_.end()) {
            return nullptr;
        }
        Member& member = listed->second;
        Family& family = *member.family;
        cycle(family);
        auto& [base, image, colorKey, shares] = key_;
        shares.clear();
        addShares(family, swap, PaletteShare::whole, shares);
        if (!family.hasMoved && shares.size() == 1 && shares.front().palette == family.base) {
            return nullptr;
        }
        if (member.compared.owner_before(art.image) || art.image.owner_before(member.compared)) {
            member.compared = art.image;
            member.agrees = art.image->palette() == family.base->colors;
        }
        base = family.base;
        image = member.agrees ? nullptr : art.image.get();
        colorKey = art.colorKey.argb;
        const auto [found, isNew] = made_.try_emplace(key_);
        if (isNew) {
            found->second = list->keep(recoloringOf(art, family, shares));
        }
        return found->second;
    }

    DrawList* list = nullptr;

private:
    using Key = std::tuple<const PaletteProps*, const Image*, std::uint32_t, std::vector<Share>>;

    void findFamilies() {
        palettes_ = project_->assetsOf(AssetKind::Palette);
        families_.clear();
        members_.clear();
        for (const std::string& name : project_->names(AssetKind::Palette)) {
            if (const auto* palette = project_->find<Palette>(name);
                palette && palette->props->base.empty()) {
                Family& family = families_[name] = {name, &*palette->props};
                for (const std::string& image : palette->props->images) {
                    members_.try_emplace(image, Member{&family});
                }
            }
        }
        members_.erase("");
    }

    CycleControl controlOf(const Family& family, const ColorRange& range) const {
        if (effects_ && !effects_->cycles.empty()) {
            if (const auto found = effects_->cycles.find({family.name, range.name});
                found != effects_->cycles.end()) {
                return found->second;
            }
        }
        return CycleControl::of(range);
    }

    void cycle(Family& family) const {
        if (family.round == round_) {
            return;
        }
        family.round = round_;
        family.hasMoved = false;
        std::iota(family.shown.begin(), family.shown.end(), 0);
        for (ColorRange range : family.base->ranges) {
            const CycleControl control = controlOf(family, range);
            const std::int64_t steps = control.stepsAt(tick_);
            range.last = std::min(range.last, int(family.base->colors.size()) - 1);
            range.cycle = range.cycle == CycleMode::Off ? CycleMode::Forward : range.cycle;
            for (int entry = range.first; (control.running || steps > 0) && entry <= range.last; ++entry) {
                family.shown[entry] = std::uint8_t(cycledEntry(range, entry, steps));
                family.hasMoved = family.hasMoved || family.shown[entry] != entry;
            }
        }
    }

    /// Null unless it is of that family.
    const PaletteProps* paletteIn(const Family& family, std::string_view name) const {
        const auto* palette = name.empty() ? nullptr : project_->find<Palette>(name);
        return palette && (palette->props->base == family.name || name == family.name) ? &*palette->props
                                                                                       : nullptr;
    }

    /// Hands `weight` out among the family's palettes, from the inside outwards.
    void addShares(const Family& family, const Swap* swap, int weight, std::vector<Share>& shares) const {
        for (; swap && weight > 0; swap = swap->outer) {
            if (swap->fade && !swap->fade->isOver(tick_)) {
                const int available = weight;
                for (const PaletteShare& share : swap->fade->sharesAt(tick_, swap->palette)) {
                    if (const PaletteProps* palette = paletteIn(family, share.palette)) {
                        shares.push_back({palette, available * share.weight / PaletteShare::whole});
                        weight -= shares.back().weight;
                    }
                }
            } else if (const PaletteProps* palette = paletteIn(family, swap->palette)) {
                shares.push_back({palette, weight});
                return;
            }
        }
        if (weight > 0) {
            shares.push_back({family.base, weight});
        }
    }

    const Project* project_ = nullptr;
    std::int64_t tick_ = 0;
    const PaletteEffects* effects_ = nullptr;
    std::uint64_t round_ = 0;

    Project::Slots palettes_; ///< What the next two point into.
    std::map<std::string, Family> families_;
    std::map<std::string, Member, std::less<>> members_; ///< By image.
    std::map<Key, const Recoloring*> made_;              ///< Only searched, so its order is harmless.
    Key key_;
};

Recolorer::Recolorer() : work_(std::make_unique<Work>()) {}
Recolorer::Recolorer(Recolorer&&) noexcept = default;
Recolorer& Recolorer::operator=(Recolorer&&) noexcept = default;
Recolorer::~Recolorer() = default;

void Recolorer::begin(const Project& project, DrawList& list, std::int64_t tick,
                      const PaletteEffects* effects) {
    work_->begin(project, list, tick, effects);
}

ArtIndex Recolorer::add(Art art, const Swap* swap, Color flash) {
    art.recoloring = work_->colorsOf(art, swap);
    if (flash.alpha() != 0) {
        Recoloring flashing = art.recoloring ? *art.recoloring : Recoloring();
        flashing.flash = flash;
        art.recoloring = work_->list->keep(std::move(flashing));
    }
    return work_->list->add(art);
}

} // namespace retake
