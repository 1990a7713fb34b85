#include "models/check/check_jobs.h"

#include "check/marks_csv.h"

#include <QDir>

namespace hanoi {

using check::Choices;
using check::Mark;

void judgeAtDiagnosedSize(check::Report& report) {
    for (std::size_t run = 0; run < report.judgements.size(); ++run) {
        check::Judgement& judgement = report.judgements[run];
        const auto& diagnosis = judgement.diagnosis;
        Variant variant = judgement.problem.variant;
        if (!diagnosis || diagnosis->discs == variant.size)
            continue;
        variant.size = diagnosis->discs;
        const Problem problem = Problem::between(variant, diagnosis->from, diagnosis->to);
        if (auto again = check::Judge().judge(problem, report.reading->runs[run]))
            judgement = std::move(*again);
    }
}

std::optional<std::vector<Mark>> markFolder(check::Checker& checker, const QDir& folder,
                                            const QHash<QString, Choices>& corrections,
                                            const Progress& progress) {
    QStringList files = check::filesIn({folder.path()});
    files.removeIf(check::isMarksCsv);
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
        if (!check::markFiles(checker, {files[at]}, take, corrections.value(name), within))
            return std::nullopt;
    }
    return marks;
}

} // namespace hanoi
