#include "program/source.h"

#include "files/encoding.h"
#include "files/whole_file.h"
#include "text/numbers.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hanoi::program {

QString nameOf(Dialect dialect) {
    return std::array{"Python", "C", "C++"}.at(qToUnderlying(dialect));
}

QString suffixOf(Dialect dialect) {
    return std::array{"py", "c", "cpp"}.at(qToUnderlying(dialect));
}

std::optional<Dialect> dialectOfFile(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "py" || suffix == "pyw")
        return Dialect::Python;
    if (suffix == "c")
        return Dialect::C;
    if (QStringList{"cpp", "cc", "cxx", "c++"}.contains(suffix))
        return Dialect::Cpp;
    return std::nullopt;
}

Dialect dialectOfText(const QString& text) {
    static const QRegularExpression ofC(R"(^\s*#\s*include\b|^\s*(int|void)\s+\w+\s*\()",
                                        QRegularExpression::MultilineOption);
    static const QRegularExpression ofCpp(
        R"(#\s*include\s*<(\w+|bits/.*)>|::|\b(cout|cin|namespace|class|template)\b|\w\s*&\s*\w+\s*[,)])");
    if (!text.contains(ofC))
        return Dialect::Python;
    const bool lacksBool = text.contains("bool ") && !text.contains("stdbool");
    return lacksBool || text.contains(ofCpp) ? Dialect::Cpp : Dialect::C;
}

Phrase sourceTooLong() {
    return Phrase::tr("A program may have at most %1 characters.").with(Count(kMostSourceLetters));
}

Result<Source, Phrase> readSource(const QString& path) {
    static const QRegularExpression lineEnd(R"(\r{0,2}\n|[\r\x{2028}\x{2029}])");
    const auto dialect = dialectOfFile(path);
    const QFileInfo file(path);
    if (!dialect)
        return Phrase::tr(
                   "%1 is not a Python, C or C++ file. Its name must end in .py, .c or .cpp.")
            .with(quoted(file.fileName()));
    const auto bytes = readWhole(path, 1);
    if (!bytes)
        return bytes.error();
    const auto utf8 = toUtf8(*bytes);
    if (!utf8 || utf8->contains('\0'))
        return Phrase::tr("This seems to be a binary file, not text in UTF-8, UTF-16 or GB18030.");
    // Code that is copied from a web page has spaces that do not break, which no compiler takes.
    const QString text = QString::fromUtf8(*utf8).replace(lineEnd, "\n").replace(QChar::Nbsp, u' ');
    if (text.size() > kMostSourceLetters)
        return sourceTooLong();
    return Source{text, *dialect, file.absolutePath()};
}

} // namespace hanoi::program
