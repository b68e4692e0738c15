-- The game and the par of each day's deal. The deal itself is in `contest_deals`.
CREATE TABLE daily_deals (day BIGINT PRIMARY KEY, variant TEXT NOT NULL, par INTEGER);
INSERT INTO daily_deals (day, variant)
SELECT contest, 'klondike-draw1' FROM contest_deals WHERE mode = 'daily';

-- The week's board counted moves, and now counts moves over par: see bot/boards/daily.py.
UPDATE board_scores SET board_score = board_score - 499999 + board_score / 1000000 * 100
WHERE board = 'daily-week';
UPDATE places SET board_score = board_score - 499999 + board_score / 1000000 * 100
WHERE board = 'daily-week';

-- The day that a reward adds to its player's streak, if it adds one.
ALTER TABLE rewards ADD COLUMN day INTEGER;
UPDATE rewards SET day = at / 86400000 WHERE ' ' || achievements || ' ' LIKE '% day %';

-- The board of streaks now shows each profile's streak, on every day until it lapses. One missed
-- day in a week is forgiven, and a day's week is (day + 3) / 7.
DELETE FROM board_scores WHERE board = 'daily-streak';
DELETE FROM places WHERE board = 'daily-streak';
INSERT INTO board_scores
SELECT player_id, 0, 'daily-streak', 'day ' || (streak_last_day + later), streak_length
FROM profiles, (
    SELECT -2 AS later UNION SELECT -1 UNION SELECT 0 UNION SELECT 1 UNION SELECT 2 UNION SELECT 3
) AS days
WHERE streak_length > 0
    AND (later < 2 OR (streak_last_day + 4) / 7 <> streak_forgiven_week)
    AND (later < 3 OR (streak_last_day + 4) / 7 <> (streak_last_day + 5) / 7);
INSERT INTO places
SELECT player_id, members.guild_id, '', period, board, board_score
FROM board_scores JOIN members USING (player_id) WHERE board = 'daily-streak' AND off_boards = 0;
