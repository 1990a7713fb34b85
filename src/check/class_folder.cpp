#include "check/class_folder.h"

#include "check/marks_csv.h"

#include <QDir>

namespace hanoi::check {

std::optional<std::vector<Mark>> markFolder(Checker& checker, const QDir& folder,
                                            const Corrections& corrections,
                                            const Progress& progress) {
    QStringList files = filesIn({folder.path()});
    files.removeIf(isMarksCsv);
    std::vector<Mark> marks;
    for (qsizetype at = 0; at < files.size(); ++at) {
        const QString name = folder.relativeFilePath(files[at]);
        const auto take = [&](Mark mark) {
            mark.file = name;
            mark.skipped = {};
            marks.push_back(std::move(mark));
        };
        const auto within = [&](double done) {
            return progress((static_cast<double>(at) + done) / static_cast<double>(files.size()));
        };
        if (!markFiles(checker, {files[at]}, take, corrections.value(name), within))
            return std::nullopt;
    }
    return marks;
}

Phrase saveCsvOfClass(const QString& path, const QDir& folder, const std::vector<Mark>& marks,
                      Language language) {
    const QString name = folder.relativeFilePath(path);
    if (std::ranges::find(marks, name, &Mark::file) != marks.end())
        return Phrase::tr("%1 was handed in by a student, so choose another name.").with(name);
    return saveCsv(path, marks, language);
}

} // namespace hanoi::check
