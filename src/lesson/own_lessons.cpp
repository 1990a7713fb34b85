#include "lesson/own_lessons.h"

#include "files/data_folder.h"
#include "lesson/editing/typed_text.h"
#include "lesson/loader.h"

#include <QCryptographicHash>
#include <QDir>

namespace hanoi::lesson {

bool isNamedAsLesson(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive) ||
           path.endsWith(kLessonSuffix, Qt::CaseInsensitive);
}

Synopsis synopsisOf(const QString& name) {
    const auto document = Document::loadWords(pathOfLesson(name));
    Synopsis synopsis{name, {}, builtInIds().contains(name) ? name : "play", {}};
    if (document) {
        synopsis.outline = compile(*document, Depth::Outline).lesson;
        synopsis.title =
            synopsis.outline ? synopsis.outline->title : wordsOf(document->content()["title"]);
    }
    if (synopsis.outline && !synopsis.outline->cover.isEmpty())
        synopsis.cover = synopsis.outline->cover;
    if (synopsis.title.isEmpty())
        synopsis.title = QFileInfo(name).completeBaseName();
    return synopsis;
}

OwnLessons::OwnLessons(const QString& folder, bool readOnly)
    : folder_(folder.isEmpty() ? folder : QDir(folder).absolutePath()), readOnly_(readOnly) {}

bool OwnLessons::holds(const QString& path) const {
    return QFileInfo(path).path() == (folder_.isEmpty() ? ":" : folder_);
}

bool OwnLessons::isEditedInPlace(const QString& name) const {
    const QFileInfo file(name);
    return holds(name) || (name.endsWith(kLessonSuffix, Qt::CaseInsensitive) && file.isWritable() &&
                           QFileInfo(file.path()).isWritable());
}

std::vector<Synopsis> OwnLessons::list(const QStringList& used) const {
    constexpr int kMostFromElsewhere = 6;
    if (folder_.isEmpty())
        return {};
    QStringList paths = used;
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({QString("*") + kLessonSuffix}, QDir::Files, QDir::Time))
        paths << file.absoluteFilePath();
    paths.removeDuplicates();
    std::vector<Synopsis> synopses;
    int fromElsewhere = 0;
    for (const QString& path : paths) {
        if (holds(path) || ++fromElsewhere <= kMostFromElsewhere)
            synopses.push_back(synopsisOf(path));
    }
    return synopses;
}

QString OwnLessons::pathOfCopy(const QString& stem, int number) const {
    // Nothing can be written among Qt's resources.
    return (folder_.isEmpty() ? ":" : folder_) + u'/' + stem + QString("-%1").arg(number) +
           kLessonSuffix;
}

QString OwnLessons::lockOf(const QString& path) const {
    const QByteArray hash = QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256);
    return folder_ + "/." + QString::fromLatin1(hash.toHex().left(16)) + ".lock";
}

Phrase OwnLessons::makeFolder() const {
    return hanoi::makeFolder(folder_);
}

QString OwnLessons::remove(const QString& path) const {
    const QDir removed(folder_ + "/removed");
    if (!isKept() || !hanoi::makeFolder(removed.path()).isEmpty())
        return {};
    QString name = QFileInfo(path).fileName();
    for (int number = 2; removed.exists(name); ++number)
        name = QFileInfo(path).completeBaseName() + QString(" (%1)").arg(number) + kLessonSuffix;
    return QFile::rename(path, removed.filePath(name)) ? removed.filePath(name) : QString();
}

} // namespace hanoi::lesson
