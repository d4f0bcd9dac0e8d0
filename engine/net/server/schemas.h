/* What GET /v1/game answers: the rules version and the schemas. */
#ifndef ENGINE_NET_SERVER_SCHEMAS_H
#define ENGINE_NET_SERVER_SCHEMAS_H

extern const char GAME_JSON[];

#endif
