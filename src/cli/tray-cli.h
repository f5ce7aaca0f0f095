#pragma once

#include "command/dice-roll-odds.h"
#include "command/dice-roller.h"
#include "history/tray-history-table.h"
#include "rules/dice-game.h"
#include "text/dice-text.h"

G_BEGIN_DECLS

/* What the commands of dicetray-cli share. */

typedef enum
{
  TRAY_EXIT_DONE = 0,
  /* A file or the database failed. */
  TRAY_EXIT_FAILED = 1,
  /* Bad notation or usage. */
  TRAY_EXIT_REFUSED = 2,
} TrayExit;

typedef enum
{
  TRAY_FORMAT_TEXT = 1 << 0,
  TRAY_FORMAT_JSON = 1 << 1,
  TRAY_FORMAT_TOTAL = 1 << 2,
  TRAY_FORMAT_MARKDOWN = 1 << 3,
  TRAY_FORMAT_CSV = 1 << 4,
} TrayFormat;

typedef struct
{
  /* After the verb, as bytes: they may not be UTF-8. */
  GStrv words;

  /* One that the command has. */
  TrayFormat format;
  /* Of gint64, or NULL. */
  GArray *faces;
  gboolean has_seed;
  guint64 seed;
  gboolean record;
  int modifier;
  /* What to amend: an id, or 0 for the newest entry; and which of its results. */
  gint64 entry;
  gboolean has_index;
  guint index;
  gboolean to_damage;
  gboolean wants_odds;
  char *search;
  /* Negative if there is none. */
  gint64 limit;
  /* From --set, --var and --game. */
  DiceScope *scope;

  /* Opens nothing until it is used. */
  TrayDatabase *database;
  /* Lines that were added to the history. */
  guint n_recorded;

  /* Waits here for tray_cli_flush(). */
  GString *output;
  /* For text on standard output: TERMINAL, or ANSI where colour is welcome. */
  DiceMarkup markup;
  /* The worst so far. */
  TrayExit status;
} TrayCli;

/* Returns FALSE, with the status set, if standard output cannot be written. */
gboolean tray_cli_flush (TrayCli *cli);

/* A line of output, with control characters made visible. */
void tray_cli_print_line (TrayCli *cli, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same on standard error. */
void tray_cli_warn (TrayCli *cli, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* A file gets every character of @text as it is; a terminal must not act on any. */
void tray_cli_print_file (TrayCli *cli, const char *text);

/* These report, also as JSON if that was asked for, and set the status. An @error that is the
 * user's, such as an unknown set, counts as a refusal. They return FALSE. */
gboolean tray_cli_refuse (TrayCli *cli, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean tray_cli_fail (TrayCli *cli, const GError *error);

/* (transfer full): the text of the file at @path, or for `-` of standard input. Fails as
 * tray_decode_file() does. */
char *tray_cli_read_file (const char *path, gsize max_bytes, GError **error);

/* The same as the text of a note. Returns NULL after reporting why. */
char *tray_cli_read_note (TrayCli *cli, const char *path);

/* The game in that file. Returns NULL after reporting why. */
DiceGame *tray_cli_read_game (TrayCli *cli, const char *path);
/* A DiceLoadGamesFunc, for those in the database. @data is the TrayCli. */
void tray_cli_load_games (GPtrArray *games, gpointer data);

/* Adds the tables of the stored notes to `scope`, since saved rolls may name them. */
gboolean tray_cli_load_tables (TrayCli *cli, GError **error);

/* A line to answer. */
typedef struct
{
  const char *text;
  gsize length;
  /* From 1. */
  gint64 number;
} TrayCliLine;

/* Reports a DICE_ERROR in @line, with its caret and fixes, and sets the status. */
void tray_cli_refuse_line (TrayCli *cli, const TrayCliLine *line, const GError *error);
/* The member "error" for a DICE_ERROR. The offsets count code points. */
void tray_cli_add_json_error (GString *json, const GError *error, guint start, guint end);

/* (transfer full): returns NULL after reporting why. */
DiceCommand *tray_cli_parse_line (TrayCli *cli, const TrayCliLine *line);

/* On standard error, and each once. */
void tray_cli_print_hints (TrayCli *cli, const DiceCommand *command);

/* Calls @answer for the words joined with spaces or, if they are `-`, for each line of standard
 * input. @deliver, which may be NULL for tray_cli_flush(), is called whenever the reader would
 * wait. It stops early once the status is TRAY_EXIT_FAILED. */
typedef void (*TrayCliAnswerFunc) (TrayCli *cli, const TrayCliLine *line, gpointer user_data);
typedef void (*TrayCliDeliverFunc) (TrayCli *cli, gpointer user_data);

void tray_cli_answer_lines (TrayCli *cli,
                            TrayCliAnswerFunc answer,
                            TrayCliDeliverFunc deliver,
                            gpointer user_data);

/* Rolls, prints and records @command as `roll` would its line, or with NULL the lines given. */
void tray_cli_roll_command (TrayCli *cli, DiceCommand *command);

/* With the scope, and with --faces or --seed. Returns: (transfer full) */
DiceRoller *tray_cli_new_roller (TrayCli *cli);
/* Prints an entry of the history as `roll` would. */
void tray_cli_print_recorded (TrayCli *cli, const TrayHistoryRecord *record);
/* Prints the odds of @roll as `odds` would, where it is roll @index of @count in that @line. */
void tray_cli_print_odds (TrayCli *cli,
                          const DiceParsedRoll *roll,
                          const DiceRollOdds *odds,
                          gint64 line,
                          guint index,
                          guint count);

/* A command. It appends to `output`, which is flushed afterwards, and sets `status`. */
typedef void (*TrayCliCommandFunc) (TrayCli *cli);

/* Fills @cli from the arguments, and returns the command to run. NULL if there is nothing more to
 * do, because of --version or an error that it has reported. */
TrayCliCommandFunc tray_cli_parse_arguments (TrayCli *cli, char **arguments);

void tray_cli_roll (TrayCli *cli);
void tray_cli_amend (TrayCli *cli);
void tray_cli_explain (TrayCli *cli);
void tray_cli_odds (TrayCli *cli);
void tray_cli_scan (TrayCli *cli);
void tray_cli_tables (TrayCli *cli);
void tray_cli_draw (TrayCli *cli);
void tray_cli_history (TrayCli *cli);
void tray_cli_sets (TrayCli *cli);
void tray_cli_games (TrayCli *cli);
void tray_cli_backup (TrayCli *cli);
void tray_cli_restore (TrayCli *cli);

G_END_DECLS
