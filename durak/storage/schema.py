"""The database's tables. A released script never changes: a new format is a further script in `MIGRATIONS`."""

import sqlite3

from durak.storage.connections import in_memory

MIGRATIONS = [
    """
    CREATE TABLE players (id TEXT PRIMARY KEY, turn INTEGER NOT NULL);
    CREATE TABLE settings (
        player TEXT, key TEXT, value TEXT NOT NULL CHECK (json_valid(value)), PRIMARY KEY (player, key));
    CREATE TABLE notes (
        player TEXT, key TEXT, value TEXT NOT NULL CHECK (json_valid(value)), PRIMARY KEY (player, key));
    CREATE TABLE records (
        player TEXT, id TEXT, turn INTEGER NOT NULL, mode TEXT NOT NULL, finished INTEGER NOT NULL,
        record BLOB NOT NULL, PRIMARY KEY (player, id));
    CREATE INDEX records_by_turn ON records (player, turn);
    CREATE INDEX records_unfinished ON records (player, turn) WHERE NOT finished;
    CREATE TABLE results (
        player TEXT, number INTEGER, id TEXT NOT NULL, mode TEXT NOT NULL,
        summary TEXT NOT NULL CHECK (json_valid(summary)), PRIMARY KEY (player, number), UNIQUE (player, id));
    CREATE INDEX results_by_mode ON results (player, mode, number);
    CREATE TABLE variations (
        player TEXT, game TEXT, tree TEXT NOT NULL CHECK (json_valid(tree)), PRIMARY KEY (player, game));
    CREATE TABLE reviews (
        player TEXT, game TEXT, number INTEGER NOT NULL, assisted INTEGER, accuracy REAL NOT NULL, luck REAL NOT NULL,
        PRIMARY KEY (player, game));
    CREATE INDEX reviews_by_number ON reviews (player, assisted, number);
    CREATE TABLE errors (
        player TEXT, game TEXT, number INTEGER NOT NULL, errors TEXT NOT NULL CHECK (json_valid(errors)),
        PRIMARY KEY (player, game));
    CREATE INDEX errors_by_number ON errors (player, number);
    CREATE TABLE blunders (
        player TEXT, game TEXT, move INTEGER, state TEXT NOT NULL, place INTEGER NOT NULL,
        blunder TEXT NOT NULL CHECK (json_valid(blunder)), PRIMARY KEY (player, game, move));
    CREATE INDEX blunders_by_state ON blunders (player, state, place, move)
    """,
]
PLAYERS_TABLES = ("settings", "notes", "records", "results", "variations", "reviews", "errors", "blunders")


class NewerFormatError(OSError):
    """The database was written by a later release. Like a disk's refusal, it is no sign of damage."""


def version_of(connection: sqlite3.Connection) -> int:
    """Return the database's format, which is 0 for an empty one."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerFormatError(f"format {version} needs a newer version of Durak")
    return version


def migrate(connection: sqlite3.Connection, target: int | None = None) -> sqlite3.Connection:
    """Bring the database to a format, by default this release's, in one transaction."""
    if version_of(connection) < len(scripts := MIGRATIONS[:target]):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            for statement in ";".join(scripts[version_of(connection) :]).split(";"):  # another process may be first
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {len(scripts)}")
    return connection


def check(connection: sqlite3.Connection) -> sqlite3.Connection:
    """Raise unless the database is sound, and has every column of its format."""
    version, columns = version_of(connection), "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    missing = set(migrate(in_memory(), version).execute(columns)) - set(connection.execute(columns))
    if version < 1 or missing or connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the database is damaged")
    return connection
