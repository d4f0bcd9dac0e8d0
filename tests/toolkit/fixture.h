/* A page of controls on a made-up display, where every character is half an em wide. */
#ifndef TESTS_TOOLKIT_FIXTURE_H
#define TESTS_TOOLKIT_FIXTURE_H

#include "game/toolkit/gui.h"
#include "tests/check.h"

extern Gui gui;
extern int64_t clock_ms;
/* Holds text in place of the system's clipboard. */
extern const Clipboard TEST_CLIPBOARD;

/* Starts afresh, 400 by 300 points, with `page` laying out every frame. */
void show(void (*page)(void));
void lay_out(void);
void send_input(Input input);
void click(const char *id);
void press_key(Key key);
const Node *node(const char *id);

#endif
