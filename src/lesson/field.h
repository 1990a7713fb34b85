#pragma once

#include "lesson/figures.h"

#include <QJsonValue>
#include <QStringList>
#include <vector>

namespace hanoi::lesson {

// What the fields of one file share. Only the first fault is kept.
struct Reading {
    Figures figures;
    int page = 0; // Counted from 1; 0 outside the pages.
    int beats = 0;
    Phrase fault;
};

// A value in a lesson file that knows where it is. Asking it for the wrong thing records a fault
// and gives a harmless value, so a reader need only check before it relies on one.
class Field {
public:
    static constexpr int kLongestText = 400;

    Field(Reading& reading, QJsonValue value, QString path = {});

    Reading& reading() const { return *reading_; }
    bool isSound() const { return reading_->fault.isEmpty(); }
    void fail(const Phrase& fault) const;

    bool exists() const { return !value_.isUndefined(); }
    bool isObject() const { return value_.isObject(); }
    Field operator[](const QString& key) const;
    // It must be an object with no keys but these.
    void allow(const QStringList& keys) const;
    // The same value, as the root of the paths in later messages.
    Field asRoot() const { return {*reading_, value_}; }

    std::vector<Field> items(int fewest, int most) const;
    Phrase text(int longest = kLongestText) const;
    Phrase textOrNone(int longest = kLongestText) const;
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
    // A string or a whole number, as it would be typed on the command line.
    QString word() const;

private:
    int indexAmong(const QStringList& words) const;
    void expected(const Phrase& what) const;
    QString filled(Language language, int longest) const;

    Reading* reading_;
    QJsonValue value_;
    QString path_;
};

} // namespace hanoi::lesson
