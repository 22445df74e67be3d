#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/world/area.h"
#include "runtime/world/effects/effects.h"
#include "runtime/world/health.h"
#include "runtime/world/saves.h"
#include "runtime/world/sound.h"
#include "runtime/world/sprite_effects.h"
#include "runtime/world/staging.h"

namespace retake {
namespace {

using Kind = PlainStep::Kind;

constexpr std::int64_t mostCellsAtOnce = 256 * 256;

/// Carries out one step of one sequence.
class Performer {
public:
    Performer(World& game, Sequence& sequence, const PlainStep& step)
        : game_(game), world_(game.state()), sequence_(sequence), step_(step) {}

    void perform(const Sequence::Step& queued) {
        if (const LiveEntity* self = world_.entities.find(sequence_.self)) {
            sequence_.selfAt = footOf(*self);
        }
        switch (step_.kind) {
        case Kind::Set:
        case Kind::Add:
        case Kind::Toggle:
            return game_.setVariable(step_.variable, nextValue(world_.variables.all()[step_.variable]));
        case Kind::Spawn:
            return spawn();
        case Kind::SetTiles:
        case Kind::SetValues:
        case Kind::ClearTiles:
            return changeCells();
        case Kind::Say:
            return say(queued);
        case Kind::Sound:
            return game_.playSound(step_.sound, step_.volume);
        case Kind::Music:
            return step_.sound.empty() ? stopMusic(world_, step_.seconds)
                                       : playMusic(world_, step_.sound, step_.seconds);
        case Kind::Look:
        case Kind::LookBack:
            return look();
        case Kind::Shake:
            return shakeCamera(world_, step_.strength, step_.seconds);
        case Kind::FadeOut:
        case Kind::FadeIn:
        case Kind::WipeOut:
        case Kind::WipeIn:
        case Kind::Wait:
            return pause();
        case Kind::FlashScreen:
            return flashScreen(world_, step_.flash, step_.seconds);
        case Kind::Dim:
        case Kind::Highlight:
            return dim();
        case Kind::SetEffect:
            return changeEffect();
        case Kind::Reveal:
            spendOnTriggers(world_, revealMap(world_, placePosition(), step_.radius, 0) / 64);
            return;
        case Kind::LayerPalette:
        case Kind::LevelPalette:
            return recolor(step_.kind == Kind::LevelPalette ? Id{}
                                                            : world_.level->layer(step_.layer).layer->id());
        case Kind::StartCycle:
        case Kind::StopCycle:
        case Kind::CycleSpeed:
            return cycle();
        case Kind::Signal:
            return game_.signal(step_.signal, sequence_.self);
        case Kind::GoTo:
            goToEntrance(world_, step_.level, step_.entrance);
            sequence_.travels = true;
            return;
        case Kind::Checkpoint:
            for (const LiveEntity* player : world_.entities.players.list()) {
                game_.setRespawn(player->handle, placePosition());
            }
            return;
        case Kind::Save:
            return saveGame(world_);
        case Kind::Win:
            return game_.win(step_.text);
        case Kind::Lose:
            return loseGame(world_, step_.text);
        case Kind::Call:
            return call();
        default:
            for (LiveEntity* entity : membersOf(world_, step_, sequence_)) {
                actOn(*entity);
            }
        }
    }

private:
    Value nextValue(const Value& old) const {
        const auto number = [](double value) {
            return value == std::floor(value) && std::abs(value) < 0x1p53 ? Value(std::int64_t(value))
                                                                          : Value(value);
        };
        if (step_.kind == Kind::Set) {
            const std::string text = world_.variables.substituted(step_.value);
            const std::optional<double> parsed = old.as<std::string>() ? std::nullopt : parseNumber(text);
            if (parsed && old.as<bool>()) {
                return *parsed != 0;
            }
            return parsed                              ? number(*parsed)
                   : text == "true" || text == "false" ? Value(text == "true")
                                                       : Value(text);
        }
        if (step_.kind == Kind::Toggle && (old.as<bool>() || !old.isSet())) {
            return old != Value(true);
        }
        const std::optional<double> before = old.isSet() ? parseNumber(old.text()) : 0;
        if (!before) {
            throw Failure("", 0, phrase("the variable %1 is not a number", inQuotes(step_.variable)));
        }
        return number(step_.kind == Kind::Add ? *before + step_.amount : double(*before == 0));
    }

    /// What is remembered of it. Changes to anything else go to a scrap.
    KeptEntity& kept(const LiveEntity& entity) {
        const bool remembers = sequence_.armed->trigger->remembered && entity.home == world_.levelName;
        return remembers ? world_.staging->kept[entity.home].entities[entity.id] : scrap_;
    }

