#include "game/cli/tournament/standings.h"

#include <math.h>
#include <stdlib.h>

#define BOM "\xEF\xBB\xBF"

static double *cell(const Standings *standings, int entrant, int opponent)
{
    return &standings->points[entrant * standings->contest->entrant_count + opponent];
}

static void add_pairing(Standings *standings, const Pairing *pairing)
{
    const Tally *tally = &pairing->tally;
    int games = tally_games(tally);
    for (int seat = 0; seat < 2 && games > 0; seat++) {
        Standing *row = &standings->rows[pairing->entrants[seat]];
        double points = seat == 0 ? tally_points(tally) : games - tally_points(tally);
        row->games += games;
        row->wins += tally->games[seat == 0 ? OUTCOME_WIN : OUTCOME_LOSS];
        row->losses += tally->games[seat == 0 ? OUTCOME_LOSS : OUTCOME_WIN];
        row->draws += tally->games[OUTCOME_DRAW];
        row->points += points;
        *cell(standings, pairing->entrants[seat], pairing->entrants[1 - seat]) = points;
    }
}

static double rounded(double value)
{
    return round(value * 100) / 100 + 0.0;
}

/* Those without games come last. */
static double merit(const Standing *row)
{
    return row->games > 0 ? rounded(row->rating.elo) : -INFINITY;
}

static int compare_rows(const void *first, const void *second)
{
    const Standing *a = first, *b = second;
    if (merit(a) != merit(b))
        return merit(a) > merit(b) ? -1 : 1;
    return a->entrant - b->entrant;
}

void standings_make(Standings *standings, const Contest *contest, const int *forfeits)
{
    int count = contest->entrant_count;
    size_t cells = (size_t)count * (size_t)count;
    *standings = (Standings){contest, g_new(Standing, count), g_new(double, cells)};
    g_autofree Rating *ratings = g_new(Rating, count);
    ratings_fit(contest->pairings, contest->pairing_count, ratings, count);
    Standing *rows = standings->rows;
    for (int i = 0; i < count; i++)
        rows[i] = (Standing){.entrant = i, .forfeits = forfeits[i], .rating = ratings[i]};
    for (size_t i = 0; i < cells; i++)
        standings->points[i] = -1;
    for (int i = 0; i < contest->pairing_count; i++)
        add_pairing(standings, &contest->pairings[i]);
    qsort(rows, (size_t)count, sizeof *rows, compare_rows);
    for (int i = 0; i < count; i++)
        rows[i].rank = i > 0 && merit(&rows[i]) == merit(&rows[i - 1]) ? rows[i - 1].rank : i + 1;
}

void standings_free(Standings *standings)
{
    g_free(standings->rows);
    g_free(standings->points);
}

static const char *name_in(const Standings *standings, int place)
{
    return standings->contest->entrants[standings->rows[place].entrant].name;
}

static double points_between(const Standings *standings, int place, int other_place)
{
    return *cell(standings, standings->rows[place].entrant, standings->rows[other_place].entrant);
}

static int terminal_columns(const char *text)
{
    int columns = 0;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        columns += g_unichar_iszerowidth(c) ? 0 : 1 + g_unichar_iswide(c);
    }
    return columns;
}

static void add_text_row(GString *text, const Standings *standings, int place, int name_width,
                         int cell_width)
{
    const Standing *row = &standings->rows[place];
    const char *name = name_in(standings, place);
    g_string_append_printf(text, "%3d  %s%*s", place + 1, name, name_width - terminal_columns(name),
                           "");
    if (row->games > 0)
        g_string_append_printf(text, " %+6ld %4.0f", lround(row->rating.elo), row->rating.error);
    else
        g_string_append_printf(text, " %6s %4s", "-", "-");
    g_string_append_printf(text, " %7.1f %6d %9d ", row->points, row->games, row->forfeits);
    for (int other = 0; other < standings->contest->entrant_count; other++) {
        double points = points_between(standings, place, other);
        if (points >= 0)
            g_string_append_printf(text, "%*.1f", cell_width, points);
        else
            g_string_append_printf(text, "%*s", cell_width, "-");
    }
    g_string_append_c(text, '\n');
}

