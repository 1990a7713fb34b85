#pragma once

#include "text/listing.h"
#include "text/wording.h"
#include "theme/palette.h"

#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

// The user's choices. Each writable property is stored under its own name: see docs/window.md.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QString language READ languageCode WRITE setLanguageCode NOTIFY languageChanged)
    Q_PROPERTY(QString leadingLanguage READ leadingLanguage WRITE setLeadingLanguage NOTIFY
                   leadingLanguageChanged)
    Q_PROPERTY(QString theme READ theme WRITE setTheme NOTIFY themeChanged)
    Q_PROPERTY(QString codeForm READ codeFormName WRITE setCodeFormName NOTIFY codeFormChanged)
    Q_PROPERTY(QString monitor READ monitor WRITE setMonitor NOTIFY monitorChanged)
    Q_PROPERTY(QString explainDetours READ explainDetours WRITE setExplainDetours NOTIFY
                   explainDetoursChanged)
    Q_PROPERTY(double speed READ speed WRITE setSpeed NOTIFY speedChanged)
    Q_PROPERTY(int guideSeconds READ guideSeconds WRITE setGuideSeconds NOTIFY guideSecondsChanged)
    Q_PROPERTY(bool circledPegs READ circledPegs WRITE setCircledPegs NOTIFY circledPegsChanged)
    Q_PROPERTY(bool twinNumbers READ twinNumbers WRITE setTwinNumbers NOTIFY twinNumbersChanged)
    Q_PROPERTY(
        bool reducedMotion READ reducedMotion WRITE setReducedMotion NOTIFY reducedMotionChanged)
    Q_PROPERTY(bool showTree READ showTree WRITE setShowTree NOTIFY showTreeChanged)
    Q_PROPERTY(bool showCode READ showCode WRITE setShowCode NOTIFY showCodeChanged)
    Q_PROPERTY(bool showStack READ showStack WRITE setShowStack NOTIFY showStackChanged)
    Q_PROPERTY(bool showOutput READ showOutput WRITE setShowOutput NOTIFY showOutputChanged)
    Q_PROPERTY(bool growTree READ growTree WRITE setGrowTree NOTIFY growTreeChanged)
    Q_PROPERTY(bool showPlan READ showPlan WRITE setShowPlan NOTIFY showPlanChanged)
    Q_PROPERTY(bool showMoves READ showMoves WRITE setShowMoves NOTIFY showMovesChanged)
    Q_PROPERTY(bool showPlot READ showPlot WRITE setShowPlot NOTIFY showPlotChanged)
    Q_PROPERTY(bool showMap READ showMap WRITE setShowMap NOTIFY showMapChanged)
    Q_PROPERTY(bool showBinary READ showBinary WRITE setShowBinary NOTIFY showBinaryChanged)
    Q_PROPERTY(bool showGray READ showGray WRITE setShowGray NOTIFY showGrayChanged)
    Q_PROPERTY(bool showJudging READ showJudging WRITE setShowJudging NOTIFY showJudgingChanged)
    Q_PROPERTY(bool showHints READ showHints WRITE setShowHints NOTIFY showHintsChanged)
    Q_PROPERTY(bool showReasons READ showReasons WRITE setShowReasons NOTIFY showReasonsChanged)
    Q_PROPERTY(bool showMovable READ showMovable WRITE setShowMovable NOTIFY showMovableChanged)
    Q_PROPERTY(bool ringBeads READ ringBeads WRITE setRingBeads NOTIFY ringBeadsChanged)
    Q_PROPERTY(bool ringMirror READ ringMirror WRITE setRingMirror NOTIFY ringMirrorChanged)
    Q_PROPERTY(bool slowMotion READ slowMotion WRITE setSlowMotion NOTIFY slowMotionChanged)
    Q_PROPERTY(QList<double> speeds READ speeds CONSTANT STORED false)

