/* The study board's part of the model. */
#ifndef GAME_MODEL_STUDY_STATE_H
#define GAME_MODEL_STUDY_STATE_H

#include "engine/records/edit/marks.h"
#include "engine/records/library_search.h"
#include "engine/store/settings.h"
#include "engine/tactics/explain.h"
#include "game/model/sentence.h"
#include "game/model/study/document.h"
#include "game/model/study/kept_results.h"

enum { RECENT_FILES_MAX = 8, STUDY_USUAL_LINES = 3 };

/* What a click on the board does. */
typedef enum { STUDY_MOVES, STUDY_SET_UP, STUDY_MARKS } StudyMode;

/* Below MARK_LABEL these are MarkShapes. */
enum { TOOL_LETTER = MARK_LABEL, TOOL_NUMBER };

/* What stands in front of the board. */
typedef enum {
    SHEET_NONE,
    SHEET_OPEN,
    SHEET_MORE,
    SHEET_ANALYST,
    SHEET_COLLECTION,
    SHEET_OWN_GAMES,
    SHEET_FILES,   /* where the system has no dialog */
    SHEET_WAITING, /* for the system's */
    SHEET_UNSAVED,
    SHEET_LOSSES,
    SHEET_REPLACE,
    SHEET_CHANGED, /* on the disk, by somebody else */
} StudySheet;

/* What happens once the study in hand has been brought back, saved or given up. */
typedef enum {
    INTENT_NONE,
    INTENT_SHOW,
    INTENT_CHOOSE_FILE,
    INTENT_REPLACE,
    INTENT_CLOSE,
    INTENT_QUIT,
} StudyIntent;

/* The index of an EFFECT_STUDY. */
typedef enum {
    TASK_RESTORE,
    TASK_CHOOSE_FILE, /* to open, or with StudyFiles.saving to save as */
    TASK_CLOSE_DIALOG,
    TASK_PICK,          /* text: a path from the plain list, which may be a folder's */
    TASK_OPEN,          /* text */
    TASK_OPEN_PUZZLES,  /* text */
    TASK_OPEN_OWN_GAME, /* value: an occurrence of the position shown */
    TASK_SAVE,          /* text; value: a SaveMode */
} StudyTask;

/* Which questions are still to be asked. Each mode has one fewer than the last. */
typedef enum { SAVE_IF_UNCHANGED, SAVE_IF_WHOLE, SAVE_ANYWAY } SaveMode;

typedef struct {
    char *folder;
    GPtrArray *names; /* folders first */
    int folder_count;
} FolderListing;

typedef struct {
    bool restored; /* what the last run left has been looked at */
    StudyIntent intent;
    Document *incoming; /* for INTENT_REPLACE */
    bool saving;
    bool for_puzzles;  /* the Learn page has only borrowed the way to choose a file */
    char *target;      /* the file that a question is about */
    bool from_list;    /* and No leads back to the plain list */
    GPtrArray *losses; /* of saving there */
    FolderListing listing;
    GPtrArray *recent; /* of paths, the latest first */
} StudyFiles;

/* What the analyst should be working on. Its service follows this. */
typedef struct {
    unsigned id; /* 0 for nothing */
    Game game;
    PositionKey key;
    int64_t asked_at;
    bool for_graph, finished;
} AnalysisRequest;

typedef struct {
    PositionKey key;
    Stone to_move;
    Result result;
} GraphPoint;

typedef struct {
    bool on;
    int lines;
    char chosen[ID_SIZE];  /* by the player; may be empty */
    char kept_by[ID_SIZE]; /* the AI whose results these are */
    KeptResults kept;
    GArray *graph; /* of GraphPoint, along the line in hand */
    AnalysisRequest request;
    unsigned last_id;
    PositionKey followed; /* the cursor's, when the request was made */
    int64_t due;          /* when the request may change by itself */
    Candidates shown;     /* for the cursor */
    double nodes_per_second;
} StudyAnalysis;

typedef enum { SOLVER_IDLE, SOLVER_PROVING, SOLVER_DEFENDING } SolverTask;

/* About the position at the cursor. Its service follows the task and the id. */
typedef struct {
    SolverTask task;
    unsigned id;
    DefenceMap defences;
} StudySolver;

typedef struct {
    bool open; /* other pages lead back to it */
    Document *document;
    unsigned document_id; /* grows when another takes its place */
    unsigned version;     /* grows with any change to it, or to the side to move */
    unsigned seen_version;
    PositionKey key; /* of the position shown */

    StudyMode mode;
    Stone set_up_stone; /* STONE_NONE erases */
    int mark_tool;
    unsigned typed_version; /* the document's after the last change to a comment */
    StudySheet sheet;
    Sentence remark; /* about this position */

    StudyFiles files;
    StudyAnalysis analysis;
    StudySolver solver;
    PositionSearch own_games; /* its arrays are NULL until the services have looked */
} Study;

typedef enum {
    STUDY_RESTORED,     /* restored */
    STUDY_READ,         /* read */
    STUDY_PUZZLES_READ, /* read */
    STUDY_CHOSEN,       /* path; NULL if the dialog was cancelled */
    STUDY_LISTED,       /* listing */
    STUDY_FILE_EXISTS,  /* path */
    STUDY_FILE_CHANGED, /* path */
    STUDY_WOULD_LOSE,   /* written */
    STUDY_WRITTEN,      /* written */
    STUDY_NOT_WRITTEN,  /* failure */
    STUDY_CANDIDATES,   /* analysis */
    STUDY_AI_FAILED,    /* failure */
    STUDY_SOLVED,       /* solved */
    STUDY_OWN_GAMES,    /* own_games */
} StudyMessageKind;

/* As in an AppMessage, the model takes over what a plain pointer holds. */
typedef struct {
    StudyMessageKind kind;
    union {
        const char *path, *failure;
        struct {
            Document *document; /* or NULL */
            const char *const *recent;
            const char *analyst;
            int lines;
        } restored;
        struct {
            Collection *collection;
            const char *path; /* NULL if it was pasted */
            int game, moves;  /* where to start, if `game` is not 0; it counts from 1 */
            FileStamp stamp;
        } read;
        struct {
            const char *path;
            GPtrArray *losses;
            FileStamp stamp;
        } written;
        struct {
            unsigned id;
            const Candidates *candidates;
            bool finished;
        } analysis;
        struct {
            unsigned id;
            const ProofLines *proof;
            const DefenceMap *defences;
            bool timed_out;
        } solved;
        FolderListing listing;
        PositionSearch own_games;
    };
} StudyMessage;

#endif
