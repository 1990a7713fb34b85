#pragma once

#include "models/desk/setup_model.h"
#include "models/host/mode.h"
#include "models/host/mode_kind.h"
#include "models/host/navigator.h"
#include "models/host/notices.h"
#include "models/modes/lessons/editor/draft_file.h"
#include "models/modes/lessons/editor/lesson_editor.h"
#include "models/modes/lessons/shelf_model.h"

#include <QUrl>

namespace hanoi {

// The lessons on offer, the one that is being taught or edited, and the ways out of it into the
// other modes.
class LessonsMode : public hanoi::Mode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::ShelfModel* shelf READ shelf CONSTANT)
    Q_PROPERTY(hanoi::LessonPlayer* player READ player CONSTANT)
    Q_PROPERTY(hanoi::LessonEditor* editor READ editor CONSTANT)
    // For its pictures of the puzzles.
    Q_PROPERTY(hanoi::SetupModel* setup READ setup CONSTANT)
    Q_PROPERTY(bool canClaimFiles READ canClaimFiles CONSTANT)

public:
    LessonsMode(Preferences& preferences, Session& session, SetupModel& setup, Navigator& navigator,
                RecentWork& recent, Notices& notices, const Storage& storage);

    QString page() const override;
    void leave() override;
    void chooseAgain() override { close(); }
    Phrase wayBack() const override {
        return atShelf() ? Phrase() : Phrase::tr("Back to the lesson");
    }

    ShelfModel* shelf() { return &shelf_; }
    LessonPlayer* player() { return &player_; }
    // It is made when it is first wanted.
    LessonEditor* editor();
    SetupModel* setup() { return &setup_; }
    // To be taught.
    bool isOpen() const { return !open_.isEmpty(); }
    bool isEditing() const { return edited_.has_value(); }
    bool isPrinting() const { return printer_.isRunning(); }

    // Each opens the lesson where it was left. A fault becomes a notice, and changes nothing. A
    // name is a built-in id or a file's whole path.
    Q_INVOKABLE void openLesson(const QString& name);
    // The same, but in the editor if it was left there or has a fault.
    Q_INVOKABLE void resume(const QString& name);
    void openFile(const QString& path) override;
    Q_INVOKABLE void openUrl(const QUrl& url) { openFile(url.toLocalFile()); }
    // Opens another mode from the first screen. The guide is given the rings first.
    Q_INVOKABLE void visit(const QString& mode);

    // In the editor, where it was left or at this page, counted from 1.
    void edit(const QString& name, std::optional<int> page);
    Q_INVOKABLE void edit(const QString& name) { edit(name, std::nullopt); }
    Q_INVOKABLE void newLesson();
    // Off the first screen. A notice offers to bring it back.
    Q_INVOKABLE void removeOwn(const QString& path);
    // A lesson is opened, and anything else is taken for a picture.
    Q_INVOKABLE void dropOnEditor(const QUrl& url);
    Q_INVOKABLE QUrl suggestedLessonFile() const;
    Q_INVOKABLE void saveLessonFile(const QUrl& url);

    // Windows has no installer to say that this program opens a .lesson file, so the user can.
    bool canClaimFiles() const;
    Q_INVOKABLE void claimFiles();

    // For a key that reaches an open sheet.
    Q_INVOKABLE bool isRemoteKey(int key) const;
    Q_INVOKABLE void turnBy(int key);

    // The kind is `pupil-sheet` or `lesson-plan`.
    Q_INVOKABLE QUrl suggestedHandout(const QString& kind) const;
    // Writes off the GUI thread. A notice says how it went.
    Q_INVOKABLE void saveHandout(const QString& kind, const QUrl& url);
    // Under names that no file there has yet.
    Q_INVOKABLE void saveBothHandouts(const QUrl& folder);
    // Where a dialog begins.
    Q_INVOKABLE QUrl documentsFolder() const;
    Q_INVOKABLE QUrl picturesFolder() const;

private:
    struct Edited {
        QString origin = {}; // The lesson that it began as, if it is not a new one.
        lesson::Bookmark mark = {};
        bool isHers = false; // A copy is not, and has no file, until it is first changed.
        bool wasHeldBack = false;
    };

    struct Finished {
        QString name;
        lesson::Bookmark mark;
    };

    bool atShelf() const { return !isOpen() && !isEditing(); }
    void addShelfActions();
    void addPageActions();
    void addWayOutActions();
    void addEditorActions();
    void close();
    void stepOut(const QString& mode, bool withPuzzle);
    void teach(const QString& name, const lesson::Lesson& lesson, const lesson::Bookmark& mark);
    void refuseToOpen(const QString& name, const Phrase& why);
    QString fileStem() const;
    QUrl handoutIn(const QString& folder, const QString& kind) const;
    // Each path is under the kind of its paper.
    void print(const QMap<QString, QString>& paths);
    void keepPlace();
    // Next time it begins afresh. The lesson that it leads into opens.
    void finish();
    void goBack();
    void beginEditing(lesson::Draft draft, Edited edited);
    void keepEditedPlace();
    // False if it stays open, because its changes are not saved.
    bool leaveEditor();
    void finishEditing(bool toTeach);
    void goToPageOf(const lesson::Draft& draft);

    Session& session_;
    SetupModel& setup_;
    Navigator& navigator_;
    Notices& notices_;
    RecentWork& recent_;
    lesson::Places places_;
    lesson::OwnLessons own_;
    LessonPlayer player_;
    QString open_;                        // A built-in id, or a file's whole path.
    std::optional<lesson::Draft> unkept_; // The open lesson, if no file has it.
    std::optional<Finished> ledFrom_;     // The lesson whose last page led into the open one.
    ShelfModel shelf_;
    Worker printer_;
    DraftFile file_;
    std::optional<Edited> edited_;
    std::unique_ptr<LessonEditor> editor_;
};

} // namespace hanoi
