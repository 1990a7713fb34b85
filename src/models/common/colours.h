#pragma once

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
    Q_PROPERTY(QString theme MEMBER theme_ NOTIFY changed)
    Q_PROPERTY(QColor page READ page NOTIFY changed)
    Q_PROPERTY(QColor card READ card NOTIFY changed)
    Q_PROPERTY(QColor accentSoft READ accentSoft NOTIFY changed)
    Q_PROPERTY(QColor goodSoft READ goodSoft NOTIFY changed)
    Q_PROPERTY(QColor warningSoft READ warningSoft NOTIFY changed)
    Q_PROPERTY(QColor ink READ ink NOTIFY changed)
    Q_PROPERTY(QColor muted READ muted NOTIFY changed)
    Q_PROPERTY(QColor accent READ accent NOTIFY changed)
    Q_PROPERTY(QColor good READ good NOTIFY changed)
    Q_PROPERTY(QColor warning READ warning NOTIFY changed)
    Q_PROPERTY(QColor line READ line NOTIFY changed)
    Q_PROPERTY(QColor strongLine READ strongLine NOTIFY changed)
    Q_PROPERTY(QColor rod READ rod NOTIFY changed)
    Q_PROPERTY(QColor base READ base NOTIFY changed)
    Q_PROPERTY(QColor discInk READ discInk NOTIFY changed)
    Q_PROPERTY(QString textFamily READ textFamily CONSTANT)
    Q_PROPERTY(QString codeFamily READ codeFontFamily CONSTANT)

public:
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
    QColor line() const { return palette().line; }
    QColor strongLine() const { return palette().strongLine; }
    QColor rod() const { return palette().rod; }
    QColor base() const { return palette().base; }
    QColor discInk() const { return palette().discInk; }
    QString textFamily() const { return textFamily_; }
    QString codeFontFamily() const { return codeFamily_; }

signals:
    void changed();

private:
    const Palette& palette() const { return paletteOf(schemeNamed(theme_)); }

    QString theme_;
    QString textFamily_ = interfaceFont(1).family();
    QString codeFamily_ = codeFamily();
};

} // namespace hanoi
