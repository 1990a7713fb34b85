#include "models/modes/levels/pupils.h"

#include "models/modes/levels/level.h"
#include "theme/palette.h"

#include <QCollator>
#include <QTextBoundaryFinder>

namespace hanoi {
namespace {

const QString& keptNameOf(const ReadyName& ready) {
    return ready.name.brief(Language::English);
}

const ReadyName* readyNameOf(const QString& player) {
    const auto found = std::ranges::find(readyNames(), player, keptNameOf);
    return found == readyNames().end() ? nullptr : &*found;
}

QString foldedName(const QString& name) {
    return name.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
}

QString initialOf(const QString& name) {
    return name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary());
}

} // namespace

Pupils::Pupils(const Preferences& preferences, const LevelProgress& progress)
    : ViewModel(preferences), progress_(progress) {
    rows_.role("player", &Row::player)
        .role("name", &Row::name)
        .role("sign", &Row::sign)
        .role("initial", &Row::initial)
        .role("colour", &Row::colour)
        .role("stars", &Row::stars)
        .role("current", &Row::current);
}

Phrase Pupils::nameOf(const QString& player) const {
    const ReadyName* ready = readyNameOf(player);
    return ready != nullptr ? ready->name : Phrase(player);
}

int Pupils::starsOf(const QString& player) const {
    int stars = 0;
    for (const Level& level : levelPath())
        stars += progress_.starsOf(player, level.id);
    return stars;
}

// Typed names come first. The ready ones keep their order, so that each is found where it was.
QStringList Pupils::known() const {
    QStringList players = progress_.players() + seen_;
    players.removeDuplicates();
    players.removeIf([](const QString& player) { return readyNameOf(player) != nullptr; });
    std::ranges::sort(players, QCollator(QLocale(QLocale::Chinese)));
    for (const ReadyName& ready : readyNames())
        players.append(keptNameOf(ready));
    return players;
}

void Pupils::choose(const QString& name) {
    const QString wanted = foldedName(name);
    if (wanted.isEmpty())
        return;
    const QStringList players = known();
    const auto same = std::ranges::find_if(players, [&](const QString& player) {
        return foldedName(player) == wanted || nameOf(player).brief(Language::Chinese) == wanted;
    });
    current_ = players.contains(name) ? name : same != players.end() ? *same : name.simplified();
    seen_.append(current_);
    update();
    emit chosen();
}

void Pupils::refresh() {
    std::vector<Row> rows;
    for (const QString& player : known()) {
        const ReadyName* ready = readyNameOf(player);
        const auto hue =
            ready != nullptr ? ready - readyNames().data() : qChecksum(player.toUtf8());
        rows.push_back({player, label(nameOf(player)), ready != nullptr ? ready->sign : QString(),
                        initialOf(player), discColour(static_cast<int>(hue) + 1), starsOf(player),
                        player == current_});
    }
    rows_.assign(std::move(rows));
}

} // namespace hanoi
