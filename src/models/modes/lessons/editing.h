#pragma once

#include <QPointer>
#include <QQuickItem>

namespace hanoi {

// What the editor's page and the spots on a lesson's panes have to tell each other. A spot is named
// by its field.
class Editing : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool on MEMBER isOn_ NOTIFY onChanged)
    Q_PROPERTY(QStringList flawed MEMBER flawed_ NOTIFY flawedChanged)
    Q_PROPERTY(QString written MEMBER written_ NOTIFY writtenChanged)

public:
    // The spot that is being written says so, for the card to lie over it.
    Q_INVOKABLE void setAnchor(QQuickItem* spot) { anchor_ = spot; }
    Q_INVOKABLE QQuickItem* anchor() const { return anchor_; }

signals:
    void onChanged();
    void flawedChanged();
    void writtenChanged();
    void tapped(const QString& field);
    // For the puzzle of a board, which is given as its BoardSetup.
    void boardTapped(QObject* setup);

private:
    bool isOn_ = false;
    QStringList flawed_;
    QString written_;
    QPointer<QQuickItem> anchor_;
};

} // namespace hanoi
