#pragma once

#include "models/lessons/lesson_player.h"
#include "session/worker.h"

#include <QUrl>

class QWindow;
Q_MOC_INCLUDE(<QWindow>)

namespace hanoi {

class Workspace;

// The lessons on offer, the one that is open, and the ways out of it into the other modes.
class LessonsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QAbstractItemModel* shelf READ shelf CONSTANT)
    Q_PROPERTY(hanoi::LessonPlayer* player READ player CONSTANT)
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY changed)
    Q_PROPERTY(QString ownLesson READ ownLesson NOTIFY changed)
    Q_PROPERTY(bool printing READ isPrinting NOTIFY changed)
    Q_PROPERTY(bool hasSecondScreen READ hasSecondScreen NOTIFY screensChanged)

public:
    explicit LessonsModel(Workspace& workspace);
    ~LessonsModel() override;

    QAbstractItemModel* shelf();
    LessonPlayer* player() { return &player_; }
    bool isOpen() const { return !open_.isEmpty(); }
    // The offer to go on with the teacher's own file that was used last; empty without one.
    QString ownLesson() const;
    bool isPrinting() const { return printer_.percent() >= 0; }
    bool hasSecondScreen() const;

    // Each opens the lesson where it was left. A fault becomes a notice, and changes nothing.
    Q_INVOKABLE void openLesson(const QString& id);
    void openFile(const QString& path);
    Q_INVOKABLE void openUrl(const QUrl& url) { openFile(url.toLocalFile()); }
    Q_INVOKABLE void openOwnLesson() { openFile(QString(ownFile_)); }
    Q_INVOKABLE void close();
    // Closes it, to begin at its first page next time.
    Q_INVOKABLE void finish();

    // To Watch or Play with the page's puzzle.
    Q_INVOKABLE void stepOut(bool play);
    Q_INVOKABLE void followLink();
    Q_INVOKABLE QUrl suggestedHandout() const;
    // Writes off the GUI thread. A notice says how it went.
    Q_INVOKABLE void saveHandout(const QUrl& url);
    // Moves the window of notes to a screen that the main window is not on.
    Q_INVOKABLE void placeNotes(QWindow* notes, QWindow* main) const;

signals:
    void changed();
    void screensChanged();

private:
    struct Entry {
        QString id;
        QString title;
        QString details;
        QString summary;
        QString resume;
    };
    struct Cover {
        QString id;
        Phrase title;
        Phrase details;
        Phrase summary;
    };

    void open(const QString& name, const QString& path);
    void keepPlace(lesson::Place place);
    void fillShelf();
    void reportPlaces();
    void lendPuzzle();

    Workspace& workspace_;
    lesson::Places places_;
    LessonPlayer player_;
    QString open_; // A built-in id, or a file's whole path.
    QString ownFile_;
    std::vector<Cover> covers_;
    RowModel<Entry> shelf_;
    Worker printer_;
};

} // namespace hanoi
