-- The player has asked to be mentioned in that server's morning post.
CREATE TABLE reminders (
    guild_id BIGINT NOT NULL,
    player_id BIGINT NOT NULL,
    -- They last asked, or opened a daily puzzle or deal there, at this moment.
    renewed_at BIGINT NOT NULL,
    PRIMARY KEY (guild_id, player_id)
);
CREATE INDEX reminders_by_player ON reminders (player_id);
