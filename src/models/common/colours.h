#pragma once

#include "models/common/announcer.h"
#include "theme/fonts.h"
#include "theme/palette.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

// The palette of the chosen theme, for QML.
class Colours : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QString theme READ theme WRITE setTheme NOTIFY themeChanged)
    Q_PROPERTY(QColor page READ page NOTIFY pageChanged)
    Q_PROPERTY(QColor card READ card NOTIFY cardChanged)
    Q_PROPERTY(QColor accentSoft READ accentSoft NOTIFY accentSoftChanged)
    Q_PROPERTY(QColor goodSoft READ goodSoft NOTIFY goodSoftChanged)
    Q_PROPERTY(QColor warningSoft READ warningSoft NOTIFY warningSoftChanged)
    Q_PROPERTY(QColor ink READ ink NOTIFY inkChanged)
    Q_PROPERTY(QColor muted READ muted NOTIFY mutedChanged)
    Q_PROPERTY(QColor accent READ accent NOTIFY accentChanged)
    Q_PROPERTY(QColor good READ good NOTIFY goodChanged)
    Q_PROPERTY(QColor warning READ warning NOTIFY warningChanged)
    Q_PROPERTY(QColor spareSoft READ spareSoft NOTIFY spareSoftChanged)
    Q_PROPERTY(QColor source READ source NOTIFY sourceChanged)
    Q_PROPERTY(QColor spare READ spare NOTIFY spareChanged)
    Q_PROPERTY(QColor outline READ outline NOTIFY outlineChanged)
    Q_PROPERTY(QColor line READ line NOTIFY lineChanged)
    Q_PROPERTY(QColor strongLine READ strongLine NOTIFY strongLineChanged)
    Q_PROPERTY(QColor discInk READ discInk NOTIFY discInkChanged)
    Q_PROPERTY(QString textFamily READ textFamily CONSTANT)
    Q_PROPERTY(QString codeFamily READ codeFontFamily CONSTANT)

public:
    QString theme() const { return theme_; }
    void setTheme(const QString& theme) {
        theme_ = theme;
        announcer_.announce();
    }
    Q_INVOKABLE QColor ofDisc(int size) const { return discColour(size); }
    QColor page() const { return palette().page; }
    QColor card() const { return palette().card; }
    QColor accentSoft() const { return palette().accentSoft; }
    QColor goodSoft() const { return palette().goodSoft; }
    QColor warningSoft() const { return palette().warningSoft; }
    QColor ink() const { return palette().ink; }
    QColor muted() const { return palette().muted; }
    QColor accent() const { return palette().accent; }
    QColor good() const { return palette().good; }
    QColor warning() const { return palette().warning; }
    QColor spareSoft() const { return palette().spareSoft; }
    QColor source() const { return palette().source; }
    QColor spare() const { return palette().spare; }
    QColor outline() const { return palette().outline; }
    QColor line() const { return palette().line; }
    QColor strongLine() const { return palette().strongLine; }
    QColor discInk() const { return palette().discInk; }
    QString textFamily() const { return textFamily_; }
    QString codeFontFamily() const { return codeFamily_; }

signals:
    void themeChanged();
    void pageChanged();
    void cardChanged();
    void accentSoftChanged();
    void goodSoftChanged();
    void warningSoftChanged();
    void inkChanged();
    void mutedChanged();
    void accentChanged();
    void goodChanged();
    void warningChanged();
    void spareSoftChanged();
    void sourceChanged();
    void spareChanged();
    void outlineChanged();
    void lineChanged();
    void strongLineChanged();
    void discInkChanged();

private:
    const Palette& palette() const { return paletteOf(schemeNamed(theme_)); }

    Announcer announcer_{*this, QObject::staticMetaObject};
    QString theme_;
    QString textFamily_ = interfaceFont(1).family();
    QString codeFamily_ = codeFamily();
};

} // namespace hanoi