GString *standings_text(const Standings *standings)
{
    int count = standings->contest->entrant_count, name_width = terminal_columns("Name");
    int cell_width = snprintf(NULL, 0, " %d.0", standings->contest->games);
    for (int place = 0; place < count; place++)
        name_width = MAX(name_width, terminal_columns(name_in(standings, place)));
    GString *text = g_string_new(NULL);
    g_string_printf(text, "  #  %-*s    Elo  +/-  Points  Games  Forfeits ", name_width, "Name");
    for (int place = 0; place < count; place++)
        g_string_append_printf(text, "%*d", cell_width, place + 1);
    g_string_append_c(text, '\n');
    for (int place = 0; place < count; place++)
        add_text_row(text, standings, place, name_width, cell_width);
    return text;
}

/* A spreadsheet takes what does not start with a letter for a formula, a number or a date. */
static void add_csv_name(GString *csv, const char *name)
{
    g_autoptr(GString) quoted = g_string_new(name);
    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_append_printf(csv, ",\"%s%s\"", g_unichar_isalpha(g_utf8_get_char(name)) ? "" : "'",
                           quoted->str);
}

GString *standings_csv(const Standings *standings)
{
    int count = standings->contest->entrant_count;
    GString *csv = g_string_new("rank,name,points,games,wins,losses,draws,forfeits,elo,eloError");
    for (int place = 0; place < count; place++)
        add_csv_name(csv, name_in(standings, place));
    for (int place = 0; place < count; place++) {
        const Standing *row = &standings->rows[place];
        g_string_append_printf(csv, "\r\n%d", row->rank);
        add_csv_name(csv, name_in(standings, place));
        g_string_append_printf(csv, ",%.1f,%d,%d,%d,%d,%d,", row->points, row->games, row->wins,
                               row->losses, row->draws, row->forfeits);
        if (row->games > 0)
            g_string_append_printf(csv, "%ld,%.0f", lround(row->rating.elo), row->rating.error);
        else
            g_string_append_c(csv, ',');
        for (int other = 0; other < count; other++) {
            double points = points_between(standings, place, other);
            g_string_append_c(csv, ',');
            if (points >= 0)
                g_string_append_printf(csv, "%.1f", points);
        }
    }
    g_string_append(csv, "\r\n");
    /* Excel takes UTF-8 for such only after a BOM. */
    return g_str_is_ascii(csv->str) ? csv : g_string_prepend(csv, BOM);
}

static json_t *row_json(const Standings *standings, int place)
{
    const Standing *row = &standings->rows[place];
    json_t *against = json_array();
    for (int other = 0; other < standings->contest->entrant_count; other++) {
        double points = points_between(standings, place, other);
        json_array_append_new(against, points >= 0 ? json_real(points) : json_null());
    }
    return json_pack(
        "{si ss sf si si si si si so so so}", "rank", row->rank, "name", name_in(standings, place),
        "points", row->points, "games", row->games, "wins", row->wins, "losses", row->losses,
        "draws", row->draws, "forfeits", row->forfeits, "elo",
        row->games ? json_real(rounded(row->rating.elo)) : json_null(), "eloError",
        row->games ? json_real(rounded(row->rating.error)) : json_null(), "against", against);
}

json_t *standings_json(const Standings *standings)
{
    const Contest *contest = standings->contest;
    Terms terms = contest->openings.terms;
    json_t *rows = json_array();
    for (int place = 0; place < contest->entrant_count; place++)
        json_array_append_new(rows, row_json(standings, place));
    return json_pack("{so si sb ss si ss ss si}", "standings", rows, "games", contest->played,
                     "finished", contest->played == contest_total(contest), "rule",
                     rule_id(terms.rule), "size", terms.size, "opening", opening_id(terms.opening),
                     "clock", clock_text(terms.clock).text, "seed", contest->seed);
}
