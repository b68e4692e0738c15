CREATE TABLE dailies (
    day INTEGER PRIMARY KEY,          -- days since 1970, UTC
    deal_number BIGINT NOT NULL,
    line TEXT NOT NULL,
    simple_wins INTEGER NOT NULL
);

CREATE TABLE races (
    id BIGINT PRIMARY KEY,
    variant TEXT NOT NULL,
    channel_id BIGINT,                -- only while the bot can reach it
    message_id BIGINT,
    deal_number BIGINT,               -- these four are NULL in the lobby
    line TEXT,
    simple_wins INTEGER,
    started_at BIGINT,
    ends_at BIGINT NOT NULL,          -- when the lobby lapses, or the race is over
    changed INTEGER NOT NULL,         -- since its message was last updated
    shown_at BIGINT NOT NULL,
    settled INTEGER NOT NULL          -- its message shows how it ended
);

CREATE INDEX unsettled_races ON races (shown_at) WHERE settled = 0;

CREATE TABLE racers (
    race_id BIGINT NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    player_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    joined_at BIGINT NOT NULL,
    progress INTEGER NOT NULL,        -- per cent
    assisted INTEGER NOT NULL,
    finished_at BIGINT,               -- when they won or gave up
    PRIMARY KEY (race_id, player_id)
);

CREATE INDEX racers_by_player ON racers (player_id);

CREATE TABLE morning_posts (
    guild_id BIGINT PRIMARY KEY REFERENCES servers (guild_id) ON DELETE CASCADE,
    channel_id BIGINT,                -- NULL while it is off
    hour INTEGER NOT NULL,            -- UTC
    claimed_day INTEGER NOT NULL,     -- the latest day that needs no post
    failed INTEGER NOT NULL           -- it turned itself off
);
