#pragma once

#include "models/common/preferences.h"
#include "session/session.h"

namespace hanoi {

// A view of a session in the chosen language. It holds no state of the puzzle: whenever the
// session or a preference changes it reads them again, so no two parts can disagree.
// Derive from it as hanoi::DeskPart: the qmllint of Qt 6.4 does not look into namespaces.
class DeskPart : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    DeskPart(Session& session, Preferences& preferences);

signals:
    void changed();

protected:
    // Brings any rows up to date, just before `changed` is emitted.
    virtual void refresh(Change /*change*/) {}
    void update(Change change = Change::Step);

    Session& session() const { return session_; }
    Preferences& preferences() const { return preferences_; }
    bool isPlay() const { return session_.activity() == Activity::Play; }
    // Whether a student may see how far the goal is.
    bool showsJudging() const;

    Wording wording() const { return Wording(session_.problem().variant, preferences_.pegNames()); }
    QString brief(const Phrase& phrase) const { return phrase.brief(preferences_.language()); }
    QString title(const Phrase& phrase) const { return phrase.title(preferences_.language()); }
    QString prose(const Phrase& phrase) const { return phrase.prose(preferences_.language()); }

private:
    Session& session_;
    Preferences& preferences_;
};

} // namespace hanoi
