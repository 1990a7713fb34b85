#include "models/common/folder_browser.h"

#include "files/data_folder.h"

#include <QStandardPaths>
#include <QStorageInfo>

namespace hanoi {

FolderBrowser::FolderBrowser() {
    if (const QUrl carried = startFor({}); !carried.isEmpty())
        folder_.setPath(carried.toLocalFile());
    for (RowModel<Entry>* model : {&entries_, &places_})
        model->role("name", &Entry::name)
            .role("path", &Entry::path)
            .role("isFolder", &Entry::isFolder);
}

QUrl FolderBrowser::startFor(const QUrl& suggestion) const {
    return QUrl::fromLocalFile(suggestion.isEmpty()
                                   ? carriedFolder()
                                   : QFileInfo(suggestion.toLocalFile()).absolutePath());
}

QString FolderBrowser::begin(const QString& filter, const QUrl& suggestion) {
    constexpr std::size_t kMostPlaces = 5;
    patterns_ = filter.section(u'(', -1).remove(u')').split(u' ', Qt::SkipEmptyParts);
    QStringList paths{QDir::homePath(), carriedFolder()};
    for (const auto location : {QStandardPaths::DesktopLocation, QStandardPaths::DocumentsLocation})
        paths.append(QStandardPaths::writableLocation(location));
    for (const QStorageInfo& volume : QStorageInfo::mountedVolumes()) {
        if (volume.rootPath().contains("/media/"))
            paths.append(volume.rootPath());
    }
    paths.removeDuplicates();
    std::vector<Entry> places;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir() && places.size() < kMostPlaces)
            places.push_back({QDir(path).dirName(), path, true});
    }
    if (!places.empty() && places.front().path == QDir::homePath())
        places.front().name.clear(); // The dialog has its own word for home.
    places_.assign(std::move(places));
    enter(suggestion.isEmpty() ? "." : QFileInfo(suggestion.toLocalFile()).absolutePath());
    return suggestion.fileName();
}

void FolderBrowser::enter(const QString& path) {
    const QString before = folder();
    folder_.cd(path);
    std::vector<Entry> entries;
    for (const QFileInfo& entry :
         folder_.entryInfoList(patterns_, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                               QDir::DirsFirst | QDir::IgnoreCase | QDir::LocaleAware))
        entries.push_back({entry.fileName(), entry.absoluteFilePath(), entry.isDir()});
    entries_.assign(std::move(entries));
    if (folder() != before)
        emit folderChanged();
}

QUrl FolderBrowser::resolve(const QString& typed, bool saving) const {
    QString path = QDir::cleanPath(folder_.absoluteFilePath(typed.trimmed()));
    const QString suffix = patterns_.value(0).mid(1);
    if (saving && !QFileInfo(path).isDir() && !path.endsWith(suffix, Qt::CaseInsensitive))
        path += suffix;
    return QUrl::fromLocalFile(path);
}

FolderBrowser::Found FolderBrowser::find(const QUrl& place) const {
    const QFileInfo info(place.toLocalFile());
    return info.isDir() ? Folder : info.exists() ? File : Nothing;
}

} // namespace hanoi
