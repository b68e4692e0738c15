CREATE TABLE preferences (
    player_id BIGINT PRIMARY KEY,
    default_variant TEXT NOT NULL,
    private INTEGER NOT NULL,
    autoplay INTEGER NOT NULL,
    four_colour INTEGER NOT NULL,
    text_table INTEGER NOT NULL
);

CREATE TABLE servers (
    guild_id BIGINT PRIMARY KEY,
    name TEXT NOT NULL DEFAULT '',    -- kept only while it competes
    private_tables INTEGER NOT NULL DEFAULT 0,
    competes INTEGER NOT NULL DEFAULT 0,
    has_bot INTEGER NOT NULL DEFAULT 0,
    left_at BIGINT                    -- when the bot was removed
);

CREATE TABLE members (
    player_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    name TEXT NOT NULL,               -- as of their latest deal there
    off_boards INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, guild_id)
);

CREATE INDEX members_by_server ON members (guild_id, off_boards);

-- Begun and not finished, so that one cut short by a crash is taken up again.
CREATE TABLE erasures (player_id BIGINT PRIMARY KEY);

-- The two tables below can be rebuilt from the results: see bot/boards/standing.py.

CREATE TABLE standings (
    player_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    variant TEXT NOT NULL,
    span TEXT NOT NULL,
    period TEXT NOT NULL,
    played INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    clean_wins INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    rated_wins INTEGER NOT NULL,
    rated_clean_wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    fewest_moves INTEGER,
    fastest BIGINT,
    best_score INTEGER,
    total_score BIGINT NOT NULL,
    open_hand INTEGER,
    recent TEXT NOT NULL,
    PRIMARY KEY (player_id, guild_id, variant, span)
);

CREATE TABLE places (
    entrant_id BIGINT NOT NULL,       -- a player, or on the board of servers a server
    guild_id BIGINT NOT NULL,
    variant TEXT NOT NULL,
    period TEXT NOT NULL,
    board TEXT NOT NULL,
    merit BIGINT NOT NULL,
    PRIMARY KEY (entrant_id, guild_id, variant, period, board)
);

CREATE INDEX places_in_order ON places (guild_id, board, variant, period, merit DESC, entrant_id);
