/* What How to play says. Its texts are marked with N_. */
#ifndef GAME_SCREENS_HELP_TEXT_H
#define GAME_SCREENS_HELP_TEXT_H

#include "engine/rules/rule.h"

typedef enum { FIGURE_SHOWS, FIGURE_WINS, FIGURE_DOES_NOT_WIN } FigureClaim;

typedef struct {
    const char *diagram; /* see diagram.h */
    FigureClaim claim;   /* about its black stones, under the topic's rule */
    const char *caption;
} Figure;

enum { FIGURES_MAX = 4, CHAPTER_COUNT = 5 };

typedef struct {
    const char *title; /* NULL ends a chapter */
    const char *text;  /* NULL makes the title a heading */
    Rule rule;         /* that its figures follow */
    Figure figures[FIGURES_MAX];
} Topic;

extern const char *const CHAPTER_NAMES[CHAPTER_COUNT];
extern const Topic *const CHAPTERS[CHAPTER_COUNT];

#endif
