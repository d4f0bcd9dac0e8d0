/* ATK's interfaces, for objects that stand for items. Each fills in one's table of functions. */
#ifndef ENGINE_OS_DESKTOP_POSIX_ATK_INTERFACES_H
#define ENGINE_OS_DESKTOP_POSIX_ATK_INTERFACES_H

/* In controls.c. */
void implement_component(void *table, void *unused);
void implement_action(void *table, void *unused);
void implement_value(void *table, void *unused);
/* In table.c. */
void implement_table(void *table, void *unused);
void implement_table_cell(void *table, void *unused);
/* In text.c. */
void implement_text(void *table, void *unused);
void implement_editable_text(void *table, void *unused);

#endif
