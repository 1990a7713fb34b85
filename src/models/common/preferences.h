#pragma once

#include "text/wording.h"

#include <QObject>
#include <QVariantMap>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

// The user's choices. Each writable property is stored under its own name: see docs/settings.md.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QString language MEMBER languageCode NOTIFY changed)
    Q_PROPERTY(QString theme MEMBER theme NOTIFY changed)
    Q_PROPERTY(QString codeForm MEMBER codeForm NOTIFY changed)
    Q_PROPERTY(QString monitor MEMBER monitor NOTIFY changed)
    Q_PROPERTY(double speed MEMBER speed NOTIFY changed)
    Q_PROPERTY(int guideSeconds MEMBER guideSeconds NOTIFY changed)
    Q_PROPERTY(bool circledPegs MEMBER circledPegs NOTIFY changed)
    Q_PROPERTY(bool twinNumbers MEMBER twinNumbers NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER reducedMotion NOTIFY changed)
    Q_PROPERTY(bool showTree MEMBER showTree NOTIFY changed)
    Q_PROPERTY(bool showCode MEMBER showCode NOTIFY changed)
    Q_PROPERTY(bool showStack MEMBER showStack NOTIFY changed)
    Q_PROPERTY(bool showMoves MEMBER showMoves NOTIFY changed)
    Q_PROPERTY(bool showPlot MEMBER showPlot NOTIFY changed)
    Q_PROPERTY(bool showGray MEMBER showGray NOTIFY changed)
    Q_PROPERTY(bool showJudging MEMBER showJudging NOTIFY changed)
    Q_PROPERTY(bool showHints MEMBER showHints NOTIFY changed)
    Q_PROPERTY(bool showReasons MEMBER showReasons NOTIFY changed)
    Q_PROPERTY(bool showMovable MEMBER showMovable NOTIFY changed)
    Q_PROPERTY(bool ringBeads MEMBER ringBeads NOTIFY changed)
    Q_PROPERTY(bool ringMirror MEMBER ringMirror NOTIFY changed)
    Q_PROPERTY(bool slowMotion MEMBER slowMotion NOTIFY changed)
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
    QList<double> speeds() const { return {kSpeeds.begin(), kSpeeds.end()}; }

    Language language() const;
    PegNames pegNames() const { return circledPegs ? PegNames::Circled : PegNames::Letters; }

    QString languageCode;
    QString theme = "light";
    QString codeForm = "words";
    QString monitor; // To present on. Empty for the one that the window is on.
    double speed = 1;
    int guideSeconds = 3;
    bool circledPegs = false;
    bool twinNumbers = false;
    bool reducedMotion = false;
    bool showTree = true;
    bool showCode = true;
    bool showStack = true;
    bool showMoves = true;
    bool showPlot = true;
    bool showGray = true;
    bool showJudging = true;
    bool showHints = true;
    bool showReasons = true;
    bool showMovable = false;
    bool ringBeads = false;
    bool ringMirror = false;
    bool slowMotion = false;

signals:
    void changed();
    void storingFailed(const QString& file);

private:
    QVariantMap values() const;
    void store();

    QString file_;
    QVariantMap stored_;
};

} // namespace hanoi
