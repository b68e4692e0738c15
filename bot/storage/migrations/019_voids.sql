-- The games whose results a manager has voided. A void holds in that one server.
CREATE TABLE voids (
    player_id BIGINT NOT NULL,
    guild_id BIGINT NOT NULL,
    game_id BIGINT NOT NULL,
    mode TEXT NOT NULL,               -- these two are the game's
    contest BIGINT,
    PRIMARY KEY (player_id, guild_id, game_id)
);
CREATE INDEX voids_by_server ON voids (guild_id);
