-- Times are milliseconds since 1970, UTC. Flags are 0 or 1.

CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    player_id BIGINT NOT NULL,
    guild_id BIGINT,                  -- the server it was dealt in
    variant TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    origin TEXT NOT NULL,             -- who chose the deal
    contest BIGINT,                   -- a daily's day, or a race's id
    contest_ends_at BIGINT,           -- for a race, races.py keeps it equal to the race's own
    deal_number BIGINT NOT NULL,
    simple_wins INTEGER,              -- a proven deal's difficulty: see bot/solver/difficulty.py
    cards TEXT NOT NULL,              -- as dealt, in the order of a record's layout
    seen TEXT NOT NULL,               -- a 0 or 1 for each of those cards
    revision INTEGER NOT NULL,
    undo_cursor INTEGER NOT NULL,     -- how many of its steps are in force
    moves INTEGER NOT NULL,           -- automatic and undone ones included
    score INTEGER NOT NULL,
    ranked INTEGER NOT NULL,
    clean INTEGER NOT NULL,
    typed INTEGER NOT NULL,           -- it had a typed batch of moves
    outcome TEXT,                     -- NULL while it is open
    honours TEXT NOT NULL,            -- the records that it set
    started_at BIGINT NOT NULL,
    played_at BIGINT NOT NULL,        -- once closed, when it closed
    private INTEGER NOT NULL,
    message_id BIGINT,                -- its latest table
    channel_id BIGINT                 -- only where the bot can edit that message at any time
);

CREATE UNIQUE INDEX one_open_game ON games (player_id, variant)
    WHERE outcome IS NULL AND contest IS NULL;
CREATE UNIQUE INDEX one_entry ON games (contest, player_id, origin) WHERE contest IS NOT NULL;
CREATE INDEX games_by_player ON games (player_id, played_at);
CREATE INDEX games_by_server ON games (guild_id);

CREATE TABLE steps (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    chosen TEXT NOT NULL,             -- canonical moves, separated by commas
    automatic TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
);

CREATE TABLE results (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    sequence INTEGER NOT NULL,        -- orders one player's results, whatever the clock does
    player_id BIGINT NOT NULL,
    guild_id BIGINT,
    variant TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    origin TEXT NOT NULL,
    ranked INTEGER NOT NULL,
    clean INTEGER NOT NULL,
    typed INTEGER NOT NULL,
    won INTEGER NOT NULL,
    score INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    started_at BIGINT NOT NULL,
    finished_at BIGINT NOT NULL,
    UNIQUE (player_id, sequence)
);

CREATE INDEX daily_results ON results (player_id, sequence) WHERE origin = 'daily';

CREATE TABLE synced_commands (
    application_id BIGINT PRIMARY KEY,
    digest TEXT NOT NULL
);