    const LiveEntity& require(Id id, const char* what) const {
        const LiveEntity* found = world_.entities.find(id);
        if (!found) {
            throw Failure("", 0,
                          id ? phrase("the step's %1 is gone", what)
                             : phrase("the step's %1 is not chosen", what));
        }
        return *found;
    }

    Vec2 placePosition() const {
        return step_.place ? footOf(require(step_.place, "place")) : sequence_.selfAt;
    }

    void actOn(LiveEntity& entity) {
        switch (step_.kind) {
        case Kind::Destroy:
        case Kind::Kill:
            step_.kind == Kind::Kill ? game_.kill(entity.handle) : game_.destroy(entity.handle);
            kept(entity).gone = entity.destroyed;
            return;
        case Kind::Hurt:
            return hurt(entity);
        case Kind::Show:
        case Kind::Hide:
            kept(entity).visible = entity.visible = step_.kind == Kind::Show;
            return;
        case Kind::SetField:
            return setField(entity);
        case Kind::Animate:
            game_.playClip(entity.handle, step_.clip);
            kept(entity).clip = step_.clip;
            if (step_.waits) {
                sequence_.ticks = std::max(sequence_.ticks, int(requireClip(entity, step_.clip).length()));
            }
            return;
        case Kind::Flash:
            return flashEntity(world_, entity, step_.flash, step_.seconds);
        case Kind::Burst:
            return burstParticles(world_, entity);
        case Kind::EntityPalette:
            swapPalette(game_, entity, step_.palette, step_.fade);
            kept(entity).fields.set("sprite.palette", step_.palette);
            sequence_.ticks = step_.waits ? ticksOf(step_.fade) : 0;
            return;
        case Kind::Teleport:
            world_.staging->paths.journeys.erase(entity.handle);
            moveEntity(world_, entity, placePosition(), Motion::Jump);
            kept(entity).position = entity.position;
            if (step_.place) {
                settleInDoors(world_, require(step_.place, "place").handle);
            }
            world_.followed = world_.followed == entity.handle ? Handle{} : world_.followed;
            return;
        default:
            return move(entity);
        }
    }

    void hurt(LiveEntity& entity) {
        const int amount = roundToInt(step_.amount);
        amount < 0 ? healEntity(world_, entity, -amount)
                   : hurtEntity(world_, entity, amount, world_.entities.find(sequence_.self));
    }

    void setField(const LiveEntity& entity) {
        const std::string text = world_.variables.substituted(step_.value);
        setNamedField(game_, entity.handle, step_.field, text);
        kept(entity).fields.set(step_.field, text);
    }

    void move(const LiveEntity& entity) {
        // From where it is bound, so that a door which is shut while it opens ends where it began.
        std::vector<Vec2> stops{destinationOf(world_, entity) + step_.offset};
        if (step_.kind == Kind::Follow) {
            stops = routeOf(require(step_.path, "path"));
            if (step_.backwards) {
                std::ranges::reverse(stops);
            }
        }
        startJourney(world_, entity, stops, step_.speed);
        kept(entity).position = stops.back();
        if (step_.waits) {
            sequence_.movers.push_back(entity.handle);
        }
    }

    void spawn() {
        std::vector<Vec2> places;
        for (const LiveEntity* entity : membersOf(world_, step_, sequence_)) {
            places.push_back(footOf(*entity));
        }
        if (places.empty() && (step_.who == Whom::This || step_.who == Whom::Other)) {
            places = {step_.who == Whom::This ? sequence_.selfAt : sequence_.otherAt};
        }
        for (const Vec2 place : places) {
            game_.spawn(step_.spawns, place + step_.offset, sequence_.self);
        }
    }

    /// Those whose middles are in the place, and the one at its own middle.
    std::vector<Point> cellsOf(const PlacedLayer& layer) const {
        const LiveEntity* place =
            step_.place ? &require(step_.place, "place") : world_.entities.find(sequence_.self);
        if (!place) {
            return {game_.cellAt(step_.layer, sequence_.selfAt - Vec2{0, 1})};
        }
        const Area area(*place);
        const Rect near = layer.grid.cellsIn(area.bounds().translated(-Vec2::of(layer.offset)).covering())
                              .intersected(layer.cells);
        if (std::int64_t(near.width) * near.height > mostCellsAtOnce) {
            throw Failure("", 0, phrase("a step changes at most %1 cells", mostCellsAtOnce));
        }
        std::vector<Point> cells;
        for (int y = near.y; y < near.bottom(); ++y) {
            for (int x = near.x; x < near.right(); ++x) {
                if (area.contains(layer.grid.cellCenter({x, y}) + Vec2::of(layer.offset))) {
                    cells.push_back({x, y});
                }
            }
        }
        return cells.empty() ? std::vector{game_.cellAt(step_.layer, area.bounds().center())} : cells;
    }

