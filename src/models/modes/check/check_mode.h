#pragma once

#include "check/saved_class.h"
#include "models/host/mode.h"
#include "models/host/navigator.h"
#include "models/host/notices.h"
#include "models/modes/check/check_setup.h"
#include "models/modes/check/class_table.h"
#include "models/modes/check/list_review.h"
#include "models/modes/check/typed_list.h"
#include "session/session.h"

#include <QUrl>

namespace hanoi {

// Takes a text, a file or a folder, has it judged off the GUI thread, and shows it.
class CheckMode : public hanoi::Mode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::CheckSetup* setup READ setup CONSTANT)
    Q_PROPERTY(hanoi::TypedList* draft READ draft CONSTANT)
    Q_PROPERTY(hanoi::ListReview* review READ review CONSTANT)
    Q_PROPERTY(hanoi::ClassTable* table READ table CONSTANT)
    Q_PROPERTY(View view READ view NOTIFY viewChanged)
    Q_PROPERTY(QStringList examples READ examples NOTIFY examplesChanged)
    Q_PROPERTY(QString exported READ exported NOTIFY exportedChanged)
    // -1 unless something is being checked.
    Q_PROPERTY(int percent READ percent NOTIFY percentChanged)
    Q_PROPERTY(bool takesLong READ takesLong NOTIFY takesLongChanged)

public:
    enum View { Entry, List, Class };
    Q_ENUM(View)

    CheckMode(Preferences& preferences, const Session& session, Navigator& navigator,
              RecentWork& recent, Notices& notices);

    QString page() const override { return "check/CheckPage.qml"; }
    void enter(Mode* from) override;
    Phrase takeUp(const QJsonObject& content) override;
    // A move list, a saved attempt, or a folder of them.
    void openFile(const QString& path) override;
    // Judges against the session's problem, and at its size too if that was asked for.
    void followSession(bool sizeIsGiven);

    CheckSetup* setup() { return &setup_; }
    TypedList* draft() { return &draft_; }
    ListReview* review() { return &review_; }
    ClassTable* table() { return &table_; }
    View view() const { return view_; }
    bool hasClass() const { return class_.has_value(); }
    QStringList examples() const;
    QString exported() const;
    int percent() const { return worker_.percent(); }
    bool takesLong() const { return worker_.takesLong(); }

    Q_INVOKABLE void open(const QUrl& url) { openFile(url.toLocalFile()); }
    // Pasted or dropped. One too long for the editor leaves what is typed there alone.
    Q_INVOKABLE void checkText(const QString& text);
    // Whether the clipboard is text that is short enough for the editor to lay out.
    Q_INVOKABLE bool clipboardFitsEditor() const;
    Q_INVOKABLE void tryExample(int index);
    Q_INVOKABLE void openMark(int mark);
    Q_INVOKABLE QUrl suggestedCsv() const;
    Q_INVOKABLE void exportCsv(const QUrl& url);

signals:
    void viewChanged();
    void examplesChanged();
    void exportedChanged();
    void percentChanged();
    void takesLongChanged();
    // A key that the editor is to take, though it did not have the focus.
    void typed(const QString& text);

private:
    // Where the list in view came from, so that it can be read again in another way.
    struct Source {
        QString name;
        QString path = {};
        QString text = {};
        bool inClass = false;
    };

    void addEntryActions();
    void addViewActions();
    void arrive();
    void paste();
    void goBack();
    void openInBuild();
    void adoptSetting();
    void renewChecker();
    void checkList(const Source& source, const check::Choices& choices, int run = 0);
    void showList(const Source& source, const check::Choices& choices, const CheckedListPtr& list,
                  int run);
    void checkClass(const check::SavedClass& wanted, bool isNew);
    void holdClass(std::optional<check::SavedClass> other, bool isCorrected);
    void noteCorrection();
    void checkAgain();
    void setView(View view);
    std::optional<Work> classWork() const;

    const Session& session_;
    Navigator& navigator_;
    Notices& notices_;
    CheckSetup setup_;
    TypedList draft_;
    ListReview review_;
    ClassTable table_;
    View view_ = Entry;
    std::optional<Problem> followed_;
    Source source_;
    std::optional<check::SavedClass> class_;
    bool isClassCorrected_ = false;
    QString exported_;
    // Only the worker's thread calls it. A new setting gets a new one.
    std::shared_ptr<check::Checker> checker_;
    std::shared_ptr<const check::Checker> classMarkedBy_;
    Worker worker_;
    WorkInHand classInHand_;
};

} // namespace hanoi
