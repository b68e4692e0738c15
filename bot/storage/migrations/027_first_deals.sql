-- A beginner gets a deal that following hints is known to win.
ALTER TABLE proven_deals ADD COLUMN hints_win INTEGER NOT NULL DEFAULT 0;
