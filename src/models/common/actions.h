#pragma once

#include "models/common/action_row.h"
#include "models/common/row_model.h"
#include "models/common/view_model.h"

#include <QKeySequence>

namespace hanoi {

// A row of the table, as its button sees it.
class UserAction : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A table of actions owns it")
    Q_PROPERTY(QString name READ name CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY titleChanged)
    Q_PROPERTY(QString glyph READ glyph CONSTANT)
    Q_PROPERTY(bool glyphAlone READ isGlyphAlone CONSTANT)
    Q_PROPERTY(bool repeats READ repeats CONSTANT)
    Q_PROPERTY(bool enabled READ isEnabled NOTIFY enabledChanged)
    Q_PROPERTY(bool checked READ isChecked NOTIFY checkedChanged)
    Q_PROPERTY(bool offered READ isOffered NOTIFY offeredChanged)

public:
    UserAction(const Preferences& preferences, ActionRow row);

    const ActionRow& row() const { return row_; }
    const QList<QKeySequence>& keys(bool whilePresenting) const {
        return whilePresenting ? keysWhilePresenting_ : keys_;
    }
    QString title() const { return label(row_.label ? row_.label() : row_.title); }
    QString name() const { return row_.id; }
    QString glyph() const { return row_.glyph; }
    bool isGlyphAlone() const { return row_.glyphAlone; }
    bool repeats() const { return row_.repeats; }
    bool isChecked() const { return row_.checked && row_.checked(); }
    bool isOffered() const { return !row_.offered || row_.offered(); }
    bool isEnabled() const { return isOffered() && (!row_.enabled || row_.enabled()); }

    Q_INVOKABLE void trigger();

signals:
    void titleChanged();
    void enabledChanged();
    void checkedChanged();
    void offeredChanged();
    void triggered();

private:
    ActionRow row_;
    QList<QKeySequence> keys_;
    QList<QKeySequence> keysWhilePresenting_;
};

// The table of all that can be done in one mode, or anywhere in the window.
class Actions : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A mode or the workspace owns it")

public:
    // The rows are asked again whenever the owner is updated.
    explicit Actions(const ViewModel& owner);

    // Where two rows want one key, the earlier gets it. Add them before the owner is shown.
    void add(ActionRow row);
    const std::vector<UserAction*>& all() const { return actions_; }
    Q_INVOKABLE hanoi::UserAction* named(const QString& id) const;
    // Offers it to the keys that have a modifier, or to those without. Returns whether a row took
    // it.
    bool press(const KeyPress& press, bool withModifier);

protected:
    void refresh() override;

private:
    std::vector<UserAction*> actions_;
};

} // namespace hanoi
