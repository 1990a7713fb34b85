#pragma once

#include "check/class_folder.h"
#include "models/check/check_setup.h"
#include "models/check/class_table.h"
#include "models/check/list_review.h"
#include "session/worker.h"

#include <QUrl>

namespace hanoi {

class Workspace;

// Check mode: takes a text, a file or a folder, has it judged off the GUI thread, and shows it.
class CheckModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::CheckSetup* setup READ setup CONSTANT)
    Q_PROPERTY(hanoi::ListReview* review READ review CONSTANT)
    Q_PROPERTY(hanoi::ClassTable* table READ table CONSTANT)
    Q_PROPERTY(View view READ view NOTIFY changed)
    Q_PROPERTY(bool hasClass READ hasClass NOTIFY changed)
    Q_PROPERTY(QString draft MEMBER draft_ NOTIFY draftChanged)
    Q_PROPERTY(QStringList examples READ examples NOTIFY changed)
    Q_PROPERTY(QString exported READ exported NOTIFY changed)
    // -1 unless something is being checked.
    Q_PROPERTY(int percent READ percent NOTIFY progressed)
    Q_PROPERTY(bool takesLong READ takesLong NOTIFY progressed)

public:
    enum View { Entry, List, Class };
    Q_ENUM(View)

    explicit CheckModel(Workspace& workspace);

    // Judges against the session's problem, and at its size too if that was asked for.
    void followSession(bool sizeIsGiven);
    // A move list, a saved attempt, or a folder of them.
    void openPath(const QString& path);

    CheckSetup* setup() { return &setup_; }
    ListReview* review() { return &review_; }
    ClassTable* table() { return &table_; }
    View view() const { return view_; }
    bool hasClass() const { return !folder_.isEmpty(); }
    QStringList examples() const;
    QString exported() const;
    int percent() const { return worker_.percent(); }
    bool takesLong() const { return worker_.takesLong(); }

    Q_INVOKABLE void open(const QUrl& url) { openPath(url.toLocalFile()); }
    Q_INVOKABLE void checkText(const QString& name, const QString& text);
    Q_INVOKABLE void checkDraft();
    Q_INVOKABLE void paste();
    // Whether the clipboard is text that is short enough for the editor to lay out.
    Q_INVOKABLE bool clipboardFitsEditor() const;
    Q_INVOKABLE void tryExample(int index);
    Q_INVOKABLE void openMark(int mark);
    // From a list to its class, and otherwise to the editor.
    Q_INVOKABLE void goBack();
    Q_INVOKABLE void cancel() { worker_.cancel(); }
    Q_INVOKABLE void openInBuild();
    Q_INVOKABLE QUrl suggestedCsv() const;
    Q_INVOKABLE void exportCsv(const QUrl& url);

signals:
    void changed();
    void draftChanged();
    void progressed();

private:
    // Where the list in view came from, so that it can be read again in another way.
    struct Source {
        QString name;
        QString path = {};
        QString text = {};
        bool inClass = false;
    };

    void arrive();
    void followPage();
    void renewChecker();
    void checkList(const Source& source, const check::Choices& choices, int run = 0);
    void showList(const Source& source, const check::Choices& choices, const CheckedListPtr& list,
                  int run);
    void checkClass(const QString& folder, const check::Corrections& corrections);
    void checkAgain();
    void setView(View view);

    Workspace& workspace_;
    CheckSetup setup_;
    ListReview review_;
    ClassTable table_;
    View view_ = Entry;
    std::optional<Problem> followed_;
    QString draft_;
    Source source_;
    QString folder_;
    check::Corrections corrections_; // By the name of a file in the class.
    QString exported_;
    // Only the worker's thread calls it. A new setting gets a new one.
    std::shared_ptr<check::Checker> checker_;
    std::shared_ptr<const check::Checker> classMarkedBy_;
    Worker worker_;
};

} // namespace hanoi
