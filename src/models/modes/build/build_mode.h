#pragma once

#include "models/desk/desk.h"
#include "models/host/mode.h"
#include "models/host/navigator.h"
#include "models/host/notices.h"
#include "models/modes/build/blanks_track.h"
#include "saving/saved_blanks.h"
#include "session/recent_work.h"

namespace hanoi {

// The first half of Build: a program with blanks to fill, and its run.
class BuildMode : public hanoi::Mode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Desk* desk READ desk CONSTANT)
    Q_PROPERTY(QAbstractItemModel* lines READ lines CONSTANT)
    // With both languages, the line that is being filled in or run, in the one that does not lead.
    Q_PROPERTY(QString secondOfLine READ secondOfLine NOTIFY secondOfLineChanged)
    Q_PROPERTY(int largestSize READ largestSize CONSTANT)
    Q_PROPERTY(int size READ size NOTIFY sizeChanged)
    // The blank being filled, or -1 while the program is run.
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY selectedChanged)
    Q_PROPERTY(QStringList options READ options NOTIFY optionsChanged)
    Q_PROPERTY(bool complete READ isComplete NOTIFY completeChanged)
    Q_PROPERTY(QString counter READ counter NOTIFY counterChanged)
    Q_PROPERTY(QString narration READ narration NOTIFY narrationChanged)
    Q_PROPERTY(int tone READ tone NOTIFY toneChanged)

public:
    static constexpr int kLargestSize = 12;

    // It begins with a tower of the size of `like`, if it can.
    BuildMode(Preferences& preferences, Navigator& navigator, RecentWork& recent, Notices& notices,
              const Problem& like);

    QString page() const override { return "build/BuildPage.qml"; }
    Phrase takeUp(const QJsonObject& content) override;
    // Puts other blanks in place of the present ones.
    void open(const SavedBlanks& blanks);

    Desk* desk() { return &desk_; }
    QAbstractItemModel* lines() { return &lines_; }
    QString secondOfLine() const;
    const Draft& draft() const { return draft_; }
    int largestSize() const { return kLargestSize; }
    int size() const { return problem().variant.size; }
    int selected() const { return selected_; }
    void select(int blank);
    // What the selected blank can hold.
    QStringList options() const;
    bool isComplete() const { return run_ != nullptr; }
    // Whether a right program has been run to its end.
    bool isProven() const { return hasEnded() && run_->isRight(); }
    QString counter() const;
    QString narration() const;
    int tone() const { return isRunSpoken() ? desk_.tone() : Tone::Neutral; }

    // The colour of a choice: its role's, if it names one.
    Q_INVOKABLE QColor inkOf(const QString& choice) const;
    Q_INVOKABLE void choose(int choice);
    // Returns why the size is refused, or nothing.
    Q_INVOKABLE QString setSize(const QString& typed);

signals:
    void secondOfLineChanged();
    void sizeChanged();
    void selectedChanged();
    void optionsChanged();
    void completeChanged();
    void counterChanged();
    void narrationChanged();
    void toneChanged();

protected:
    void refresh() override;

private:
    struct Token {
        QString text;
        int blank;
        // With the roles of the pegs in their colours, as fixed words and on a button.
        QString styled = {};
        QColor ink = {};
    };
    struct Line {
        QAbstractItemModel* tokens;
        bool indented;
        bool lit;
        bool guilty;
    };

    const Problem& problem() const { return transport_.track().problem(); }
    bool isEditing() const { return selected_ >= 0; }
    bool hasEnded() const { return run_ && transport_.isFinished(); }
    bool isRefused() const { return transport_.track().refusalAt(transport_.spot()).has_value(); }
    bool isRunSpoken() const { return !isEditing() && message_.isEmpty(); }
    std::string_view litTag() const;
    void addEditingActions();
    void addRunningActions();
    void start(const Problem& problem);
    void nextExercise();
    void copy(CodeForm form);
    std::optional<Work> work() const;

    Notices& notices_;
    Draft draft_;
    bool isOwn_ = false; // The student has filled a blank herself.
    std::shared_ptr<const BlanksTrack> run_;
    Transport transport_;
    Desk desk_;
    int selected_ = Draft::kBase;
    std::size_t exercise_ = 0;
    Phrase message_; // Stands in for the narration until the next step.
    std::array<RowModel<Token>, 7> tokens_;
    RowModel<Line> lines_;
    WorkInHand inHand_;
};

} // namespace hanoi
