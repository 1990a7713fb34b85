#pragma once

#include "lesson/capacity.h"
#include "lesson/fault.h"
#include "lesson/figures.h"

#include <QHash>
#include <QJsonObject>
#include <QStringList>
#include <vector>

namespace hanoi::lesson {

// What the fields of one file share.
struct Reading {
    static constexpr std::size_t kMostFaults = 100;

    int version = 1;
    Figures figures;
    int beats = 0;
    QJsonObject images;
    bool decodesImages = true;
    QHash<QString, QByteArray> decoded;
    std::vector<Fault> faults;
    bool isOver = false; // Past a limit of the whole file, nothing more is read.
};

Phrase needsVersionTwo();

// A value in a lesson file that knows where it is. Asking it for the wrong thing records a fault
// and gives a harmless value, so a reader need only check before it relies on one.
class Field {
public:
    Field(Reading& reading, QJsonValue value, Site site = {});

    Reading& reading() const { return *reading_; }
    const Site& site() const { return site_; }
    // No fault has been found in it, nor in what holds it as a whole.
    bool isSound() const;
    // It is passed over if this field, or one that holds it, has failed already.
    void fail(const Phrase& fault) const;

    bool exists() const { return !value_.isUndefined(); }
    bool is(const QString& word) const { return value_ == word; }
    bool isObject() const { return value_.isObject(); }
    Field operator[](const QString& key) const;
    // It must be an object with no keys but these and, from version 2 on, the newer ones.
    void allow(const QStringList& keys, const QStringList& newer = {}) const;
    // The same value, from which the fields in later messages are named.
    Field asPage(int number) const { return {*reading_, value_, {number}}; }

    std::vector<Field> items(int fewest, int most) const;
    Phrase text(int longest = kLongestText) const;
    Phrase textOrNone(int longest = kLongestText) const;
    // A text that keeps its superscripts and subscripts marked: see text/scripts.h.
    Phrase formula(int longest = kLongestText) const;
    Phrase formulaOrNone(int longest = kLongestText) const;
    // A text in which ^( and _( are only what they are.
    Phrase literal(int longest = kLongestText) const;
    // A number or an expression.
    Count number() const;
    Count number(const Count& lowest, const Count& highest) const;
    int integer(int lowest, int highest) const;
    // False if it is missing.
    bool flag() const;
    // What its word stands for among these.
    template <class Value> Value oneOf(const QList<std::pair<QString, Value>>& meanings) const {
        QStringList words;
        for (const auto& meaning : meanings)
            words.append(meaning.first);
        return meanings[indexAmong(words)].second;
    }
    QString wordAmong(const QStringList& words) const { return words[indexAmong(words)]; }
    // A string or a whole number, as it would be typed on the command line.
    QString word() const;
    // The bytes of the lesson's image that it names.
    QByteArray image() const;

private:
    int indexAmong(const QStringList& words) const;
    void expected(const Phrase& what) const;
    bool hasFailed() const;
    Phrase filled(int longest) const;

    Reading* reading_;
    QJsonValue value_;
    Site site_;
};

} // namespace hanoi::lesson
