#pragma once

#include "models/host/notices.h"
#include "program/source.h"

#include <QFileSystemWatcher>

namespace hanoi {

// The text in the editor, and the file that it came from. That file is read again when another
// program changes it, and is written only when the student saves.
class ProgramText : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its mode owns it")
    Q_PROPERTY(QString text READ text WRITE edit NOTIFY textChanged)
    Q_PROPERTY(int dialect READ dialectNumber NOTIFY dialectChanged)
    // How wide its lines are, in letters. It holds still while she types.
    Q_PROPERTY(int columns READ columns NOTIFY columnsChanged)

public:
    ProgramText(const Preferences& preferences, Notices& notices);

    const QString& text() const { return text_; }
    const QString& file() const { return file_; }
    program::Source source() const;
    int dialectNumber() const { return qToUnderlying(dialect_); }
    int columns() const { return columns_; }
    // Whether it holds anything that its file does not.
    bool isUnsaved() const { return text_ != fileText_ && !text_.trimmed().isEmpty(); }
    Q_INVOKABLE QUrl suggestedFile() const;

    void edit(const QString& text);
    void replace(const QString& text, program::Dialect dialect, const QString& file = {});
    // A file that cannot be read gives a notice, and changes nothing.
    bool open(const QString& path);
    void chooseDialect(program::Dialect dialect);
    void measure();
    Q_INVOKABLE void saveAs(const QUrl& url);
    // Whether so much more may be put in. If not, she is told.
    Q_INVOKABLE bool hasRoomFor(const QString& more);
    Q_INVOKABLE bool hasRoomForClipboard();

signals:
    void textChanged();
    void dialectChanged();
    void columnsChanged();
    void aboutToBeEdited(const QString& after);
    void aboutToBeReplaced();
    // The text or its dialect differs, so no run of it holds any longer.
    void rewritten();

private:
    void watch(const QString& file);
    void readAgain();

    Notices& notices_;
    QString text_;
    program::Dialect dialect_ = program::Dialect::Python;
    bool dialectIsKnown_ = false; // From a file's name or from her, and not from the text.
    int columns_ = 1;
    QString file_;
    QString fileText_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace hanoi
