#pragma once

#include "runtime/content/binding.h"
#include "runtime/content/wipe.h"

// A trigger is rows of When, If and Do. Each row is of one kind, whose sentence says which fields it reads.
namespace retake {

enum class Whom { Player, This, Other, Entity, Tagged, Prefab, Linked, Anything };

/// The entities that a row is about.
struct Party {
    Whom who = Whom::Player;
    Id entity;
    std::string tag;
    std::string prefab;
    std::string link; ///< A field of the trigger's own entity, which refers to another.
};

struct TriggerEvent : Party {
    enum class Kind {
        Enter,
        Leave,
        Stay,
        Touch,
        Interact,
        Action,
        Timer,
        Variable,
        Signal,
        Destroyed,
        Death,
        Start,
        FrameEvent,
        ClipEnd
    };

    Kind kind = Kind::Enter;
    std::string action = "interact";
    std::string prompt;
    double seconds = 2;
    double delay = 0;
    std::string variable;
    std::string signal;
    std::string frameEvent;
    std::string clip; ///< Empty for any.

    static const Binding<TriggerEvent>& schema();
};

enum class Comparison { Equal, Different, Less, AtMost, More, AtLeast };

struct TriggerTest : Party {
    enum class Kind { Variable, Tag, Count, Field, Inside, Held, Chance };
    enum class Join { And, Or };

    Kind kind = Kind::Variable;
    Join join = Join::And; ///< To the test before it. "And" binds tighter.
    bool negated = false;
    std::string variable;
    std::string field;
    Comparison is = Comparison::AtLeast;
    std::string value = "1";
    std::string has;
    int count = 1;
    std::string action;
    double percent = 50;

    static const Binding<TriggerTest>& schema();
};

/// A step that holds no others.
struct PlainStep : Party {
    enum class Kind {
        Set,
        Add,
        Toggle,
        Spawn,
        Destroy,
        Kill,
        Hurt,
        Show,
        Hide,
        SetField,
        Animate,
        Flash,
        Follow,
        Move,
        Teleport,
        SetTiles,
        SetValues,
        ClearTiles,
        Say,
        Sound,
        Music,
        Look,
        LookBack,
        Shake,
        FadeOut,
        FadeIn,
        WipeOut,
        WipeIn,
        FlashScreen,
        Dim,
        Highlight,
        SetEffect,
        Burst,
        Reveal,
        EntityPalette,
        LayerPalette,
        LevelPalette,
        StartCycle,
        StopCycle,
        CycleSpeed,
        Wait,
        Signal,
        GoTo,
        Checkpoint,
        Save,
        Win,
        Lose,
        Call
    };

    PlainStep() : Party{Whom::This} {}

    Kind kind = Kind::Wait;
    std::string variable;
    std::string value = "1";
    double amount = 1;
    std::string spawns;
    Vec2 offset;
    std::string field;
    std::string clip;
    Id path;
    Id place; ///< None for the trigger's own entity.
    double speed = 60;
    bool backwards = false;
    bool waits = false;
    std::string layer;
    std::string tileset;
    Point tile;
    int cell = 1;
    std::string speaker;
    std::string text;
    std::string sound;
    double volume = 1;
    double seconds = 0.5;
    double strength = 3;
    Color color{0xff000000};
    std::string signal;
    std::string level;
    std::string entrance;
    std::string script;
    std::string function;
    Color flash = Color::white();
    std::string palette;
    double fade = 0;
    std::string range;
    double rate = 8;
    Wipe wipe = Wipe::Iris;
    double darkness = 60;
    std::string effect = "weather.rain";
    double radius = 48;

    static const Binding<PlainStep>& schema();
};

struct Answer {
    std::string text;
    std::vector<PlainStep> steps;

    static const Binding<Answer>& schema();
};

struct TriggerStep : PlainStep {
    std::vector<Answer> answers; ///< Of what is said.

    static const Binding<TriggerStep>& schema();
};

struct Trigger {
    enum class Runs { Always, Once, Cooldown };

    std::string name;
    bool enabled = true;
    TriggerEvent event;
    std::vector<TriggerTest> tests;
    std::vector<TriggerStep> steps;
    std::vector<TriggerStep> otherwise;
    Runs runs = Runs::Always;
    double cooldown = 1;
    bool remembered = false;

    static const Binding<Trigger>& schema();
};

struct TriggersComponent {
    bool active = true;
    std::vector<Ptr<Trigger>> list; ///< Null where a file has something else.

    static const Binding<TriggersComponent>& schema();
};

/// One kind of row. A row's schema has the field that chooses the kind first.
struct RowKind {
    const char* key;
    const char* group; ///< For menus.
    const char* label;
    const char* sentence; ///< With {key} for each field that it reads.
};

/// In the order of the enumerators of `row`'s kind.
const std::vector<RowKind>& kindsOf(const Schema& row);
/// Unset fields count as their defaults.
const RowKind& kindOf(const Schema& row, const Record& record);
/// Whether the row reads the field, given its kind and whom it is about.
bool rowReads(const Schema& row, const Record& record, const Field& field);

/// A piece of a sentence: words, or a field.
struct SentencePart {
    std::string words;
    const Field* field = nullptr;
};

std::vector<SentencePart> sentenceOf(const Schema& row, const Record& record);

} // namespace retake
