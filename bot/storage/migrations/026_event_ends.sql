-- An event's end is announced once, in a new message.
ALTER TABLE matches ADD COLUMN announced INTEGER NOT NULL DEFAULT 0;
CREATE INDEX matches_by_end ON matches (mode, ends_at);
