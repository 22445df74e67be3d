#include "editor/core/asset_edits.h"
#include "editor/core/edits.h"
#include "editor/core/folder_watcher.h"
#include "editor/core/saving.h"
#include "editor/core/workspace.h"
#include "runtime/storage/asset_text.h"
#include "tests/editor/core/project_folder.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

/// Shares nothing with the project, so it shows whether that has changed since.
std::string textOf(const Project& project) {
    std::string text = writeSettings(project.settings).bytes;
    for (const Ptr<AssetSlot>& slot : project.everySlot()) {
        for (const FileContent& file : filesOf(slot->key(), *slot->asset())) {
            text.append(file.path).append(file.bytes);
        }
    }
    return text;
}

Edit titled(const char* title) {
    return [title](Project project) {
        project.settings = project.settings.with("title", title);
        return project;
    };
}

Edit withGravity(const char* level, int gravity) {
    return [=](const Project& project) {
        return withField(project, {AssetKind::Level, level}, {"gravity"}, gravity);
    };
}

/// Edits of every sort, some of which are refused.
class RandomEditor {
public:
    explicit RandomEditor(std::uint64_t seed) : random_(seed) {}

    Project operator()(const Project& project) {
        const AssetKey key = pick(project.everySlot())->key();
        switch (number(0, 9)) {
        case 0:
            return withAssetRenamed(project, key, nameLike(key));
        case 1:
            return withAssetDuplicated(project, key, nameLike(key));
        case 2:
            return key.kind == AssetKind::Take ? project : withAssetDeleted(project, key);
        case 3:
            return withField(project, {AssetKind::Level, pick(project.names(AssetKind::Level))}, {"size"},
                             Point{number(0, 70), number(1, 40)});
        case 4:
            return titled(pick(std::vector{"null", "a: b", " é\n#", ""}))(project);
        default:
            const std::string level = pick(project.names(AssetKind::Level));
            return withLayer(project, level, pick(require<Level>(project, level).layers)->id(),
                             [&](Layer& layer) { change(project, layer); });
        }
    }

    int number(int low, int high) { return random_.between(low, high); }

private:
    template <class T>
    T pick(const std::vector<T>& choices) {
        if (choices.empty()) {
            throw Failure("", 0, "nothing to pick");
        }
        return choices[number(0, int(choices.size()) - 1)];
    }

    std::string nameLike(const AssetKey& key) {
        const std::string extension =
            infoOf(key.kind).suffix.empty() ? key.name.substr(key.name.rfind('.')) : "";
        return (key.kind == AssetKind::Image ? "images/" : "") +
               pick<std::string>({"a", "it's", "deep/er/b", "stone", "hero", "cave", "007"}) + extension;
    }

    void change(const Project& project, Layer& layer) {
        const LayerKind kind = layer.props->kind;
        if (kind == LayerKind::Entities) {
            const Id id{std::uint64_t(number(1, 4)) << 54};
            const Entity entity{Props<EntityProps>()
                                    .with("id", id)
                                    .with("prefab", pick(project.names(AssetKind::Prefab)))
                                    .with("position", Vec2{random_.unit() * 900, -random_.unit()})};
            layer.entities = number(0, 3) == 0 ? layer.entities.without(id) : layer.entities.with(entity);
        } else if (kind == LayerKind::Rules) {
            layer.props = layer.props.with("opacity", random_.unit());
        } else {
            ChunkWriter cells(layer.cells);
            for (int count = number(1, 20); count > 0; --count) {
                const Cell cell =
                    kind == LayerKind::Values
                        ? Cell{std::uint32_t(number(0, 2))}
                        : Cell::ofTile(layer.useTileset(pick(project.names(AssetKind::Tileset))),
                                       {number(0, 1), 0}, Flips(number(0, 15)));
                cells.set({number(0, 70), number(0, 40)}, cell);
            }
            layer.cells = std::move(cells).finish();
        }
    }

