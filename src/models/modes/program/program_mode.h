#pragma once

#include "models/desk/desk.h"
#include "models/host/mode.h"
#include "models/host/navigator.h"
#include "models/modes/program/assignment_model.h"
#include "models/modes/program/program_text.h"
#include "models/modes/program/trial_track.h"
#include "session/recent_work.h"
#include "session/worker.h"

namespace hanoi {

// The second half of Build: the student's own program, and its run.
class ProgramMode : public hanoi::Mode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Desk* desk READ desk CONSTANT)
    Q_PROPERTY(hanoi::ProgramText* source READ source CONSTANT)
    Q_PROPERTY(hanoi::AssignmentModel* task READ task CONSTANT)
    // The run is shown, and the text cannot be changed.
    Q_PROPERTY(bool showsRun READ showsRun NOTIFY showsRunChanged)
    Q_PROPERTY(bool hasCalls READ hasCalls NOTIFY hasCallsChanged)
    // Whether those panes would ever have anything to say.
    Q_PROPERTY(bool hasStack READ hasStack NOTIFY hasStackChanged)
    Q_PROPERTY(bool hasOutput READ hasOutput NOTIFY hasOutputChanged)
    // A run has been asked for, so its panes are worth making while it goes on.
    Q_PROPERTY(bool hasRun READ hasAgreed NOTIFY hasRunChanged)
    // -1 unless the program has been running for a while.
    Q_PROPERTY(int percent READ percent NOTIFY percentChanged)
    // Lines count from 1, and 0 is none.
    Q_PROPERTY(int litLine READ litLine NOTIFY litLineChanged)
    Q_PROPERTY(int faultyLine READ faultyLine NOTIFY faultyLineChanged)
    // What the compiler or Python said of that line, in its own words.
    Q_PROPERTY(QString toolMessage READ toolMessage NOTIFY toolMessageChanged)
    Q_PROPERTY(QString verdict READ verdict NOTIFY verdictChanged)
    Q_PROPERTY(bool isRight READ isRight NOTIFY isRightChanged)
    Q_PROPERTY(QString subheading READ subheading NOTIFY subheadingChanged)
    Q_PROPERTY(QString counter READ counter NOTIFY counterChanged)
    Q_PROPERTY(QString narration READ narration NOTIFY narrationChanged)
    Q_PROPERTY(int tone READ tone NOTIFY toneChanged)

public:
    ProgramMode(Preferences& preferences, Navigator& navigator, RecentWork& recent,
                Notices& notices);

    QString page() const override { return "program/ProgramPage.qml"; }
    Phrase takeUp(const QJsonObject& content) override;
    void openFile(const QString& path) override;
    void leave() override { worker_.cancel(); }

    Desk* desk() { return &desk_; }
    ProgramText* source() { return &source_; }
    AssignmentModel* task() { return &task_; }
    const TrialPtr& trial() const { return trial_; }
    bool isRunning() const { return worker_.isRunning(); }

    bool showsRun() const { return track_ != nullptr; }
    bool hasCalls() const { return transport_.cursor().has_value(); }
    bool hasStack() const { return hasCalls() && trial_ && trial_->run.recording.calls.size() > 1; }
    bool hasOutput() const { return showsRun() && !trial_->run.recording.output.isEmpty(); }
    bool hasAgreed() const { return hasAgreed_; }
    int percent() const { return worker_.takesLong() && !isCheckingLuck_ ? worker_.percent() : -1; }
    int litLine() const;
    int faultyLine() const;
    QString toolMessage() const;
    QString verdict() const;
    bool isRight() const { return trial_ && trial_->run.isRight; }
    QString subheading() const;
    QString counter() const;
    QString narration() const;
    int tone() const;

    Q_INVOKABLE void open(const QUrl& url) { openFile(url.toLocalFile()); }
    // She has read what running means.
    Q_INVOKABLE void agreeAndRun();

signals:
    void showsRunChanged();
    void hasCallsChanged();
    void hasStackChanged();
    void hasOutputChanged();
    void hasRunChanged();
    void percentChanged();
    void litLineChanged();
    void faultyLineChanged();
    void toolMessageChanged();
    void verdictChanged();
    void isRightChanged();
    void subheadingChanged();
    void counterChanged();
    void narrationChanged();
    void toneChanged();
    void agreementWanted();

private:
    enum class Help { None, Call, Line, Remedy };
    struct Suggestion {
        Phrase title;
        Problem problem;
    };

    void addEditingActions();
    void addRunActions();
    void run();
    void checkForLuck(const std::function<std::optional<int>(const Progress&)>& tryOtherSize);
    void show(const TrialPtr& trial);
    void showEditor();
    void forgetRun();
    void giveHelp();
    bool stoppedAtALine() const;
    std::optional<Suggestion> suggestion() const;
    void startFromBlanks(program::Dialect dialect);
    std::optional<Work> work() const;

    Navigator& navigator_;
    RecentWork& recent_;
    Notices& notices_;
    ProgramText source_;
    AssignmentModel task_;
    bool hasAgreed_ = false;
    bool isCheckingLuck_ = false; // The run is shown meanwhile, with nothing over it.
    TrialPtr trial_;              // Of the text and the task as they stand.
    std::shared_ptr<const TrialTrack> track_;
    Stride suitingGrain_ = Stride::Move;
    Help help_ = Help::None;
    Phrase advice_; // Stands in for the narration until the next step.
    Transport transport_;
    Desk desk_;
    Worker worker_;
    WorkInHand inHand_;
};

} // namespace hanoi
