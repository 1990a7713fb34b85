#include "files/file_names.h"

#include "files/encoding.h"
#include "text/outside_text.h"

#include <QDir>
#include <QRegularExpression>

namespace hanoi {
namespace {

QStringList matchesOf(const QString& pattern) {
    static const QRegularExpression wildPart("[^/]*[*?][^/]*");
    if (QFileInfo::exists(pattern))
        return {pattern};
    const QRegularExpressionMatch part = wildPart.match(pattern);
    if (!part.hasMatch())
        return {};
    const QString before = pattern.left(part.capturedStart());
    const QString after = pattern.mid(part.capturedEnd());
    // To Windows a bracket is only a bracket.
    const QString filter = part.captured().replace(u'[', "[[]");
    QStringList matches;
    for (const QString& name :
         QDir(before).entryList({filter}, QDir::AllEntries | QDir::NoDotAndDotDot))
        matches += matchesOf(before + name + after);
    return matches;
}

} // namespace

std::filesystem::path systemPath(const QString& path) {
#ifdef Q_OS_WIN
    return path.toStdWString();
#else
    return bytesOfName(path).toStdString();
#endif
}

QString nameOfPath(const std::filesystem::path& path) {
#ifdef Q_OS_WIN
    return QString::fromStdWString(path.generic_wstring());
#else
    return nameFromBytes(QByteArray::fromStdString(path.native()));
#endif
}

bool qtCanOpen(const QString& path) {
    return path.isValidUtf16();
}

QString pathInside(const QString& folder, const QString& name) {
    return folder.endsWith(u'/') ? folder + name : folder + u'/' + name;
}

bool isSameFile(const QString& one, const QString& other) {
    std::error_code error;
    return std::filesystem::equivalent(systemPath(one), systemPath(other), error);
}

QStringList withWildcardsExpanded(const QStringList& paths) {
    QStringList expanded;
    for (const QString& typed : paths) {
        const QString path = QDir::fromNativeSeparators(typed);
        const QStringList matches = matchesOf(path);
        expanded += matches.isEmpty() ? QStringList{path} : matches;
    }
    return expanded;
}

QString readableName(const QString& path) {
    QStringList parts = path.split(u'/');
    for (QString& part : parts) {
        if (qtCanOpen(part))
            continue;
        const auto utf8 = toUtf8(bytesOfName(part));
        part = utf8 ? QString::fromUtf8(*utf8) : printable(part);
    }
    return parts.join(u'/');
}

QString shownName(const QString& path) {
    return printable(readableName(path));
}

} // namespace hanoi
