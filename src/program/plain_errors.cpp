#include "program/plain_errors.h"

#include <QRegularExpression>

namespace hanoi::program {
namespace {

struct KnownError {
    const char* pattern; // Its first group, if it has one, fills the sentence.
    Phrase meaning;
};

// The first that fits is taken.
std::vector<KnownError> knownErrors() {
    return {
        {"^(?:IndentationError|TabError)",
         Phrase::tr(
             "The indentation is wrong here. The lines of one block must begin with the same spaces.")},
        {"Missing parentheses in call to 'print'|name 'raw_input'",
         Phrase::tr("This is Python 2. Python 3 writes print(…) and input().")},
        {"expected ':'", Phrase::tr("A colon is missing at the end of this line.")},
        {"Maybe you meant '=='", Phrase::tr("A test compares with ==. A single = gives a value.")},
        {"unterminated string|EOL while scanning|missing terminating",
         Phrase::tr("A quotation mark is not closed.")},
        {"was never closed|unmatched '|does not match opening|expected '[)}]'|at end of input",
         Phrase::tr("The brackets do not pair up, on this line or before it.")},
        {"expected (?:'[^']+' or )?';'|expected '=', ',', ';'|expected initializer before",
         Phrase::tr("A semicolon is missing, at the end of this line or of the one before.")},
        {"undefined reference to .(?:main|WinMain)",
         Phrase::tr("The program has no function named main.")},
        {"'(?:cout|cin|endl|string)' (?:was not declared|has not been|does not name)",
         Phrase::tr(
             "This name needs its #include, and std:: in front of it or “using namespace std;”.")},
        {R"(UnboundLocalError.*?'(\w+)')",
         Phrase::tr(
             "The function changes %1, which was made outside it. It needs “global %1” first.")},
        {R"((?|name '(\w+)' is not defined|'(\w+)' (?:was not declared|undeclared)|undefined reference to .(\w+)))",
         Phrase::tr(
             "Nothing named %1 is known here. Check its spelling, and that it is defined before it is used.")},
        {R"(^(\S+): No such file|No module named '([^']+)')",
         Phrase::tr("This computer does not have %1.")},
        {"too (?:few|many) arguments|required positional argument|positional arguments? but|no matching function",
         Phrase::tr("This call does not give the function the arguments that it takes.")},
        {R"(from 'const char\*' to 'char'|'char' to '(?:std::)?string')",
         Phrase::tr("One character goes in single quotes, and a string in double quotes.")},
        {"^TypeError.*(?:'str' and 'int'|'int' and 'str'|concatenate str|'str' object cannot be interpreted)",
         Phrase::tr(
             "Text and a number are mixed here. What input() gives is text until int() makes it a number, and str() goes the other way.")},
        {"invalid literal for int|values to unpack",
         Phrase::tr(
             "The input is not what this line expects. Give the program the input that it wants.")},
        {"^IndexError|^KeyError|out_of_range",
         Phrase::tr(
             "This line takes an item that is not there, such as a disc from an empty peg.")},
        {"^ZeroDivisionError|^SIGFPE", Phrase::tr("This line divides by zero.")},
        {"^SIGSEGV|^SIGBUS",
         Phrase::tr(
             "It used memory that is not its own. Look for a missing & in scanf, %s with a char, or an index past an array's end.")},
        {"^SIGILL|^SIGTRAP",
         Phrase::tr("A function that should return a value may have ended without one.")},
    };
}

} // namespace

Phrase plainMeaningOf(const QString& message, const QString& code) {
    static const QRegularExpression wide("[，；：（）“”‘’｛｝【】＝\u3000]");
    if (const QRegularExpressionMatch found = wide.match(code); found.hasMatch())
        return Phrase::tr(
                   "%1 is Chinese punctuation. Switch the keyboard to English, and type it again.")
            .with(found.captured());
    static const QRegularExpression blank(R"((\(|,|\bif)\s*\?)");
    if (code.contains(blank))
        return Phrase::tr("Put something in place of each ? first.");
    for (const KnownError& known : knownErrors()) {
        if (const QRegularExpressionMatch match = QRegularExpression(known.pattern).match(message);
            match.hasMatch())
            return known.meaning.with(match.captured(match.lastCapturedIndex()));
    }
    return {};
}

} // namespace hanoi::program
