#pragma once

#include "editor/tools/entities/figure.h"
#include "editor/tools/entities/handles.h"

// Lights, emitters, water and weather on the canvas.
namespace retake {

// effect_figure.cpp

/// A handle of one of an entity's effects.
struct EffectKnob {
    Vec2 at;
    /// The entity with the handle dragged to a place. It also says what that comes to.
    std::function<Props<EntityProps>(Vec2 place, QString& reading)> movedTo;
};

std::vector<EffectKnob> effectKnobs(const Project& project, const Figure& figure);
/// What a selected entity's effects reach.
void paintEffectMarks(const Overlay& overlay, const Project& project, const Figure& figure);
/// Stands for a point that is there to be a light or an emitter. False for any other entity.
bool paintEffectSign(const Overlay& overlay, const Figure& figure);

// effect_placing.cpp

/// Something that Add Effect offers.
struct EffectRecipe {
    QString id;
    QString name;
    QString icon;
    int section = 0;
    Record components;
    Vec2 size; ///< Of its box; zero for a point.
};

const std::vector<EffectRecipe>& effectRecipes();
/// Has the next click on the canvas place it. The first light also makes the level dark.
void beginEffect(LevelFocus& focus, const EffectRecipe& recipe);

} // namespace retake
