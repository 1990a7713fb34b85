#pragma once

#include "models/common/announcer.h"
#include "models/common/preferences.h"

namespace hanoi {

// What QML reads about one part of the screen, in the chosen language. It owns no fact of the
// puzzle: it follows those who do, and announces the properties that then differ. While nothing
// shows it, it does no work.
// Derive from it as hanoi::ViewModel: the qmllint of Qt 6.4 does not look into namespaces.
class ViewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class")

public:
    explicit ViewModel(const Preferences& preferences);

    bool isShown() const { return viewers_ > 0; }
    // It is brought up to date as its first viewer comes. QML uses a Viewer for these.
    void addViewer();
    void removeViewer();
    void update();

    const Preferences& preferences() const { return preferences_; }

signals:
    void shownChanged();
    // For other models that are built on this one.
    void updated();

protected:
    // Brings rows and stored values up to date, just before the properties are announced.
    virtual void refresh() {}
    // The part is shown whenever this is. Call it in the constructor.
    void include(ViewModel& part) { parts_.push_back(&part); }
    // The language and the pegs' names are always followed.
    template <class Sender, class... Signals> void follow(const Sender& sender, Signals... news) {
        (connect(&sender, news, this, &ViewModel::update), ...);
    }
    template <class Value> void set(Value& field, const Value& value) {
        if (std::exchange(field, value) != value)
            update();
    }

    Language language() const { return preferences_.language(); }
    Wording wordingOf(const Problem& problem) const {
        return Wording(problem.variant, preferences_.pegNames());
    }
    QString brief(const Phrase& phrase) const { return phrase.brief(language()); }
    QString titled(const Phrase& phrase) const { return phrase.title(language()); }
    QString label(const Phrase& phrase) const { return phrase.label(language()); }
    QString compact(const Phrase& phrase) const { return phrase.compact(language()); }
    QString prose(const Phrase& phrase) const { return phrase.prose(language()); }

private:
    const Preferences& preferences_;
    Announcer announcer_{*this, QObject::staticMetaObject};
    std::vector<ViewModel*> parts_;
    int viewers_ = 0;
};

} // namespace hanoi
