#include "game/screens/help_text.h"

#include "engine/base/i18n.h"

#define WINS(diagram, caption)                                                                     \
    {                                                                                              \
        diagram, FIGURE_WINS, caption                                                              \
    }
#define FAILS(diagram, caption)                                                                    \
    {                                                                                              \
        diagram, FIGURE_DOES_NOT_WIN, caption                                                      \
    }
#define SHOWS(diagram, caption)                                                                    \
    {                                                                                              \
        diagram, FIGURE_SHOWS, caption                                                             \
    }

static const Topic BASICS[] = {
    {N_("Make five in a row"),
     N_("Take turns placing a stone on an empty point, black first. The first unbroken row of "
        "five wins: across, up or on a slant. Stones stay where they are put. If the board fills "
        "up, the round is a draw."),
     .figures = {WINS("......./..O..../.XXXXX./..OO.O./.......", N_("Across")),
                 WINS(".....X./..O.X../..OX.../..XOO../.X.....", N_("On a slant"))}},
    {.title = N_("Free-style"),
     N_("Unless you change the rules, no move is forbidden to either colour. Two threes or two "
        "fours at once are allowed, a row of six or more wins too, and there is no clock.")},
    {.title = N_("Rounds and score"),
     N_("Moving first is an advantage, so the seats take turns to open. Restart round clears the "
        "board and keeps the round's number, and Undo restart brings the stones back. New match, "
        "in Settings, clears the score.")},
    {.title = N_("Vocabulary")},
    {N_("Open three"), N_("Three stones that one more would turn into an open four."),
     .figures = {SHOWS("..XXX..", N_("Side by side")), SHOWS(".XX.X..", N_("With a gap"))}},
    {N_("Four"), N_("Four stones with one point that makes five. It has to be blocked at once."),
     .figures = {SHOWS("OXXXX..", N_("One point wins"))}},
    {N_("Open four"),
     N_("Four stones with two points that make five. Blocking one leaves the other."),
     .figures = {SHOWS(".XXXX..", N_("Either end wins"))}},
    {N_("Double threat"),
     N_("One stone that makes two threats, so that a single reply seldom stops both."),
     .figures = {SHOWS("......./..XXX../....X../....X../.......", N_("Two open threes"))}},
    {.title = N_("Four habits")},
    {.title = N_("1. Start near the centre"),
     N_("A stone there can be part of more rows than one near the edge.")},
    {.title = N_("2. Look for crossings"),
     N_("One row is easy to stop. A stone where two of your rows meet works for both.")},
    {.title = N_("3. Answer every open three"),
     N_("Block it at an end, or make a four, which your opponent must answer first.")},
    {.title = N_("4. Do not wait for the four"),
     N_("An open four wins at either end, and you can only cover one. Stop it while it is still a "
        "three.")},
    {0},
};

