/* The openings, each as a list of stages that comes before ordinary play. */
#ifndef ENGINE_RULES_OPENING_H
#define ENGINE_RULES_OPENING_H

#include "engine/rules/board.h"

typedef enum {
    OPENING_FREE,
    OPENING_PRO,
    OPENING_SWAP,
    OPENING_SWAP2,
    OPENING_RIF,
    OPENING_SOOSYRV8,
    OPENING_TARAGUCHI10,
    OPENING_COUNT
} Opening;

enum { OFFERS_MAX = 10, RENJU_OPENING_SIZE = 15 };

/* What a seat must do, and the events that do it. */
typedef enum {
    STEP_NONE,    /* the game is over */
    STEP_PLACE,   /* EVENT_PLACE; EVENT_PASS if `may_pass` */
    STEP_CHOOSE,  /* EVENT_SWAP or EVENT_KEEP; EVENT_ADD_TWO if `may_add_two`; EVENT_DECLARE if
                     `offers_max` */
    STEP_DECLARE, /* EVENT_DECLARE */
    STEP_OFFER,   /* EVENT_OFFER, one for each point */
    STEP_PICK,    /* EVENT_PICK */
} StepKind;

/* A square around the centre, `side` points wide, that a stone must keep inside or outside. */
typedef struct {
    int side; /* 0: anywhere */
    bool outside;
} Area;

typedef struct {
    StepKind kind; /* STEP_NONE: the opening is over */
    Stone actor;   /* the seat that holds this colour; the opener starts with black */
    Area area;
    bool may_add_two;
    int offers_min, offers_max; /* that may be declared; of STEP_OFFER, a fixed number */
    int branch; /* the stage that follows a choice's third option; the others lead to the next */
} OpeningStage;

/* "free", "pro", "swap", "swap2", "rif", "soosyrv8" or "taraguchi10". */
const char *opening_id(Opening opening);
/* Whether it is played only under Renju, on RENJU_OPENING_SIZE. */
bool opening_needs_renju(Opening opening);
const OpeningStage *opening_stages(Opening opening);

bool area_contains(Area area, const Board *board, Point point);
/* Whether a black stone on either point gives the same position, turned or mirrored. */
bool offers_are_alike(const Board *board, Point a, Point b);

#endif
