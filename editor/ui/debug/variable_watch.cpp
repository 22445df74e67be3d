#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/debug/live_follower.h"
#include "editor/ui/debug/panels.h"
#include "editor/ui/debug/value_tree.h"
#include "runtime/base/text.h"

namespace retake {
namespace {

using Kind = DebugValue::Kind;

constexpr std::size_t mostRows = 500;

DebugValue rowOf(const World& world, const std::string& name, const Value& value, const std::string& outer,
                 const OpenedValues& opened) {
    DebugValue row{name, value.text(), Kind::Text, outer + '\n' + name, outer.empty() ? name : ""};
    if (value.as<bool>()) {
        row.kind = Kind::Boolean;
    } else if (const auto* point = value.as<Vec2>()) {
        row.kind = Kind::Other;
        row.text = numberText(point->x) + ", " + numberText(point->y);
    } else if (const auto* id = value.as<Id>()) {
        const Handle entity = *id ? world.findById(*id) : Handle();
        row.kind = Kind::Entity;
        row.text = entity ? liveLabel(world, entity) : fromQt(tr("none"));
    } else if (value.as<List>() || value.as<Record>()) {
        const std::size_t count = value.list().size() + value.record().size();
        row.kind = Kind::Table;
        row.text = fromQt(counted(qint64(count), "%n value", "%n values"));
        row.hasParts = count > 0;
    }
    const auto add = [&](const std::string& key, const Value& part) {
        if (opened.contains(row.path) && row.parts.size() < mostRows) {
            row.parts.push_back(rowOf(world, key, part, row.path, opened));
        }
    };
    for (int number = 0; const Value& element : value.list()) {
        add(std::to_string(++number), element);
    }
    for (const auto& [key, inner] : value.record()) {
        add(key, inner);
    }
    return row;
}

/// What was typed, as the kind of value that the variable holds now.
Value typedAs(const Value& old, const std::string& text) {
    if (old.as<bool>()) {
        return text == "true";
    }
    if (!old.as<std::int64_t>() && !old.as<double>()) {
        return text;
    }
    if (const auto whole = parseInteger(text); whole && !old.as<double>()) {
        return *whole;
    }
    if (const auto number = parseNumber(text)) {
        return *number;
    }
    throw Failure("", 0,
                  fromQt(tr("this variable holds a number, and %1 is none").arg(toQt(inQuotes(text)))));
}

} // namespace

QWidget* makeVariableWatch(Workbench& workbench) {
    LiveGame& live = LiveGame::of(workbench);
    auto* tree = new ValueTree(tr("Variable"));
    tree->setObjectName("variableWatch");
    const auto look = [tree, &live] {
        tree->setAdvice(
            live.isRunning()
                ? tr("The game has no variables yet.")
                : tr("Play (%1) to watch and change the game's variables.").arg(keyOf("play.start", "F5")));
        if (!live.isRunning()) {
            tree->display({}, 0);
        }
        live.ask(
            tree,
            [opened = tree->opened()](World& world) {
                std::vector<DebugValue> rows;
                for (const auto& [name, value] : world.variables()) {
                    if (rows.size() < mostRows) {
                        rows.push_back(rowOf(world, name, value, "", opened));
                    }
                }
                return std::pair(rows, world.tick());
            },
            [tree](const auto& found) { tree->display(found.first, found.second); });
    };
    new LiveFollower(tree, live, look);
    QObject::connect(tree, &ValueTree::unfolded, tree, look);
    QObject::connect(tree, &ValueTree::edited, tree, [&live](const QString& target, const QString& typed) {
        live.change([name = fromQt(target), text = fromQt(typed.trimmed())](World& world) {
            world.setVariable(name, typedAs(world.variables()[name], text));
        });
    });
    return tree;
}

} // namespace retake