    Random random_;
};

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void randomEditsUndoSaveAndNeverChangeAnOlderValue_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void randomEditsUndoSaveAndNeverChangeAnOlderValue() {
        QFETCH(int, seed);
        const ProjectFolder folder;
        const std::string start = textOf(Workspace(folder.path()).project());
        Workspace workspace(folder.path());
        RandomEditor editor(seed);
        std::vector<std::pair<Project, std::string>> older;
        for (int step = 0; step < 80; ++step) {
            const int choice = editor.number(0, 11);
            if (choice == 0) {
                workspace.undo();
            } else if (choice == 1) {
                workspace.redo();
            } else if (choice == 2) {
                workspace.save();
                const Workspace reopened(folder.path());
                QVERIFY(sameContent(reopened.project(), workspace.project()));
                QCOMPARE(textOf(reopened.project()), textOf(workspace.project()));
            } else {
                workspace.edit("Edit", std::ref(editor));
                older.emplace_back(workspace.project(), textOf(workspace.project()));
            }
        }
        QVERIFY(textOf(workspace.project()) != start);
        while (!workspace.undoLabel().isEmpty()) {
            workspace.undo();
        }
        QCOMPARE(textOf(workspace.project()), start);
        workspace.save();
        QCOMPARE(textOf(Workspace(folder.path()).project()), start);
        for (const auto& [project, text] : older) {
            QCOMPARE(textOf(project), text);
        }
    }

    void savingWritesOnlyWhatChanged() {
        const ProjectFolder folder;
        auto expected = folder.contents();
        Workspace workspace(folder.path());
        workspace.edit("Gravity", withGravity("hall", 5));
        workspace.save();
        QVERIFY(!workspace.isModified());
        expected["levels/hall.level.yaml"] += "gravity: 5\nlayers: []\n";
        expected["levels/hall.tiles"] = "end\n";
        QVERIFY(folder.contents() == expected);
    }

    void aFailedSaveSaysWhyWritesNothingAndStaysModified() {
        const ProjectFolder folder;
        Workspace workspace(folder.path());
        workspace.edit("Title", titled("Other"));
        workspace.edit("Gravity", withGravity("hall", 5));
        folder.block("levels/hall.level.yaml");
        const auto before = folder.contents();
        Diagnostic why;
        try {
            workspace.save();
        } catch (const Failure& failure) {
            why = failure.diagnostic;
        }
        QCOMPARE(why.file, "levels/hall.level.yaml");
        QVERIFY(why.message.starts_with("cannot be saved: "));
        QVERIFY(workspace.isModified());
        QVERIFY(folder.contents() == before);

        QVERIFY(QDir().rmdir(folder.path("levels/hall.level.yaml")));
        workspace.save();
        QVERIFY(sameContent(Workspace(folder.path()).project(), workspace.project()));
    }

    void settingsThatCannotBeReadGiveFileAndLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        QTest::newRow("newer") << "title: A\nformat: 2\n"
                               << "project.yaml:2: error: the project has format 2";
        QTest::newRow("malformed") << "format: 1\ntitle: a: b\n"
                                   << "project.yaml:2: error: ";
        QTest::newRow("empty") << ""
                               << "project.yaml:1: error: ";
    }

    void settingsThatCannotBeReadGiveFileAndLine() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const ProjectFolder folder;
        folder.write("project.yaml", fromQt(text));
        QString message;
        try {
            const Workspace workspace(folder.path());
            QVERIFY(workspace.project().find<Level>("cave") && !text.contains("format: 2"));
            message = toQt(workspace.settingsDamage().at(0).text());
        } catch (const NewerFormat& failure) {
            message = failure.what();
        }
        QCOMPARE(message.left(expected.size()), expected);
    }

    void aDamagedFileIsLeftAloneWhileOthersAreEdited() {
        const ProjectFolder folder;
        folder.write("levels/hall.level.yaml", "size: [4, 4]\nsize: [5, 5]\n");
        Workspace workspace(folder.path());
        Diagnostic why;
        connect(&workspace, &Workspace::refused, [&](const Diagnostic& problem) { why = problem; });
        QVERIFY(!workspace.edit("Gravity", withGravity("hall", 5)));
        QCOMPARE(why.file, "levels/hall.level.yaml");
        QCOMPARE(why.line, 2);
        QVERIFY(workspace.edit("Gravity", withGravity("cave", 5)));
        workspace.save();
        QCOMPARE(folder.read("levels/hall.level.yaml"), "size: [4, 4]\nsize: [5, 5]\n");
    }

    void aFileChangedOutsideIsTakenUpAndUnsavedEditsStay() {
        const ProjectFolder folder;
        Workspace workspace(folder.path());
        const FolderWatcher watcher(workspace);
        workspace.edit("Gravity", withGravity("cave", 5));
        QCOMPARE(workspace.project().find<Level>("hall")->props->size.x, 4);
        folder.write("levels/cave.level.yaml", "gravity: 7\n");
        folder.write("levels/hall.level.yaml", "size: [10, 4]\n");
        QTRY_COMPARE(workspace.project().find<Level>("hall")->props->size.x, 10);
        QCOMPARE(workspace.project().find<Level>("cave")->props->gravity, 5);
    }
};

RETAKE_TEST(WorkspaceTest)
#include "workspace_test.moc"
