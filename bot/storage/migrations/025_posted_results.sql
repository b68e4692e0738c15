-- The message that gathers a date's posted results in one channel.
CREATE TABLE result_messages (
    channel_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    guild_id BIGINT NOT NULL,
    message_id BIGINT,
    posted INTEGER NOT NULL,          -- how many results have been posted
    shown INTEGER NOT NULL,           -- what `posted` was when the message was last built
    free_at BIGINT NOT NULL,          -- nobody else may send or edit the message until then
    PRIMARY KEY (channel_id, day)
);
CREATE INDEX result_messages_by_server ON result_messages (guild_id, day);
CREATE INDEX result_messages_out_of_date ON result_messages (free_at) WHERE shown < posted;

-- Its lines. They keep the squares and the progress, so that an edit replays no game.
CREATE TABLE posted_results (
    game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    channel_id BIGINT NOT NULL,
    day INTEGER NOT NULL,
    number INTEGER NOT NULL,          -- puts a message's lines in order
    name TEXT NOT NULL,
    squares TEXT NOT NULL,
    progress INTEGER NOT NULL,
    PRIMARY KEY (game_id, channel_id),
    FOREIGN KEY (channel_id, day) REFERENCES result_messages (channel_id, day) ON DELETE CASCADE
);
CREATE INDEX posted_results_in_order ON posted_results (channel_id, day, number);
