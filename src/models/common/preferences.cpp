#include "models/common/preferences.h"

#include "files/data_folder.h"
#include "text/numbers.h"

#include <QFileInfo>
#include <QMetaProperty>
#include <QSettings>

namespace hanoi {
namespace {

// A value that was edited into nonsense leaves the default in place.
bool isAllowed(const QString& key, const QVariant& value) {
    const QString text = value.toString();
    if (key == "language")
        return languageFromCode(text).has_value();
    if (key == "leadingLanguage")
        return text == "zh" || text == "en";
    if (key == "monitor")
        return true;
    if (key == "theme")
        return QStringList{"light", "dark", "high-contrast"}.contains(text);
    if (key == "codeForm")
        return QStringList{"words", "cpp", "python"}.contains(text);
    if (key == "explainDetours")
        return QStringList{"at-once", "on-asking", "at-the-end"}.contains(text);
    if (key == "speed")
        return std::ranges::count(Preferences::kSpeeds, value.toDouble()) > 0;
    if (key == "guideSeconds")
        return value.toInt() >= 1 && value.toInt() <= Preferences::kLongestGuideSeconds;
    return text == "true" || text == "false";
}

// The program's own spelling of a key comes first, since that is the one it writes.
QString typedValue(const QSettings& settings, const QString& key) {
    if (settings.contains(key))
        return settings.value(key).toString();
    for (const QString& typed : settings.allKeys()) {
        if (typed.section('/', -1).compare(key, Qt::CaseInsensitive) == 0)
            return settings.value(typed).toString();
    }
    return {};
}

QString tidied(const QString& value) {
    const QString word = halfWidth(value).section('#', 0, 0).trimmed().toLower();
    return word.endsWith('.') ? word.chopped(1) : word;
}

} // namespace

Preferences::Preferences() {
    for (const auto change : {&Preferences::languageChanged, &Preferences::leadingLanguageChanged})
        connect(this, change, this, &Preferences::wordingChanged);
}

template <class Value>
void Preferences::choose(Value& field, const Value& value, void (Preferences::*signal)()) {
    if (std::exchange(field, value) == value)
        return;
    store();
    emit(this->*signal)();
    emit chosen();
}

void Preferences::setLanguageCode(const QString& value) {
    choose(languageCode_, value, &Preferences::languageChanged);
}

void Preferences::setLeadingLanguage(const QString& value) {
    choose(leadingLanguage_, value, &Preferences::leadingLanguageChanged);
}

void Preferences::setTheme(const QString& value) {
    choose(theme_, value, &Preferences::themeChanged);
}

void Preferences::setCodeFormName(const QString& value) {
    choose(codeFormName_, value, &Preferences::codeFormChanged);
}

void Preferences::setMonitor(const QString& value) {
    choose(monitor_, value, &Preferences::monitorChanged);
}

void Preferences::setExplainDetours(const QString& value) {
    choose(explainDetours_, value, &Preferences::explainDetoursChanged);
}

void Preferences::setShowBinary(bool value) {
    choose(showBinary_, value, &Preferences::showBinaryChanged);
}

void Preferences::setShowMap(bool value) {
    choose(showMap_, value, &Preferences::showMapChanged);
}

void Preferences::setSpeed(double value) {
    choose(speed_, value, &Preferences::speedChanged);
}

void Preferences::setGuideSeconds(int value) {
    choose(guideSeconds_, value, &Preferences::guideSecondsChanged);
}

void Preferences::setCircledPegs(bool value) {
    choose(circledPegs_, value, &Preferences::circledPegsChanged);
}

void Preferences::setTwinNumbers(bool value) {
    choose(twinNumbers_, value, &Preferences::twinNumbersChanged);
}

void Preferences::setReducedMotion(bool value) {
    choose(reducedMotion_, value, &Preferences::reducedMotionChanged);
}

void Preferences::setShowTree(bool value) {
    choose(showTree_, value, &Preferences::showTreeChanged);
}

void Preferences::setShowCode(bool value) {
    choose(showCode_, value, &Preferences::showCodeChanged);
}

void Preferences::setShowStack(bool value) {
    choose(showStack_, value, &Preferences::showStackChanged);
}

void Preferences::setShowOutput(bool value) {
    choose(showOutput_, value, &Preferences::showOutputChanged);
}

void Preferences::setGrowTree(bool value) {
    choose(growTree_, value, &Preferences::growTreeChanged);
}

void Preferences::setShowPlan(bool value) {
    choose(showPlan_, value, &Preferences::showPlanChanged);
}

void Preferences::setShowMoves(bool value) {
    choose(showMoves_, value, &Preferences::showMovesChanged);
}

void Preferences::setShowPlot(bool value) {
    choose(showPlot_, value, &Preferences::showPlotChanged);
}

void Preferences::setShowGray(bool value) {
    choose(showGray_, value, &Preferences::showGrayChanged);
}

void Preferences::setShowJudging(bool value) {
    choose(showJudging_, value, &Preferences::showJudgingChanged);
}

void Preferences::setShowHints(bool value) {
    choose(showHints_, value, &Preferences::showHintsChanged);
}

void Preferences::setShowReasons(bool value) {
    choose(showReasons_, value, &Preferences::showReasonsChanged);
}

void Preferences::setShowMovable(bool value) {
    choose(showMovable_, value, &Preferences::showMovableChanged);
}

void Preferences::setRingBeads(bool value) {
    choose(ringBeads_, value, &Preferences::ringBeadsChanged);
}

void Preferences::setRingMirror(bool value) {
    choose(ringMirror_, value, &Preferences::ringMirrorChanged);
}

void Preferences::setSlowMotion(bool value) {
    choose(slowMotion_, value, &Preferences::slowMotionChanged);
}

QVariantMap Preferences::values() const {
    QVariantMap map;
    for (int index = staticMetaObject.propertyOffset(); index < staticMetaObject.propertyCount();
         ++index) {
        if (const QMetaProperty property = staticMetaObject.property(index); property.isStored())
            map.insert(property.name(), property.read(this));
    }
    return map;
}

void Preferences::load(const QString& file, bool keep) {
    file_.clear();
    const QSettings settings(file, QSettings::IniFormat);
    for (const QString& key : values().keys()) {
        const QString typed = typedValue(settings, key);
        const QString value = key == "monitor" ? typed.trimmed() : tidied(typed);
        if (isAllowed(key, value))
            setProperty(key.toLatin1(), value);
    }
    stored_ = values();
    file_ = keep ? file : QString();
}

void Preferences::overrideLanguage(Language language) {
    stored_["language"] = hanoi::languageCode(language);
    setLanguageCode(hanoi::languageCode(language));
}

void Preferences::nextLanguage() {
    setLanguageCode(languageCode_ == "en" ? "zh" : languageCode_ == "zh" ? "both" : "en");
}

void Preferences::setLanguage(Language language) {
    if (hanoi::languageCode(language) == "both")
        setLeadingLanguage(language == Language::Both ? "zh" : "en");
    setLanguageCode(hanoi::languageCode(language));
}

Language Preferences::language() const {
    if (languageCode_ == "both" && leadingLanguage_ == "en")
        return Language::BothEnglishFirst;
    return languageFromCode(languageCode_).value_or(Language::English);
}

CodeForm Preferences::codeForm() const {
    return codeFormNamed(codeFormName_).value_or(CodeForm::Words);
}

// Writes only what changed, so that a second window's choices and a flag's are left alone.
void Preferences::store() {
    if (file_.isEmpty())
        return;
    const QVariantMap current = values();
    if (current == stored_)
        return;
    if (!makeFolder(QFileInfo(file_).path()).isEmpty()) {
        emit storingFailed(std::exchange(file_, {}));
        return;
    }
    QSettings settings(file_, QSettings::IniFormat);
    for (auto entry = current.begin(); entry != current.end(); ++entry) {
        if (entry.value() != stored_.value(entry.key()))
            settings.setValue(entry.key(), entry.value());
    }
    stored_ = current;
    settings.sync();
    if (settings.status() == QSettings::AccessError)
        emit storingFailed(std::exchange(file_, {}));
}

} // namespace hanoi
