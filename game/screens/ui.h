/* The interface: turns the model into frames, and input into actions. */
#ifndef GAME_SCREENS_UI_H
#define GAME_SCREENS_UI_H

#include "game/screens/board_facts.h"
#include "game/screens/language_picker.h"
#include "game/screens/learn/exercise_screen.h"
#include "game/screens/online_page.h"
#include "game/screens/play_screen.h"
#include "game/screens/review_screen.h"
#include "game/screens/rules_page.h"
#include "game/screens/sheet.h"
#include "game/screens/study/screen.h"

/* What the player is in the middle of on each screen. None of it is part of the game. */
typedef struct {
    Gui gui;
    const App *app;
    int place;
    DialogKind dialog;
    BoardFacts board;
    GString *speech; /* what a key has asked a screen reader to say */
    Popup question;
    Sheet sheet;
    Scroll notice;
    LanguagePicker languages;
    PlayScreen play;
    ReviewScreen review;
    StudyScreen study;
    ExerciseScreen exercise;
    Page pages[SCREEN_COUNT];
    RulesPage rules;
    OnlineForm online;
    TextField search;
} Ui;

/* It must not be moved afterwards. */
void ui_init(Ui *ui, Clipboard clipboard);
void ui_free(Ui *ui);

/* The frame is then in ui->gui. */
void ui_build(Ui *ui, const App *app, Display display);
/* Judged against the last frame. Apply the action, which may be ACTION_NONE, and build again. */
Action ui_input(Ui *ui, const Input *input);
/* Whether typed text is wanted, and if so where its caret is. */
bool ui_text_input(const Ui *ui, Rect *caret);

/* The board alone, with numbered stones, for saving or copying as a picture. */
void ui_build_picture(Gui *gui, const App *app, Display display);

#endif
