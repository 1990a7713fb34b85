#pragma once

#include "models/desk/setup_model.h"
#include "models/shell/attempt_files.h"
#include "models/shell/editor_model.h"
#include "models/shell/export_model.h"
#include "models/shell/key_list.h"
#include "models/shell/more_model.h"
#include "models/shell/recent_model.h"
#include "models/shell/translator.h"

namespace hanoi {

// Everything behind one window, put together. No mode sees it.
class Workspace : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes it")
    Q_PROPERTY(hanoi::Preferences* preferences READ choices CONSTANT)
    Q_PROPERTY(hanoi::Modes* modes READ modes CONSTANT)
    Q_PROPERTY(hanoi::Actions* actions READ actions CONSTANT)
    Q_PROPERTY(hanoi::Notices* notices READ notices CONSTANT)
    Q_PROPERTY(hanoi::SetupModel* setup READ setup CONSTANT)
    Q_PROPERTY(hanoi::EditorModel* editor READ editor CONSTANT)
    Q_PROPERTY(hanoi::ExportModel* exporter READ exporter CONSTANT)
    Q_PROPERTY(hanoi::AttemptFiles* attemptFiles READ attemptFiles CONSTANT)
    Q_PROPERTY(hanoi::RecentModel* recent READ recent CONSTANT)
    Q_PROPERTY(hanoi::MoreModel* more READ more CONSTANT)
    Q_PROPERTY(hanoi::KeyList* modeKeys READ modeKeys CONSTANT)
    Q_PROPERTY(hanoi::KeyList* windowKeys READ windowKeys CONSTANT)
    Q_PROPERTY(QString modeTitle READ modeTitle NOTIFY modeTitleChanged)
    Q_PROPERTY(bool presenting READ isPresenting WRITE setPresenting NOTIFY presentingChanged)
    Q_PROPERTY(bool blanked READ isBlanked WRITE setBlanked NOTIFY blankedChanged)

public:
    explicit Workspace(Storage storage = {})
        : Workspace(std::make_unique<Preferences>(), std::move(storage)) {}

    // The problem of Watch and Play, which some other modes follow.
    Session& session() { return session_; }
    RecentWork& recentWork() { return recentWork_; }
    Preferences* choices() const { return choices_.get(); }
    Modes* modes() { return &modes_; }
    Actions* actions() { return &actions_; }
    Notices* notices() { return &notices_; }
    SetupModel* setup() { return &setup_; }
    EditorModel* editor() { return &editor_; }
    ExportModel* exporter() { return &exporter_; }
    AttemptFiles* attemptFiles() { return &attemptFiles_; }
    RecentModel* recent() { return &recent_; }
    MoreModel* more() { return &more_; }
    KeyList* modeKeys() { return &modeKeys_; }
    KeyList* windowKeys() { return &windowKeys_; }

    QString modeTitle() const { return titled(modes_.titleOf(modes_.currentId())); }
    bool isPresenting() const { return presenting_; }
    void setPresenting(bool presenting) { set(presenting_, presenting); }
    bool mustStayAwake() const { return presenting_ || modes_.current()->runsByItself(); }
    bool isBlanked() const { return blanked_; }
    void setBlanked(bool blanked) { set(blanked_, blanked); }

    // A saved attempt, a lesson, a move list or a folder of them. A fault becomes a notice.
    void open(const QString& path);
    Q_INVOKABLE void openUrl(const QUrl& url) { open(url.toLocalFile()); }
    // A key that no control wanted: for the open mode's table, and then for the window's.
    Q_INVOKABLE bool press(int key, int modifiers, const QString& text, bool isAutoRepeat);

signals:
    void modeTitleChanged();
    void presentingChanged();
    void blankedChanged();
    // The id of the action that has a dialog of the window's.
    void dialogAsked(const QString& id);
    // The QML engine must ask for its strings again.
    void translatorChanged();

private:
    // The choices are made first, since even the base class follows them.
    Workspace(std::unique_ptr<Preferences> choices, Storage storage);
    void addPresentingActions();
    void addMenuActions();

    std::unique_ptr<Preferences> choices_;
    Storage storage_;
    Translator translator_;
    bool presenting_ = false;
    bool blanked_ = false;
    Notices notices_;
    RecentWork recentWork_;
    Session session_;
    SetupModel setup_;
    Modes modes_;
    Actions actions_;
    EditorModel editor_;
    ExportModel exporter_;
    AttemptFiles attemptFiles_;
    RecentModel recent_;
    MoreModel more_;
    KeyList modeKeys_;
    KeyList windowKeys_;
};

} // namespace hanoi
