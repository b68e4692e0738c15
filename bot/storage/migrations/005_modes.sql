-- A mode's key, or nothing for the usual way to play that variant.
ALTER TABLE games ADD COLUMN mode TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN mode TEXT NOT NULL DEFAULT '';
UPDATE games SET mode = origin WHERE contest IS NOT NULL;
UPDATE results SET mode = origin WHERE origin IN ('daily', 'race');

DROP INDEX one_open_game;
CREATE UNIQUE INDEX one_open_game ON games (player_id, variant, mode)
    WHERE outcome IS NULL AND contest IS NULL;

-- The deal that a contest's players share, whatever its mode.
CREATE TABLE contest_deals (
    mode TEXT NOT NULL,
    contest BIGINT NOT NULL,
    deal_number BIGINT NOT NULL,
    line TEXT NOT NULL,
    simple_wins INTEGER NOT NULL,
    ends_at BIGINT NOT NULL,          -- at the latest
    PRIMARY KEY (mode, contest)
);

INSERT INTO contest_deals
SELECT 'daily', day, deal_number, line, simple_wins, CAST(day + 1 AS BIGINT) * 86400000 FROM dailies;

INSERT INTO contest_deals
SELECT 'race', id, deal_number, line, simple_wins, ends_at FROM races WHERE started_at IS NOT NULL;

DROP TABLE dailies;
ALTER TABLE races DROP COLUMN deal_number;
ALTER TABLE races DROP COLUMN line;
ALTER TABLE races DROP COLUMN simple_wins;
