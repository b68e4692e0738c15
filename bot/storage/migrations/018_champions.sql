-- Who won each of a server's tournament weeks, events and seasons. Several may share a title.
CREATE TABLE champions (
    guild_id BIGINT NOT NULL,
    title TEXT NOT NULL,              -- 'tournament', 'event' or 'season'
    contest BIGINT NOT NULL,          -- the tournament's week, or the event's or the season's id
    contest_name TEXT NOT NULL,
    ended_at BIGINT NOT NULL,
    player_id BIGINT NOT NULL,        -- negative once they have erased their data
    name TEXT NOT NULL,
    PRIMARY KEY (guild_id, title, contest, player_id)
);
CREATE INDEX champions_in_order ON champions (guild_id, title, ended_at);
CREATE INDEX champions_by_player ON champions (player_id);

INSERT INTO champions
SELECT members.guild_id, 'tournament', week, '', ends_at, members.player_id, name
FROM rewards JOIN matches ON matches.id = rewards.id
    JOIN members ON members.guild_id = matches.guild_id AND members.player_id = rewards.player_id
WHERE kind = 'tournament' AND achievements = 'champion';
