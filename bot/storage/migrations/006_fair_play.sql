-- Its deal was shared, so it sets no ordinary record, and is no ordinary loss. Earlier results
-- keep what they counted for.
ALTER TABLE results ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;

-- A mark is a keyed hash of a player who has had their try and then erased their data.
ALTER TABLE contest_deals ADD COLUMN mark_key TEXT;
CREATE INDEX contests_with_marks ON contest_deals (ends_at) WHERE mark_key IS NOT NULL;
CREATE TABLE try_marks (mark TEXT PRIMARY KEY, ends_at BIGINT NOT NULL);

-- The player has put a ranked deal away unplayed, and has not played one of that variant since.
CREATE TABLE spent_swaps (
    player_id BIGINT NOT NULL,
    variant TEXT NOT NULL,
    PRIMARY KEY (player_id, variant)
);
-- It was dealt after such a swap, so it counts from the deal.
ALTER TABLE games ADD COLUMN binding INTEGER NOT NULL DEFAULT 0;
-- Its deal went back into the pool untouched, so it stays a secret.
ALTER TABLE games ADD COLUMN put_back INTEGER NOT NULL DEFAULT 0;
CREATE INDEX deals_put_back ON games (player_id, variant, deal_number) WHERE put_back = 1;
-- Somebody has seen its opening, so it is no deal for a contest.
ALTER TABLE proven_deals ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;

-- By the command's option, which passes to games dealt from its buttons. The setting does not.
ALTER TABLE games ADD COLUMN asked_private INTEGER NOT NULL DEFAULT 0;
UPDATE games SET asked_private = 1 WHERE private = 1 AND contest IS NULL
    AND player_id NOT IN (SELECT player_id FROM preferences WHERE private = 1);

-- The latest day whose hour had gone when the post was scheduled.
ALTER TABLE morning_posts ADD COLUMN missed_day INTEGER NOT NULL DEFAULT 0;

-- A merit on the board of wins has all wins as its last six digits.
UPDATE places SET merit = merit * 1000000 + COALESCE((
    SELECT wins FROM standings s WHERE s.player_id = places.entrant_id
        AND s.guild_id = places.guild_id AND s.variant = places.variant AND s.period = places.period
), 0) WHERE board = 'wins';
