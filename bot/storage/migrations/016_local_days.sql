-- A server's time zone decides its days and weeks, and no longer just the hour of its post.
ALTER TABLE servers ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';
ALTER TABLE servers ADD COLUMN zone_changed_at BIGINT NOT NULL DEFAULT 0;
UPDATE servers SET
    zone = (SELECT zone FROM morning_posts WHERE morning_posts.guild_id = servers.guild_id),
    zone_changed_at = (SELECT COALESCE(MAX(played_at), 0) FROM games)
WHERE guild_id IN (SELECT guild_id FROM morning_posts);
ALTER TABLE morning_posts DROP COLUMN zone;
UPDATE morning_posts SET due_at = 0;

-- A result counts in the week and the month of its server's zone.
ALTER TABLE results ADD COLUMN zone TEXT NOT NULL DEFAULT 'UTC';

-- See bot/boards/player_date.py. Until now, every player's date was UTC's.
CREATE TABLE player_dates (
    player_id BIGINT PRIMARY KEY,
    guild_id BIGINT,
    zone TEXT NOT NULL,
    last_old_day INTEGER NOT NULL,
    changed_at BIGINT NOT NULL
);
INSERT INTO player_dates
SELECT player_id, (
    SELECT guild_id FROM games own WHERE own.player_id = players.player_id AND guild_id IS NOT NULL
    ORDER BY played_at DESC LIMIT 1
), 'UTC', 0, 0
FROM (SELECT DISTINCT player_id FROM games WHERE mode IN ('daily', 'daily-puzzle')) AS players;

-- A date is now over twelve hours later, when it ends in the last time zone.
UPDATE contest_deals SET ends_at = ends_at + 43200000 WHERE mode IN ('daily', 'daily-puzzle');
