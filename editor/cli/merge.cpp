#include "editor/cli/subcommand.h"
#include "editor/core/file_merge.h"
#include "editor/core/git.h"
#include "editor/core/qt_types.h"
#include "runtime/storage/disk.h"

namespace retake::cli {
namespace {

int run(const Call& call) {
    const auto fileOf = [&](int operand) {
        return QFileInfo(call.operand(operand)).absoluteFilePath().toStdU16String();
    };
    const std::string path = fromQt(call.operand(3));
    const std::optional<MergedFile> merged =
        mergeFile(call.operand(3), {readFile(fileOf(0)), readFile(fileOf(1)), readFile(fileOf(2))});
    if (!merged) {
        return mergeLines(call.operand(0), call.operand(1), call.operand(2))
                   ? Done
                   : report({{path, 0,
                              "both sides changed the same lines; choose between the marked ones in a text "
                              "editor"}});
    }
    replaceFile(fileOf(1), merged->text);
    return merged->isClean ? Done
                           : report({{path, 0,
                                      "both sides changed the same places; open the level in Retake, choose "
                                      "mine or theirs, and save"}});
}

} // namespace

Subcommand mergeSubcommand() {
    return {"merge",
            {"BASE", "OURS", "THEIRS", "PATH"},
            "The merge driver that git calls: merges three versions of the file PATH into OURS.",
            {},
            run};
}

} // namespace retake::cli
