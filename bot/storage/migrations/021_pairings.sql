-- One player finished ahead of another in a match. A server's ladder can be counted again from
-- these, long after the matches are forgotten.
CREATE TABLE pairings (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,          -- puts a server's pairings in order
    mode TEXT NOT NULL,               -- these two name the match, as in `games`
    contest BIGINT NOT NULL,
    day INTEGER NOT NULL,
    winner_id BIGINT NOT NULL,        -- these two are negative once the player has erased their data
    loser_id BIGINT NOT NULL,
    is_head_to_head INTEGER NOT NULL,
    may_be_rated INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
);
CREATE INDEX pairings_by_winner ON pairings (winner_id);
CREATE INDEX pairings_by_loser ON pairings (loser_id);

-- Each ladder as it stood before its first pairing was kept.
CREATE TABLE starting_ratings (
    player_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    opponents INTEGER NOT NULL,
    PRIMARY KEY (player_id, guild_id)
);
INSERT INTO starting_ratings
SELECT player_id, guild_id, mu, sigma, opponents FROM ratings WHERE guild_id <> 0;

CREATE TABLE starting_meetings (
    player_id BIGINT NOT NULL,
    opponent_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    lead INTEGER NOT NULL,
    rated_day INTEGER NOT NULL,
    PRIMARY KEY (player_id, opponent_id, guild_id)
);
CREATE INDEX starting_meetings_by_opponent ON starting_meetings (opponent_id);
INSERT INTO starting_meetings
SELECT player_id, opponent_id, guild_id, wins, losses, lead, rated_day FROM meetings
WHERE guild_id <> 0;

-- The ladders that are waiting to be counted again.
CREATE TABLE ladder_recounts (
    guild_id BIGINT PRIMARY KEY,
    request BIGINT NOT NULL           -- a random number, which each new request replaces
);
