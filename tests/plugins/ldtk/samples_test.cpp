#include "editor/core/qt_types.h"
#include "runtime/tiling/rule_layers.h"
#include "tests/plugins/ldtk/ldtk_files.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <set>

namespace retake::test {
namespace {

/// The rule's uid, the tile's flips, and as far as chance has no say its pixel, its source and how many lie
/// below it.
using Placed = std::tuple<int, int, Point, Point, int>;

Point pointOf(const QJsonValue& pair) {
    return {pair[0].toInt(), pair[1].toInt()};
}

/// Compares, for each cell, what LDtk's rules placed from it with what Retake's do.
class RuleComparison {
public:
    RuleComparison(const Project& project, const Level& level, const Layer& layer, const QJsonValue& instance)
        : project_(project),
          level_(level),
          layer_(layer),
          cells_(level.placed(layer.id())->cells),
          side_(instance["__gridSize"].toInt()),
          rules_(*project.find<RuleSet>(layer.props->rules)->props) {
        for (const RuleGroup& group : rules_.groups) {
            for (const Rule& rule : group.rules) {
                byUid_.try_emplace(uidOf(rule), rule);
            }
        }
        const int columns = instance["__cWid"].toInt();
        for (const QJsonValue tile : instance["autoLayerTiles"].toArray()) {
            const int origin = tile["d"][1].toInt();
            note(saved_[{origin % columns, origin / columns}], tile["d"][0].toInt(), tile["f"].toInt(),
                 pointOf(tile["px"]), pointOf(tile["src"]));
        }
    }

    /// Adds the cells that no rule with a chance reaches, and returns those of them that differ.
    QStringList differences(int& compared) {
        const Sheet sheet = project_.find<Tileset>(rules_.tileset)->props->sheet();
        std::map<Point, std::multiset<Placed>> made;
        forEachPlacement(project_, [&](Point cell, const RulePlacement& each, const Rule& rule) {
            const Flips flips = each.tile.cell.flips();
            note(made[each.origin], uidOf(rule),
                 (flips & flip::horizontal ? 1 : 0) | (flips & flip::vertical ? 2 : 0),
                 cell * side_ + Point{each.tile.offsetX, each.tile.offsetY},
                 sheet.rectOf(each.tile.cell.tile()).topLeft());
        });

        RuleSetProps certain = rules_;
        for (RuleGroup& group : certain.groups) {
            for (Rule& rule : group.rules) {
                rule.chance = rule.chance > 0 ? 1 : 0;
            }
        }
        std::set<Point> lucky;
        forEachPlacement(project_.with(layer_.props->rules, RuleSet(Props<RuleSetProps>::of(certain))),
                         [&](Point, const RulePlacement& each, const Rule& rule) {
                             if (rule.chance < 1) {
                                 lucky.insert(each.origin);
                             }
                         });

        QStringList found;
        for (int index = 0; index < cells_.width * cells_.height; ++index) {
            if (const Point cell{index % cells_.width, index / cells_.width}; !lucky.contains(cell)) {
                ++compared;
                if (made[cell] != saved_[cell]) {
                    found << QString("%1 %2,%3: %4 for %5")
                                 .arg(toQt(layer_.props->name))
                                 .arg(cell.x)
                                 .arg(cell.y)
                                 .arg(textOf(made[cell]), textOf(saved_[cell]));
                }
            }
        }
        return found;
    }

private:
    static int uidOf(const Rule& rule) { return std::stoi(rule.name.substr(5)); }

    static QString textOf(const std::multiset<Placed>& tiles) {
        QString text;
        for (const auto& [uid, flips, pixel, source, below] : tiles) {
            text += QString::asprintf("[rule %d flips %d at %d,%d]", uid, flips, pixel.x, pixel.y);
        }
        return text;
    }

