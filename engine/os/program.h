/* This process: its arguments, its console and requests to stop. */
#ifndef ENGINE_OS_PROGRAM_H
#define ENGINE_OS_PROGRAM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Call first in main. Makes the arguments and the console UTF-8, and the standard streams binary.
 * A windowed program on Windows writes to the console that started it, if there is one. */
void program_start(int *argc, char ***argv);
/* From now on, messages are in the user's language. Call it before any thread starts. */
void program_use_language(void);
bool program_is_terminal(FILE *stream);
/* For a server or client: writing to a closed pipe or socket then fails instead of ending us. */
void program_ignore_broken_pipes(void);
/* The cores that it may use. g_get_num_processors ignores a limit such as taskset's. */
int program_cpu_count(void);

/* From now on Ctrl+C and SIGTERM set a flag. A second one ends the process. */
void program_catch_stop(void);
bool program_stop_requested(void);
/* True if a stop has been requested. A negative timeout waits for ever. */
bool program_wait_for_stop(int64_t timeout_ms);

#endif
