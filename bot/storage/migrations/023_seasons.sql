-- A season holds every moment from its start to just before its end. A server's never overlap.
CREATE TABLE seasons (
    guild_id BIGINT NOT NULL,
    started_at BIGINT NOT NULL,       -- it is also the season's id
    ends_at BIGINT NOT NULL,
    name TEXT NOT NULL,
    state TEXT NOT NULL,              -- 'running', 'finished' or 'cancelled'
    is_latest INTEGER NOT NULL,       -- the boards show this one
    pairings_at_start INTEGER,        -- these two are the number of the server's last pairing
    pairings_at_end INTEGER,
    PRIMARY KEY (guild_id, started_at)
);
CREATE INDEX running_seasons ON seasons (ends_at) WHERE state = 'running';
CREATE INDEX rewards_in_order ON rewards (player_id, at);

-- Each player's score on the ladder when the server's latest season started, and when it ended.
CREATE TABLE season_ladders (
    guild_id BIGINT NOT NULL,
    moment TEXT NOT NULL,             -- 'start' or 'end'
    player_id BIGINT NOT NULL,
    board_score BIGINT NOT NULL,
    PRIMARY KEY (guild_id, moment, player_id)
);
CREATE INDEX season_ladders_by_player ON season_ladders (player_id);

-- The first three places of each finished season.
CREATE TABLE podiums (
    guild_id BIGINT NOT NULL,
    season BIGINT NOT NULL,
    player_id BIGINT NOT NULL,        -- negative once they have erased their data
    name TEXT NOT NULL,
    place INTEGER NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (guild_id, season, player_id)
);
CREATE INDEX podiums_by_player ON podiums (player_id);

CREATE TABLE podium_posts (
    guild_id BIGINT NOT NULL,
    season BIGINT NOT NULL,
    channel_id BIGINT,                -- where it is wanted or, once it has been tried, where it went
    message_id BIGINT,
    revision INTEGER NOT NULL DEFAULT 0,        -- how often the podium has been set
    shown_revision INTEGER NOT NULL DEFAULT 0,
    retry_at BIGINT NOT NULL DEFAULT 0,         -- nobody may claim it before this
    tried_at BIGINT,                  -- when a try began that Discord may have taken
    has_no_channel INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, season)
);
CREATE INDEX podium_posts_due ON podium_posts (retry_at) WHERE shown_revision < revision;

CREATE TABLE champion_roles (
    guild_id BIGINT NOT NULL,
    title TEXT NOT NULL,
    role_id BIGINT NOT NULL,
    chooser_id BIGINT,                -- NULL once they have erased their data
    PRIMARY KEY (guild_id, title)
);

-- What the bot has done, or is trying to do, about one member's role.
CREATE TABLE role_holders (
    guild_id BIGINT NOT NULL,
    role_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    won_at BIGINT,                    -- the latest title for which they are known to have the role
    is_given INTEGER NOT NULL DEFAULT 0,  -- the bot gave it, or asked to and got no answer
    problem TEXT NOT NULL DEFAULT '',
    retry_at BIGINT NOT NULL,         -- nobody may claim it before this
    erased_at BIGINT,                 -- the row outlasts an erasure, to take the role back
    PRIMARY KEY (guild_id, role_id, player_id)
);
CREATE INDEX role_holders_by_player ON role_holders (player_id);
