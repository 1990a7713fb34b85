#pragma once

#include "models/common/row_model.h"

#include <QDir>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

// The folders and the matching files in one folder, for the window's own file dialog.
class FolderBrowser : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString folder READ folder NOTIFY folderChanged)
    Q_PROPERTY(QAbstractItemModel* entries READ entries CONSTANT)
    Q_PROPERTY(QAbstractItemModel* places READ places CONSTANT)

public:
    enum Found { Nothing, File, Folder };
    Q_ENUM(Found)

    struct Entry {
        QString name;
        QString path;
        bool isFolder;
    };

    FolderBrowser();

    QString folder() const { return QDir::toNativeSeparators(folder_.absolutePath()); }
    // Where the system's dialog opens. Empty for wherever it last was.
    Q_INVOKABLE QUrl startFor(const QUrl& suggestion) const;
    RowModel<Entry>* entries() { return &entries_; }
    // The user's own folders, and any USB sticks.
    RowModel<Entry>* places() { return &places_; }

    // `filter` reads "Pictures (*.png *.svg)". Goes to the suggested file's folder, if there is
    // one, and returns its name.
    Q_INVOKABLE QString begin(const QString& filter, const QUrl& suggestion);
    Q_INVOKABLE void enter(const QString& path);
    // A typed name or path, from this folder. For saving it gains the filter's suffix.
    Q_INVOKABLE QUrl resolve(const QString& typed, bool saving) const;
    Q_INVOKABLE hanoi::FolderBrowser::Found find(const QUrl& place) const;

signals:
    void folderChanged();

private:
    QDir folder_ = QDir::home();
    QStringList patterns_;
    RowModel<Entry> entries_;
    RowModel<Entry> places_;
};

} // namespace hanoi
