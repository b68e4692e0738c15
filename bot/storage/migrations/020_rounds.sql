-- A tournament week or an event is a match with rounds, each of which is a match too.
ALTER TABLE matches ADD COLUMN parent_id BIGINT REFERENCES matches (id) ON DELETE CASCADE;
ALTER TABLE matches ADD COLUMN round_count INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN host_id BIGINT;
-- The rest are an event's.
ALTER TABLE matches ADD COLUMN event_name TEXT NOT NULL DEFAULT '';
ALTER TABLE matches ADD COLUMN minutes INTEGER;      -- of each round
ALTER TABLE matches ADD COLUMN next_start BIGINT;    -- when its next round starts by itself
ALTER TABLE matches ADD COLUMN role_id BIGINT;       -- until that role has been pinged
ALTER TABLE matches ADD COLUMN cancelled INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rounds_by_parent ON matches (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX matches_by_server ON matches (guild_id, mode, ends_at);

-- The lowest comes first, and those who have the same one share a place. See bot/modes/match.py.
ALTER TABLE contenders ADD COLUMN sort_key BIGINT NOT NULL DEFAULT 0;
-- In a match with rounds, these count them and the points that they add up to.
ALTER TABLE contenders ADD COLUMN rounds_played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contenders ADD COLUMN points INTEGER NOT NULL DEFAULT 0;
-- A manager has voided this result, or has banned its player. It then has no place.
ALTER TABLE contenders ADD COLUMN voided INTEGER NOT NULL DEFAULT 0;
ALTER TABLE contenders ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;

UPDATE contenders SET sort_key = -10000000000000 * progress + CASE
    WHEN progress = 100 THEN 1000000000000 * assisted
        + CASE WHEN mode = 'race' THEN 0 ELSE 10000000 * CAST(moves AS BIGINT) END
        + (COALESCE(finished_at, ends_at)
            - COALESCE(CASE WHEN mode = 'race' THEN started_at ELSE opened_at END, 0)) / 1000
    ELSE 0 END
FROM matches WHERE id = match_id;

UPDATE contenders SET banned = 1 WHERE (match_id, player_id) IN (
    SELECT id, player_id FROM matches JOIN members USING (guild_id)
    WHERE week IS NOT NULL AND off_boards = 1);

UPDATE matches SET is_live = 0 WHERE started_at IS NULL;

-- Each tournament week gets a match of its own. Ids had 62 bits, so these are free.
INSERT INTO matches
    (id, mode, variant, guild_id, started_at, ends_at, week, settled, concluded, round_count)
SELECT id + 4611686018427387904, mode, variant, guild_id, started_at, ends_at, week, settled,
    concluded, 5
FROM matches WHERE round = 1;

UPDATE matches SET parent_id = (
    SELECT id FROM matches parent
    WHERE parent.guild_id = matches.guild_id AND parent.week = matches.week AND round IS NULL)
WHERE round IS NOT NULL;

UPDATE rewards SET id = id + 4611686018427387904
WHERE kind = 'tournament' AND id IN (SELECT id FROM matches WHERE round = 1);

INSERT INTO contenders (match_id, player_id, name, joined_at, points, progress, moves, assisted,
    stuck, trail, sort_key, rounds_played, banned)
SELECT parent_id, player_id, MAX(name), MIN(joined_at),
    SUM(CASE WHEN progress >= 10 THEN 1 ELSE 0 END), 0, 0, 0, 0, '',
    SUM(CASE WHEN progress >= 10 THEN -1 ELSE 0 END), COUNT(*), MAX(banned)
FROM contenders JOIN matches ON id = match_id WHERE parent_id IS NOT NULL
GROUP BY parent_id, player_id;

CREATE INDEX contenders_in_order
    ON contenders (match_id, voided, banned, sort_key, joined_at, player_id);
