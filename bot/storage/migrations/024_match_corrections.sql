-- The matches whose rewards and messages have yet to follow a ban, or the end of one.
CREATE TABLE match_corrections (
    match_id BIGINT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE
);
