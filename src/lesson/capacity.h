#pragma once

// How much a lesson may hold. docs/lesson-format.md has the same figures.
namespace hanoi::lesson {

inline constexpr int kMostFileMegabytes = 24;
inline constexpr int kMostWordMegabytes = 1; // All of a file but its images.

inline constexpr int kMostPages = 60;
inline constexpr int kMostBeats = 2000; // In a lesson.
inline constexpr int kMostMinutes = 60; // Of a page.
inline constexpr int kMostPanes = 4;
inline constexpr int kMostSteps = 40;
inline constexpr int kFewestChoices = 2;
inline constexpr int kMostChoices = 4;
inline constexpr int kMostLines = 16;
inline constexpr int kMostPlanLines = 12;
inline constexpr int kMostSeconds = 3600;

// Characters, in each language.
inline constexpr int kLongestTitle = 60;
inline constexpr int kLongestChoice = 80;
inline constexpr int kLongestLabel = 120;
inline constexpr int kLongestLine = 240;
inline constexpr int kLongestText = 400;
inline constexpr int kLongestNote = 1000;

} // namespace hanoi::lesson