static const Topic RULES[] = {
    {N_("Free-style"),
     N_("Five or more in a row wins, and no move is forbidden. This is the game that Fiveline "
        "opens with. For another, press Change… beside the board."),
     RULE_FREESTYLE,
     {WINS(".XXXXX..", N_("Five wins")), WINS(".XXXXXX.", N_("So does six"))}},
    {N_("Exact five"),
     N_("The rule of Gomoku tournaments. A row of six or more is allowed, but it is just stones: "
        "play goes on."),
     RULE_STANDARD,
     {WINS(".XXXXX..", N_("Five wins")), FAILS(".XXXXXX.", N_("Six does not"))}},
    {N_("Renju"),
     N_("Black moves first, and pays for it: Black wins only with exactly five, and may not play "
        "on the points marked with a cross. Press one to see the lines that forbid it. A stone "
        "that makes five is always allowed. White has no such limits, and wins with six too. "
        "Either side may pass, and two passes in a row draw."),
     RULE_RENJU,
     {SHOWS("......./...X.../...X.../.XX!.../......./.......", N_("Two open threes")),
      SHOWS("....O../....X../....X../....X../OXXX!../.......", N_("Two fours")),
      SHOWS("......../......../.XXX!XX./......../......../........", N_("Six or more"))}},
    {N_("Caro"),
     N_("Five wins unless the other colour touches both ends, so a four can also be answered at "
        "its far end. The edge of the board shuts nothing. Six or more always wins."),
     RULE_CARO,
     {WINS("OXXXXX..", N_("One end is free: a win")), FAILS("OXXXXXO.", N_("Shut in: no win")),
      WINS("OXXXXXXO", N_("Six wins, even shut in"))}},
    {N_("Caro, exact five"),
     N_("As Caro, but a row of six or more does not win."),
     RULE_CARO_EXACT,
     {WINS("OXXXXX..", N_("One end is free: a win")), FAILS(".XXXXXX.", N_("Six does not win"))}},
    {.title = N_("Clocks"),
     N_("5+3 gives each player five minutes, and adds three seconds with every move. Whoever runs "
        "out loses. A clock turns red when little is left, and stops while you pause or close the "
        "game.")},
    {.title = N_("Resigning and draws"),
     N_("The button with three dots, beside Restart round, lets you resign or offer a draw. Either "
        "is scored like any other result, and can be taken back.")},
    {0},
};

static const Topic OPENINGS[] = {
    {.title = N_("Why have an opening?"),
     N_("With best play, whoever starts wins. An opening evens that out, mostly as when sharing a "
        "cake: one player sets up the first stones, and the other chooses a colour. You need not "
        "learn the steps. The game tells you each one, and shades where a stone may not go.")},
    {N_("Pro"),
     N_("Black starts in the centre. White replies anywhere. Black's second stone must lie outside "
        "the central 5×5."),
     .figures = {SHOWS("......./.#####./.##2##./.##1##3/.#####./.#####./.......",
                       N_("Stone 3 keeps its distance"))}},
    {N_("Swap"),
     N_("The opener places three stones: black, white, black. The other player takes either "
        "colour, and White moves next. So the opener should favour neither."),
     .figures = {SHOWS("......./.3...../...1.../....2../.......", N_("Now pick a colour"))}},
    {N_("Swap2"),
     N_("As Swap, but the other player has a third choice: add a white stone and a black one, and "
        "let the opener pick a colour."),
     .figures = {SHOWS("......./.3...../...1.../....2../.......", N_("Pick a colour…")),
                 SHOWS("......./.3..4../...1.../....2../..5....", N_("…or add two stones"))}},
    {.title = N_("Only in Renju, on 15×15")},
    {N_("RIF"),
     N_("The opener places three stones: in the centre, within 3×3 and within 5×5. The other "
        "player takes either colour. White plays the fourth stone. Black offers two points for the "
        "fifth, and White keeps one of them and moves."),
     .figures = {SHOWS("#######/#.....#/#..2.3#/#..1..#/#.....#/#.....#/#######",
                       N_("Three near the centre")),
                 SHOWS("......./......./...2.3./...14../..?.?../......./.......",
                       N_("Two offers for stone 5"))}},
    {N_("Soosyrv-8"),
     N_("As RIF, but with the fourth stone White says how many points Black must offer, from one "
        "to eight. The other player may then take either colour again."),
     .figures = {SHOWS("......./....?../..?2.3./...14../..?.?../......./.......",
                       N_("White asked for four"))}},
    {N_("Taraguchi-10"),
     N_("The first four stones go in the centre and within 3×3, 5×5 and 7×7. After each, the other "
        "player may take either colour. The fifth goes within 9×9, with one more choice of colour. "
        "Or, after the fourth, Black offers ten points for it, and White keeps one. No offer may "
        "be a mirror image of another."),
     .figures = {SHOWS("#######/#######/##.2.##/##.1.##/##...##/#######/#######",
                       N_("Stone 2, within 3×3")),
                 SHOWS("......./..?.?../..?2.3./.??14?./..???../...?.../.......",
                       N_("Ten offers for stone 5"))}},
    {0},
};

