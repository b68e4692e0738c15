ALTER TABLE preferences ADD COLUMN draw_for_me INTEGER NOT NULL DEFAULT 1;
ALTER TABLE preferences ADD COLUMN left_handed INTEGER NOT NULL DEFAULT 0;

-- NULL in games from before they were counted. A question to the solver is a hint too.
ALTER TABLE games ADD COLUMN hints INTEGER;
ALTER TABLE games ADD COLUMN undos INTEGER;
-- The revision of the latest hint, so that asking again counts once.
ALTER TABLE games ADD COLUMN hinted_revision INTEGER;
