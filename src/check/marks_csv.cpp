#include "check/marks_csv.h"

#include "check/feedback.h"
#include "files/whole_file.h"
#include "text/numbers.h"

#include <QFile>
#include <QRegularExpression>

namespace hanoi::check {
namespace {

QString cell(QString text) {
    const QString start = halfWidth(text.trimmed().left(1));
    if (!start.isEmpty() && QStringView(u"=+-@").contains(start))
        text.prepend(u'\'');
    static const QRegularExpression special("[\",;\r\n\t]");
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QByteArray row(const std::vector<Phrase>& cells, Language language) {
    QStringList texts;
    for (const Phrase& phrase : cells)
        texts.append(cell(phrase.title(language)));
    return texts.join(u',').toUtf8() + "\r\n";
}

std::vector<Phrase> cellsOf(const Mark& mark) {
    const auto& result = mark.judgement;
    const auto fault = result ? result->fault : std::nullopt;
    const auto number = [](std::size_t value) { return Phrase(QString::number(value)); };
    const Phrase none;
    QStringList parts;
    if (result && result->diagnosis) {
        for (const ProgramPart part : result->diagnosis->parts())
            parts.append(QString::fromUtf8(idOf(part)));
    }
    return {mark.file,
            mark.run,
            result ? result->problem.variant.size : none,
            Phrase(idOf(mark.verdict()), nameOf(mark.verdict()).brief(Language::Chinese)),
            result ? number(result->moves) : none,
            result ? decimal(result->minimum.moves) : none,
            fault ? number(fault->move) : none,
            fault ? fault->listed.line : none,
            fault ? reasonOf(*fault) : none,
            result && result->detour ? number(result->detour->move) : none,
            parts.join(u' '),
            mark.feedback};
}

} // namespace

QByteArray csvOf(const std::vector<Mark>& marks, Language language) {
    QByteArray csv = "\xef\xbb\xbf";
    csv += row({Phrase::tr("file", "column"), Phrase::tr("run", "column"),
                Phrase::tr("n", "column"), Phrase::tr("verdict", "column"),
                Phrase::tr("moves", "column"), Phrase::tr("minimum", "column"),
                Phrase::tr("fault move", "column"), Phrase::tr("fault line", "column"),
                Phrase::tr("reason", "column"), Phrase::tr("first detour", "column"),
                Phrase::tr("diagnosis", "column"), Phrase::tr("feedback", "column")},
               language);
    for (const Mark& mark : marks)
        csv += row(cellsOf(mark), language);
    return csv;
}

Phrase saveCsv(const QString& path, const std::vector<Mark>& marks, Language language) {
    return writeWhole(path, csvOf(marks, language));
}

bool isMarksCsv(const QString& path) {
    QFile file(path);
    if (!path.endsWith(".csv", Qt::CaseInsensitive) || !file.open(QIODevice::ReadOnly))
        return false;
    return std::ranges::any_of(std::array{Language::English, Language::Chinese, Language::Both,
                                          Language::BothEnglishFirst},
                               [&](Language language) {
                                   const QByteArray heading = csvOf({}, language);
                                   return file.peek(heading.size()) == heading;
                               });
}

} // namespace hanoi::check
