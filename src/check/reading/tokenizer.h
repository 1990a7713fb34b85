#pragma once

#include "check/reading/lexicon.h"

#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

namespace hanoi::check {

// Splits lines into tokens. Each distinct run of letters is worked out once and then looked up.
class Tokenizer {
public:
    Tokenizer(Lexicon lexicon, bool keepsBits);

    // Valid until the next call.
    std::vector<Token>& split(std::string_view line);
    const QString& word(std::uint32_t index) const { return words_[index]; }
    // A bit string of the latest line, with its first digit lowest.
    std::uint64_t bitsOf(const Token& token) const { return bits_[token.value]; }

private:
    std::size_t takeNumber(std::string_view line, std::size_t at);
    std::size_t takeLetters(std::string_view line, std::size_t at);
    std::size_t takeMark(std::string_view line, std::size_t at);
    void addRun(const QString& run, std::vector<Token>& tokens);
    void addLatin(const QString& letters, std::vector<Token>& tokens);
    qsizetype addOther(const QString& run, qsizetype at, std::vector<Token>& tokens);
    Token tokenFor(const QString& word);

    Lexicon lexicon_;
    bool keepsBits_;
    std::vector<Token> tokens_;
    std::vector<std::uint64_t> bits_;
    std::vector<QString> words_;
    QHash<QString, std::uint32_t> indices_;
    std::unordered_map<std::string_view, std::vector<Token>> runs_;
    std::string folded_;
    std::deque<std::string> keys_;
};

} // namespace hanoi::check
