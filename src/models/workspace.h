#pragma once

#include "models/common/translator.h"
#include "models/compare/comparison.h"
#include "models/desk/desk.h"
#include "models/rings/guide_model.h"
#include "models/setup/editor_model.h"
#include "models/setup/setup_model.h"

namespace hanoi {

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
    Q_PROPERTY(Page page READ page WRITE setPage NOTIFY pageChanged)
    Q_PROPERTY(bool presenting MEMBER presenting_ NOTIFY presentingChanged)
    Q_PROPERTY(QString notice READ notice NOTIFY noticeChanged)

public:
    enum Page { Watch, Play, Compare, Guide };
    Q_ENUM(Page)

    Workspace();

    Session& session() { return session_; }
    Preferences* preferences() { return &preferences_; }
    Desk* desk() { return &desk_; }
    SetupModel* setup() { return &setup_; }
    EditorModel* editor() { return &editor_; }
    Comparison* comparison() { return &comparison_; }
    GuideModel* guide() { return &guide_; }

    Page page() const { return page_; }
    // A page that the puzzle does not have is not opened.
    void setPage(Page page);

    // A message that stays over the page until it is dismissed.
    QString notice() const { return notice_.prose(preferences_.language()); }
    void notify(const Phrase& notice);
    Q_INVOKABLE void dismissNotice() { notify({}); }

signals:
    void pageChanged();
    void presentingChanged();
    void noticeChanged();
    // The QML engine must ask for its strings again.
    void languageChanged();

private:
    bool offers(Page page) const;
    void enter(Page page);
    void followSession();
    void followPreferences();

    Preferences preferences_;
    Translator translator_;
    Session session_;
    SetupModel setup_;
    EditorModel editor_;
    Comparison comparison_;
    GuideModel guide_;
    Desk desk_;
    Page page_ = Watch;
    bool presenting_ = false;
    Phrase notice_;
};

} // namespace hanoi
