#include "models/modes/program/program_text.h"

#include "files/data_folder.h"
#include "files/whole_file.h"
#include "models/common/dialog_paths.h"
#include "models/desk/role_markup.h"
#include "session/recent_work.h"
#include "text/numbers.h"

#include <QClipboard>
#include <QDir>

namespace hanoi {

ProgramText::ProgramText(const Preferences& preferences, Notices& notices)
    : ViewModel(preferences), notices_(notices) {
    // An editor may empty the file, or take it away, a moment before it writes the new text.
    constexpr int kTimeToSave = 150;
    settling_.setSingleShot(true);
    settling_.setInterval(kTimeToSave);
    for (const auto news :
         {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged})
        connect(&watcher_, news, &settling_, qOverload<>(&QTimer::start));
    connect(&settling_, &QTimer::timeout, this, &ProgramText::readAgain);
}

program::Source ProgramText::source() const {
    return {text_, dialect_, file_.isEmpty() ? QString() : QFileInfo(file_).absolutePath()};
}

void ProgramText::edit(const QString& text) {
    if (text == text_)
        return;
    emit aboutToBeEdited(text);
    // Another program has been pasted over this one.
    dialectIsKnown_ = dialectIsKnown_ && 2 * lettersRemoved(text_, text) <= text_.size();
    const bool wasPasted = text.size() > 2 * text_.size();
    text_ = text;
    dialect_ = dialectIsKnown_ ? dialect_ : program::dialectOfText(text);
    if (wasPasted)
        measure();
    update();
    emit rewritten();
}

void ProgramText::replace(const QString& text, program::Dialect dialect, const QString& file) {
    if (text != text_)
        emit aboutToBeReplaced();
    const auto onDisk = program::readSource(file);
    fileText_ = onDisk ? onDisk->text : QString();
    text_ = text;
    dialect_ = dialect;
    dialectIsKnown_ = !text.isEmpty();
    watch(file);
    measure();
    emit rewritten();
}

bool ProgramText::open(const QString& path) {
    const auto source = program::readSource(path);
    if (source)
        replace(source->text, source->dialect, QFileInfo(path).absoluteFilePath());
    else
        notices_.notify(source.error());
    return static_cast<bool>(source);
}

void ProgramText::chooseDialect(program::Dialect dialect) {
    dialectIsKnown_ = true;
    set(dialect_, dialect);
    emit rewritten();
}

// A long comment may wrap, and must not make all the rest small.
void ProgramText::measure() {
    std::vector<int> widths;
    for (QString& line : text_.split(u'\n'))
        widths.push_back(columnsOf(line.replace(u'\t', "    ")));
    std::ranges::sort(widths);
    columns_ = std::max(1, widths[(widths.size() - 1) * 29 / 30]);
    update();
}

// The folder is watched too, since many editors save by putting a new file in the old one's place.
void ProgramText::watch(const QString& file) {
    file_ = file;
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    for (const QString& path : {file, QFileInfo(file).absolutePath()}) {
        if (!file.isEmpty() && QFileInfo::exists(path))
            watcher_.addPath(path);
    }
}

void ProgramText::readAgain() {
    watch(file_);
    const auto source = program::readSource(file_);
    if (!source) {
        // What is in the editor may now be the only copy.
        fileText_.clear();
        emit aboutToBeEdited(text_);
    } else if (source->text != fileText_ && source->text != text_) {
        notices_.confirm(Phrase::tr("%1 was changed elsewhere, and has been read again.")
                             .with(quoted(QFileInfo(file_).fileName())));
        replace(source->text, dialect_, file_);
    } else {
        fileText_ = source->text;
    }
}

QUrl ProgramText::suggestedFile() const {
    if (program::dialectOfFile(file_) == dialect_)
        return QUrl::fromLocalFile(file_);
    return freeFileName(documentsFolder(), "hanoi", u'.' + suffixOf(dialect_));
}

void ProgramText::saveAs(const QUrl& url) {
    const bool hasSuffix = program::dialectOfFile(url.toLocalFile()).has_value();
    const QString path = pathToSave(url, hasSuffix ? QString() : u'.' + suffixOf(dialect_));
    if (const Phrase failure = path.isEmpty() ? noFileChosen() : writeWhole(path, text_.toUtf8());
        !failure.isEmpty())
        return notices_.notify(failure);
    emit aboutToBeEdited(text_);
    fileText_ = text_;
    watch(path);
    update();
    notices_.confirm(Phrase::tr("Saved as %1").with(QDir::toNativeSeparators(path)));
}

bool ProgramText::hasRoomFor(const QString& more) {
    const bool has = text_.size() + more.size() <= program::kMostSourceLetters;
    if (!has)
        notices_.notify(program::sourceTooLong());
    return has;
}

bool ProgramText::hasRoomForClipboard() {
    return hasRoomFor(QGuiApplication::clipboard()->text());
}

} // namespace hanoi
