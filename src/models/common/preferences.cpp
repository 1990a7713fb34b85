#include "models/common/preferences.h"

#include "text/numbers.h"

#include <QMetaProperty>
#include <QSettings>

namespace hanoi {
namespace {

// A value that was edited into nonsense leaves the default in place.
bool isAllowed(const QString& key, const QVariant& value) {
    const QString text = value.toString();
    if (key == "language")
        return languageFromCode(text).has_value();
    if (key == "monitor")
        return true;
    if (key == "theme")
        return QStringList{"light", "dark", "high-contrast"}.contains(text);
    if (key == "codeForm")
        return QStringList{"words", "cpp", "python"}.contains(text);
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

Preferences::Preferences() : languageCode(hanoi::languageCode(systemLanguage())) {
    connect(this, &Preferences::changed, this, &Preferences::store);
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
    setProperty("language", hanoi::languageCode(language));
}

void Preferences::nextLanguage() {
    setProperty("language", languageCode == "en" ? "zh" : languageCode == "zh" ? "both" : "en");
}

Language Preferences::language() const {
    return languageFromCode(languageCode).value_or(Language::English);
}

// Writes only what changed, so that a second window's choices and a flag's are left alone.
void Preferences::store() {
    if (file_.isEmpty())
        return;
    QSettings settings(file_, QSettings::IniFormat);
    const QVariantMap current = values();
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
