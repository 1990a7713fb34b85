#include "check/marks.h"

#include "check/feedback.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace hanoi::check {
namespace {

// QCollator's numeric mode does nothing in the C locale.
QString sortKey(const QString& name) {
    static const QRegularExpression digits("\\d+");
    constexpr int kWidth = 24;
    QString key;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : digits.globalMatch(name)) {
        key += name.mid(done, match.capturedStart() - done) +
               match.captured().rightJustified(kWidth, u'0');
        done = match.capturedEnd();
    }
    return (key + name.mid(done)).toCaseFolded();
}

bool isLitter(const QString& name) {
    return name.startsWith(u"~$") || name.startsWith(u'.') || name == "__MACOSX" ||
           name == "Thumbs.db" || name == "desktop.ini";
}

void addFolder(const QDir& folder, QSet<QString>& visited, QStringList& files) {
    if (visited.contains(folder.canonicalPath()))
        return;
    visited.insert(folder.canonicalPath());
    // Listed as it is, a folder that cannot be opened gets a row that says so.
    if (!folder.isReadable())
        files.append(folder.path());
    std::multimap<QString, QFileInfo> entries;
    for (const QFileInfo& entry :
         folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
        if (!isLitter(entry.fileName()))
            entries.emplace(sortKey(entry.fileName()), entry);
    }
    for (const auto& [key, entry] : entries) {
        if (entry.isDir())
            addFolder(entry.filePath(), visited, files);
        else
            files.append(entry.filePath());
    }
}

// Equal for the same mistake, whatever the wording of the list or the lines that it is on.
QString mistakeKey(const Judgement& result) {
    if (result.diagnosis)
        return explain(*result.diagnosis).brief(Language::English);
    const auto moveKey = [&](std::size_t number, Move move) {
        return QString::number(number) + QString::fromStdString(result.problem.rules->format(move));
    };
    QString key = QString::fromUtf8(result.problem.puzzle().id) + idOf(result.verdict) +
                  QString::number(result.problem.variant.size) + ' ';
    if (result.fault && result.fault->refusal)
        return key + reasonOf(*result.fault) +
               moveKey(result.fault->move, result.fault->refusal->move);
    if (result.fault)
        return key + QString::number(result.fault->move);
    key += QString::fromStdString(result.problem.rules->format(result.end)) + ' ';
    return key + (result.detour ? moveKey(result.detour->move, result.detour->made)
                                : QString::number(result.moves));
}

} // namespace

std::optional<std::size_t> Mark::firstMistake() const {
    if (judgement && judgement->fault)
        return judgement->fault->move;
    return judgement && judgement->detour ? std::optional(judgement->detour->move) : std::nullopt;
}

std::vector<Mark> marksOf(const QString& file, const Report& report) {
    const Phrase reading = readingOf(report);
    if (report.judgements.empty())
        return {{file, 1, 1, std::nullopt, report.whyUnreadable, report.whyUnreadable,
                 skippedLines(report, 0)}};
    std::vector<Mark> marks;
    const int runs = static_cast<int>(report.judgements.size());
    marks.reserve(runs);
    for (int run = 0; run < runs; ++run) {
        const Judgement& judgement = report.judgements[run];
        marks.push_back({file, run + 1, runs, judgement,
                         feedback(report, run).then(reasonOfFirstDetour(judgement)), reading,
                         skippedLines(report, run)});
    }
    return marks;
}

QStringList filesIn(const QStringList& paths) {
    QStringList files;
    QSet<QString> visited;
    for (const QString& path : paths) {
        if (path != "-" && QFileInfo(path).isDir())
            addFolder(path, visited, files);
        else
            files.append(path);
    }
    return files;
}

bool markFiles(Checker& checker, const QStringList& files, const std::function<void(Mark)>& take,
               const Choices& choices, const Progress& progress) {
    double shown = 0;
    for (qsizetype at = 0; at < files.size(); ++at) {
        const Progress within = [&](double done) {
            shown = std::max(shown,
                             (static_cast<double>(at) + done) / static_cast<double>(files.size()));
            return !progress || progress(shown);
        };
        std::optional<Report> report;
        try {
            report = checker.checkFile(files[at], choices, within);
        } catch (const std::bad_alloc&) {
            report.emplace().whyUnreadable =
                Phrase::tr("There is not enough memory to read this file.");
        }
        if (!report)
            return false;
        for (Mark& mark : marksOf(files[at], *report))
            take(std::move(mark));
        if (!within(1))
            return false;
    }
    return true;
}

std::vector<MistakeGroup> groupMistakes(const std::vector<Mark>& marks) {
    std::vector<MistakeGroup> groups;
    std::map<QString, std::size_t> byKey;
    for (std::size_t at = 0; at < marks.size(); ++at) {
        const auto& result = marks[at].judgement;
        if (!result || result->verdict == Verdict::Optimal)
            continue;
        const auto [entry, isNew] = byKey.try_emplace(mistakeKey(*result), groups.size());
        if (isNew)
            groups.push_back(
                {result->diagnosis ? explain(*result->diagnosis) : feedback(*result), {}});
        groups[entry->second].marks.push_back(at);
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [](const MistakeGroup& group) { return group.marks.size(); });
    return groups;
}

} // namespace hanoi::check
