#pragma once

#include "models/common/translator.h"
#include "models/desk/desk.h"

#include <QUrl>

Q_MOC_INCLUDE("models/build/build_model.h")
Q_MOC_INCLUDE("models/check/check_model.h")
Q_MOC_INCLUDE("models/compare/comparison.h")
Q_MOC_INCLUDE("models/duel/duel_model.h")
Q_MOC_INCLUDE("models/lessons/lessons_model.h")
Q_MOC_INCLUDE("models/rings/guide_model.h")
Q_MOC_INCLUDE("models/saving/saved_work.h")
Q_MOC_INCLUDE("models/setup/editor_model.h")
Q_MOC_INCLUDE("models/setup/setup_model.h")

namespace hanoi {

class BuildModel;
class CheckModel;
class Comparison;
class DuelModel;
class EditorModel;
class GuideModel;
class LessonsModel;
class SavedWork;
class SetupModel;

// Where a run keeps the user's settings and work. Without folders it reads and writes nothing.
struct Storage {
    QString settingsFolder = {};
    QString dataFolder = {};
    bool readOnly = false;
};

// Everything behind one window.
class Workspace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes it")
    Q_PROPERTY(hanoi::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(hanoi::Desk* desk READ desk CONSTANT)
    Q_PROPERTY(hanoi::SetupModel* setup READ setup CONSTANT)
    Q_PROPERTY(hanoi::EditorModel* editor READ editor CONSTANT)
    Q_PROPERTY(hanoi::Comparison* comparison READ comparison CONSTANT)
    Q_PROPERTY(hanoi::GuideModel* guide READ guide CONSTANT)
    Q_PROPERTY(hanoi::SavedWork* savedWork READ savedWork CONSTANT)
    Q_PROPERTY(hanoi::LessonsModel* lessons READ lessons CONSTANT)
    Q_PROPERTY(hanoi::BuildModel* build READ build CONSTANT)
    Q_PROPERTY(hanoi::CheckModel* check READ check CONSTANT)
    Q_PROPERTY(hanoi::DuelModel* duel READ duel CONSTANT)
    Q_PROPERTY(Page page READ page WRITE setPage NOTIFY pageChanged)
    Q_PROPERTY(bool presenting MEMBER presenting_ NOTIFY presentingChanged)
    Q_PROPERTY(bool noticeIsGood READ noticeIsGood NOTIFY noticeChanged)
    Q_PROPERTY(QString notice READ notice NOTIFY noticeChanged)

public:
    enum Page { Watch, Play, Compare, Guide, Lessons, Build, Check, Duel };
    Q_ENUM(Page)

    explicit Workspace(Storage storage = {});
    ~Workspace() override;

    const Storage& storage() const { return storage_; }
    // The session of Watch and Play. A mode that shows other boards has sessions of its own.
    Session& session() { return session_; }
    Preferences* preferences() { return &preferences_; }
    Desk* desk() { return desk_.get(); }
    SetupModel* setup() { return setup_.get(); }
    EditorModel* editor() { return editor_.get(); }
    Comparison* comparison() { return comparison_.get(); }
    GuideModel* guide() { return guide_.get(); }
    SavedWork* savedWork() { return savedWork_.get(); }
    // These are made when they are first asked for.
    LessonsModel* lessons();
    BuildModel* build();
    CheckModel* check();
    DuelModel* duel();

    bool isPresenting() const { return presenting_; }
    Page page() const { return page_; }
    // A page that the puzzle does not have is not opened.
    void setPage(Page page);
    // A saved attempt, a lesson, a move list or a folder of them. A fault becomes a notice.
    void open(const QString& path);
    Q_INVOKABLE void openUrl(const QUrl& url) { open(url.toLocalFile()); }

    // A message that stays over the page until it is dismissed.
    QString notice() const { return notice_.prose(preferences_.language()); }
    void notify(const Phrase& notice);
    // Good news, which goes away by itself.
    void confirm(const Phrase& news);
    bool noticeIsGood() const { return goodNews_.isActive(); }
    Q_INVOKABLE void dismissNotice() { notify({}); }

signals:
    void pageChanged();
    void presentingChanged();
    void noticeChanged();
    // The QML engine must ask for its strings again.
    void languageChanged();

private:
    template <class Mode> Mode* made(std::unique_ptr<Mode>& mode);
    bool offers(Page page) const;
    void enter(Page page);
    void followSession();
    void followPreferences();

    Storage storage_;
    Page page_ = Watch;
    bool presenting_ = false;
    Phrase notice_;
    QTimer goodNews_;
    Preferences preferences_;
    Translator translator_;
    Session session_;
    std::unique_ptr<SetupModel> setup_;
    std::unique_ptr<EditorModel> editor_;
    std::unique_ptr<Comparison> comparison_;
    std::unique_ptr<GuideModel> guide_;
    std::unique_ptr<Desk> desk_;
    std::unique_ptr<SavedWork> savedWork_;
    std::unique_ptr<BuildModel> build_;
    std::unique_ptr<CheckModel> check_;
    std::unique_ptr<DuelModel> duel_;
    std::unique_ptr<LessonsModel> lessons_;
};

} // namespace hanoi