static const Topic CONTROLS[] = {
    {.title = N_("Mouse"), N_("Point to see where the stone will go, and click to play it.")},
    {.title = N_("Touch"),
     N_("Your first touch only aims. Slide to adjust, then tap the stone again or press Place.")},
    {.title = N_("Keyboard"),
     N_("The arrows move a cursor, and Enter or Space plays there. Or type a point such as H8, "
        "then Enter: columns are letters, and rows count from the bottom. Tab reaches every "
        "control, and Escape goes back. In Review, Left, Right, Home and End step through the "
        "moves.")},
    {.title = N_("Shortcuts"),
     N_("Ctrl+Z takes back a move or a restart.\nCtrl+R restarts the round.\nCtrl+N starts a new "
        "match.\nCtrl+C copies the moves.\nCtrl+V opens a game or an invitation.\nCtrl+O opens a "
        "file in Study.\nCtrl+S saves a "
        "picture of the board.\nCtrl+Q quits.\nF1 shows this page.\nF11 switches full screen.")},
    {.title = N_("Game controller"),
     N_("The pad and the left stick are the arrows. A plays or presses, B goes back, and Y takes "
        "back. The shoulder buttons move between controls, and the triggers scroll. In Study, the "
        "right stick moves a cursor.")},
    {.title = N_("Screen reader"),
     N_("Moves, threats, clocks and results are spoken.\nCtrl+L reads the last move.\nCtrl+K reads "
        "the lines through the cursor.\nCtrl+B reads the whole board.\nCtrl+I reads the status, or "
        "the page.\nIn Review and Study, Shift with an arrow moves the cursor.")},
    {0},
};

static const Topic QUESTIONS[] = {
    {.title = N_("Does six in a row win? Is any move forbidden?"),
     N_("In free-style, which Fiveline starts with, six or more wins and nothing is forbidden. In "
        "Exact five, six does not win. In Renju, Black may not make two threes, two fours or six. "
        "In "
        "Caro, a five that is shut in at both ends does not win. The rule in force is always "
        "beside the board.")},
    {.title = N_("How often can I take back?"),
     N_("As often as you like, even after the round has ended, when its point is taken back too. "
        "Against the computer its reply goes with your stone. Online there is no take back.")},
    {.title = N_("What happens if I close the window?"),
     N_("The match is saved after every move, and carries on at the next start.")},
    {.title = N_("Are the notes hints?"),
     N_("No. They name shapes that are already on the board, for both sides alike, and never say "
        "where to play.")},
    {.title = N_("Which level should I choose?"),
     N_("Rookie is busy with its own row, and rarely stops yours. Steady defends, but now and then "
        "overlooks a threat. Sharp overlooks nothing, so you need a double threat. Master is for "
        "when Sharp is too easy. The arrows by the levels go up and down in smaller steps.")},
    {.title = N_("Why did I lose?"),
     N_("Open the round in Review, from its card or from Games. The coach shows where it went "
        "wrong, and Try again lets you play a better move.")},
    {.title = N_("Where can I try things out?"),
     N_("In Study. It keeps variations, comments and marks, analyses as you go, and opens and "
        "saves SGF and RenLib files. Your match waits as it was.")},
    {.title = N_("Can I add my own AI or theme?"),
     N_("Yes. The commands \"fiveline-cli new ai\" and \"fiveline-cli new theme\" each write a "
        "working one for you to change.")},
    {0},
};

const char *const CHAPTER_NAMES[CHAPTER_COUNT] = {N_("Basics"), N_("Rules"), N_("Openings"),
                                                  N_("Controls"), N_("FAQ")};
const Topic *const CHAPTERS[CHAPTER_COUNT] = {BASICS, RULES, OPENINGS, CONTROLS, QUESTIONS};
