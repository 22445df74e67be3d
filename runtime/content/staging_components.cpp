#include "runtime/content/staging_components.h"

namespace retake {

const Binding<PathFollowerComponent>& PathFollowerComponent::schema() {
    using T = PathFollowerComponent;
    static const auto binding =
        Binding<T>("path_follower")
            .add("path", &T::path, "A path or polygon to go along, or anything else to go straight to.")
            .add("offset", &T::offset, "Without a path, it goes this far from where it was placed.",
                 {.unit = "px"})
            .add("speed", &T::speed, "How fast it goes, through everything.",
                 {.unit = "px/s", .min = 0, .max = 7200})
            .add("route", &T::route, "What it does at the end.", {.choices = {"to_and_fro", "loop", "once"}})
            .add("pause", &T::pause, "How long it rests at each end.", {.unit = "s", .min = 0, .max = 3600})
            .add("eases", &T::eases, "Starts and stops gently, at the same average speed.")
            .add("faces", &T::faces, "Its sprite faces the way that it goes.")
            .add("active", &T::active, "It stays where it has got to while this is off.");
    return binding;
}

const Binding<CameraZoneComponent>& CameraZoneComponent::schema() {
    using T = CameraZoneComponent;
    static const auto binding =
        Binding<T>("camera_zone")
            .add("seconds", &T::seconds, "How long the view takes to slide in or out. 0 cuts.",
                 {.unit = "s", .min = 0, .max = 10})
            .add("priority", &T::priority, "Where zones overlap, the highest wins.",
                 {.min = -100, .max = 100})
            .add("active", &T::active, "It holds nothing while this is off.");
    return binding;
}

const Binding<EntranceComponent>& EntranceComponent::schema() {
    using T = EntranceComponent;
    static const auto binding =
        Binding<T>("entrance")
            .add("name", &T::name, "What triggers and scripts call it.", {.word = true})
            .add("faces_left", &T::facesLeft, "The player arrives looking left.");
    return binding;
}

std::vector<Entrance> entrancesOf(const Project& project, const Level& level) {
    std::vector<Entrance> found;
    for (const Ptr<Layer>& layer : level.layers) {
        for (const Entity* entity : layer->entities.all()) {
            const Ptr<Components> has =
                resolveComponents(project.get<Prefab>(entity->props->prefab), *entity->props);
            if (has->entrance) {
                found.push_back({entity->id(), has->entrance->name});
            }
        }
    }
    return found;
}

} // namespace retake
