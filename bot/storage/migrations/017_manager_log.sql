-- What a server's managers have done that affects results. An erasure blanks an id and its name.
CREATE TABLE manager_log (
    guild_id BIGINT NOT NULL,
    number INTEGER NOT NULL,          -- puts a server's entries in order
    at BIGINT NOT NULL,
    action TEXT NOT NULL,
    manager_id BIGINT,
    manager_name TEXT NOT NULL,
    player_id BIGINT,                 -- to whom it was done, if to anybody
    player_name TEXT NOT NULL,
    detail TEXT NOT NULL
);
CREATE INDEX manager_log_in_order ON manager_log (guild_id, number);
CREATE INDEX manager_log_by_manager ON manager_log (manager_id);
CREATE INDEX manager_log_by_player ON manager_log (player_id);