public:
    static constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 60.0};
    static constexpr int kLongestGuideSeconds = 10;

    Preferences();

    // Reads the file. If `keep`, every later change is written to it.
    void load(const QString& file, bool keep);
    // For this run only.
    void overrideLanguage(Language language);
    Q_INVOKABLE void nextLanguage();
    void setLanguage(Language language);
    QList<double> speeds() const { return {kSpeeds.begin(), kSpeeds.end()}; }

    Language language() const;
    Scheme scheme() const { return schemeNamed(theme_); }
    CodeForm codeForm() const;
    PegNames pegNames() const { return circledPegs_ ? PegNames::Circled : PegNames::Letters; }

    QString languageCode() const { return languageCode_; }
    QString leadingLanguage() const { return leadingLanguage_; }
    QString theme() const { return theme_; }
    QString codeFormName() const { return codeFormName_; }
    QString monitor() const { return monitor_; }
    QString explainDetours() const { return explainDetours_; }
    double speed() const { return speed_; }
    int guideSeconds() const { return guideSeconds_; }
    bool circledPegs() const { return circledPegs_; }
    bool twinNumbers() const { return twinNumbers_; }
    bool reducedMotion() const { return reducedMotion_; }
    bool showTree() const { return showTree_; }
    bool showCode() const { return showCode_; }
    bool showStack() const { return showStack_; }
    bool showOutput() const { return showOutput_; }
    bool growTree() const { return growTree_; }
    bool showPlan() const { return showPlan_; }
    bool showMoves() const { return showMoves_; }
    bool showPlot() const { return showPlot_; }
    bool showMap() const { return showMap_; }
    bool showBinary() const { return showBinary_; }
    bool showGray() const { return showGray_; }
    bool showJudging() const { return showJudging_; }
    bool showHints() const { return showHints_; }
    bool showReasons() const { return showReasons_; }
    bool showMovable() const { return showMovable_; }
    bool ringBeads() const { return ringBeads_; }
    bool ringMirror() const { return ringMirror_; }
    bool slowMotion() const { return slowMotion_; }

    void setLanguageCode(const QString& value);
    void setLeadingLanguage(const QString& value);
    void setTheme(const QString& value);
    void setCodeFormName(const QString& value);
    void setMonitor(const QString& value);
    void setExplainDetours(const QString& value);
    void setSpeed(double value);
    void setGuideSeconds(int value);
    void setCircledPegs(bool value);
    void setTwinNumbers(bool value);
    void setReducedMotion(bool value);
    void setShowTree(bool value);
    void setShowCode(bool value);
    void setShowStack(bool value);
    void setShowOutput(bool value);
    void setGrowTree(bool value);
    void setShowPlan(bool value);
    void setShowMoves(bool value);
    void setShowPlot(bool value);
    void setShowMap(bool value);
    void setShowBinary(bool value);
    void setShowGray(bool value);
    void setShowJudging(bool value);
    void setShowHints(bool value);
    void setShowReasons(bool value);
    void setShowMovable(bool value);
    void setRingBeads(bool value);
    void setRingMirror(bool value);
    void setSlowMotion(bool value);

signals:
    void languageChanged();
    void leadingLanguageChanged();
    void themeChanged();
    void codeFormChanged();
    void monitorChanged();
    void explainDetoursChanged();
    void speedChanged();
    void guideSecondsChanged();
    void circledPegsChanged();
    void twinNumbersChanged();
    void reducedMotionChanged();
    void showTreeChanged();
    void showCodeChanged();
    void showStackChanged();
    void showOutputChanged();
    void growTreeChanged();
    void showPlanChanged();
    void showMovesChanged();
    void showPlotChanged();
    void showMapChanged();
    void showBinaryChanged();
    void showGrayChanged();
    void showJudgingChanged();
    void showHintsChanged();
    void showReasonsChanged();
    void showMovableChanged();
    void ringBeadsChanged();
    void ringMirrorChanged();
    void slowMotionChanged();
    // After the language, or the one that leads, has changed.
    void wordingChanged();
    // After any choice has changed.
    void chosen();
    void storingFailed(const QString& file);

private:
    template <class Value>
    void choose(Value& field, const Value& value, void (Preferences::*signal)());
    QVariantMap values() const;
    void store();

    QString languageCode_ = hanoi::languageCode(systemLanguage());
    QString leadingLanguage_ = "zh";
    QString theme_ = "light";
    QString codeFormName_ = "words";
    QString monitor_; // To present on. Empty for the one that the window is on.
    QString explainDetours_ = "at-once";
    double speed_ = 1;
    int guideSeconds_ = 3;
    bool circledPegs_ = false;
    bool twinNumbers_ = false;
    bool reducedMotion_ = false;
    bool showTree_ = true;
    bool showCode_ = true;
    bool showStack_ = true;
    bool showOutput_ = true;
    bool growTree_ = false;
    bool showPlan_ = false;
    bool showMoves_ = true;
    bool showPlot_ = false;
    bool showMap_ = false;
    bool showBinary_ = false;
    bool showGray_ = true;
    bool showJudging_ = true;
    bool showHints_ = true;
    bool showReasons_ = true;
    bool showMovable_ = false;
    bool ringBeads_ = false;
    bool ringMirror_ = false;
    bool slowMotion_ = false;
    QString file_;
    QVariantMap stored_;
};

} // namespace hanoi