    void changeCells() {
        const PlacedLayer& layer = world_.level->layer(step_.layer);
        const bool clears = step_.kind == Kind::ClearTiles;
        const bool ofValues =
            clears ? layer.layer->props->kind == LayerKind::Values : step_.kind == Kind::SetValues;
        for (const Point cell : cellsOf(layer)) {
            if (ofValues) {
                game_.setCellValue(step_.layer, cell, clears ? 0 : step_.cell);
            } else {
                game_.setTile(step_.layer, cell,
                              clears ? std::nullopt : std::optional(TileAt{step_.tileset, step_.tile}));
            }
            const Digging& digging = world_.level->digging();
            if (const auto dug = digging.find({layer.layer->id(), cell});
                dug != digging.end() && sequence_.armed->trigger->remembered) {
                world_.staging->kept[world_.levelName].digging[dug->first] = dug->second;
            }
        }
    }

    void say(const Sequence::Step& queued) {
        const TriggerEvent& event = sequence_.armed->trigger->event;
        const bool began =
            event.kind == TriggerEvent::Kind::Interact || event.kind == TriggerEvent::Kind::Action;
        Speech speech{.speaker = step_.speaker, .text = step_.text, .action = began ? event.action : ""};
        for (std::size_t index = 0; queued.answers && index < queued.answers->size(); ++index) {
            speech.answers.push_back((*queued.answers)[index].text);
        }
        openDialogue(world_, std::move(speech));
        sequence_.speech = world_.staging->dialogue.opened;
        sequence_.question = queued;
    }

    void look() {
        const std::vector<LiveEntity*> members =
            step_.kind == Kind::Look ? membersOf(world_, step_, sequence_) : std::vector<LiveEntity*>();
        lookAt(world_, members.empty() ? Handle{} : members.front()->handle, step_.seconds);
        sequence_.ticks = step_.waits ? ticksOf(step_.seconds) : 0;
    }

    void pause() {
        if (step_.kind != Kind::Wait) {
            const bool out = step_.kind == Kind::FadeOut || step_.kind == Kind::WipeOut;
            const bool wipes = step_.kind == Kind::WipeOut || step_.kind == Kind::WipeIn;
            fadeTo(world_, out ? 1 : 0, out ? step_.color : world_.staging->fade.color, step_.seconds,
                   wipes ? step_.wipe : Wipe::Fade);
        }
        sequence_.ticks = ticksOf(step_.seconds);
    }

    void dim() {
        std::vector<Handle> spared;
        if (step_.kind == Kind::Highlight) {
            std::ranges::transform(membersOf(world_, step_, sequence_), std::back_inserter(spared),
                                   &LiveEntity::handle);
        }
        dimScreen(world_, step_.darkness / 100, step_.seconds, std::move(spared), step_.radius);
    }

    void changeEffect() {
        setEffect(world_, step_.effect, Unparsed{world_.variables.substituted(step_.value)}, step_.fade);
        if (sequence_.armed->trigger->remembered) {
            rememberEffect(world_, step_.effect);
        }
        sequence_.ticks = step_.waits ? ticksOf(step_.fade) : 0;
    }

    void recolor(Id layer) {
        swapPalette(world_, layer, step_.palette, step_.fade);
        if (sequence_.armed->trigger->remembered) {
            rememberSwap(world_, layer);
        }
        sequence_.ticks = step_.waits ? ticksOf(step_.fade) : 0;
    }

    void cycle() {
        controlCycle(world_, step_.palette, step_.range, step_.kind != Kind::StopCycle,
                     step_.kind == Kind::CycleSpeed ? std::optional(step_.rate) : std::nullopt);
        if (sequence_.armed->trigger->remembered) {
            rememberCycle(world_, step_.palette, step_.range);
        }
    }

    void call() {
        requireAsset(world_.project, {AssetKind::Script, step_.script});
        const auto ifThere = [&](Handle entity) { return world_.entities.find(entity) ? entity : Handle{}; };
        if (world_.host) {
            world_.host->call(step_.script, step_.function, ifThere(sequence_.self),
                              ifThere(sequence_.other));
        }
    }

    World& game_;
    WorldState& world_;
    Sequence& sequence_;
    const PlainStep& step_;
    KeptEntity scrap_;
};

} // namespace

void performStep(World& game, Sequence& sequence, const Sequence::Step& step) {
    Performer(game, sequence, *step.step).perform(step);
}

} // namespace retake