    void note(std::multiset<Placed>& tiles, int uid, int flips, Point pixel, Point source) {
        const Rule& rule = byUid_.at(uid);
        if (rule.tiles.size() > 1 || rule.scatter != Point{}) {
            if (const Placed any{uid, flips, {-1000, -1000}, {}, 0}; !tiles.contains(any)) {
                tiles.insert(any);
            }
        } else if (cells_.contains(
                       {floorDiv(pixel.x + side_ - 1, side_), floorDiv(pixel.y + side_ - 1, side_)})) {
            const auto below =
                std::ranges::count(tiles, pixel, [](const Placed& tile) { return std::get<2>(tile); });
            tiles.emplace(uid, flips, pixel, source, int(below));
        }
    }

    void forEachPlacement(const Project& project,
                          const std::function<void(Point, const RulePlacement&, const Rule&)>& visit) {
        for (int index = 0; index < cells_.width * cells_.height; ++index) {
            const Point cell{index % cells_.width, index / cells_.width};
            for (const RulePlacement& each : explain(project, level_, layer_.id(), cell, cache_)) {
                visit(cell, each, rules_.groups[each.group].rules[each.rule]);
            }
        }
    }

    const Project& project_;
    const Level& level_;
    const Layer& layer_;
    Rect cells_;
    int side_;
    const RuleSetProps& rules_;
    std::map<int, Rule> byUid_;
    std::map<Point, std::multiset<Placed>> saved_;
    RuleCache cache_;
};

} // namespace

/// LDtk's own sample projects.
class LdtkSamplesTest : public QObject {
    Q_OBJECT

    static std::vector<QJsonObject> levelsOf(const LdtkFiles& files) {
        std::vector<QJsonObject> levels;
        for (const QJsonValue level : files.at("levels").toArray()) {
            const QString file =
                QFileInfo(toQt(files.path)).dir().filePath(level["externalRelPath"].toString());
            levels.push_back(
                level["layerInstances"].isArray()
                    ? level.toObject()
                    : QJsonDocument::fromJson(QByteArray::fromStdString(files.read(fromQt(file)))).object());
        }
        return levels;
    }

private slots:
    void initTestCase_data() {
        const QDir folder(qEnvironmentVariable("RETAKE_TEST_DATA", RETAKE_SOURCE_DIR "/../shared/data") +
                          "/ldtk");
        QTest::addColumn<QString>("file");
        if (!folder.exists()) {
            QSKIP("LDtk's samples are not here; RETAKE_TEST_DATA names the folder that has them in ldtk/");
        }
        for (const QString& name : folder.entryList({"*.ldtk"})) {
            QTest::newRow(qPrintable(name)) << folder.absoluteFilePath(name);
        }
    }

    void everyLevelLooksAsItWasSaved() {
        QFETCH_GLOBAL(QString, file);
        const LdtkFiles files(file);
        RuleCache cache;
        const Project imported = updateRuleLayers(Project(), files.import().assets, cache);
        const QTemporaryDir folder;
        const Project reopened = savedAndReopened(imported, folder.path());
        QCOMPARE(problemsOf(reopened), "");
        for (const QJsonObject& level : levelsOf(files)) {
            QCOMPARE(files.difference(imported, level), "");
            QCOMPARE(files.difference(reopened, level), "");
        }
    }

    void rulesPlaceTheSameTilesWhereChanceHasNoSay() {
        QFETCH_GLOBAL(QString, file);
        const LdtkFiles files(file);
        const Project project = files.import().assets;
        int compared = 0;
        QStringList differences;
        for (const QJsonObject& source : levelsOf(files)) {
            const Level& level = *project.find<Level>(fromQt(source["identifier"].toString()));
            for (const QJsonValue instance : source["layerInstances"].toArray()) {
                if (!instance["autoLayerTiles"].toArray().isEmpty()) {
                    const QString name = instance["__identifier"].toString() +
                                         (instance["__type"] == "IntGrid" ? " tiles" : "");
                    differences << RuleComparison(project, level, layerNamed(level, fromQt(name)), instance)
                                       .differences(compared);
                }
            }
        }
        qInfo("%d of %d cells agree", compared - int(differences.size()), compared);
        QVERIFY2(differences.isEmpty(), qPrintable(differences.mid(0, 8).join('\n')));
    }
};

RETAKE_TEST(LdtkSamplesTest)

} // namespace retake::test

#include "samples_test.moc"
