/* What plugins say, and what became of them: a file in the state folder. Any thread. */
#ifndef ENGINE_HOST_RUN_LOG_H
#define ENGINE_HOST_RUN_LOG_H

#define LOG_NAME "plugins.log"

/* `text` may hold several lines. A log that cannot be written is no error. */
void log_write(const char *source, const char *text);
/* In the child: lines go to standard error as they are, and the parent files them. */
void log_send_to_parent(void);

#endif
