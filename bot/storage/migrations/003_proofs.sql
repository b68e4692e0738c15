-- A line is canonical moves, separated by commas, that win from the deal.

CREATE TABLE proven_deals (
    variant TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    deal_number BIGINT NOT NULL,
    line TEXT NOT NULL,
    simple_wins INTEGER NOT NULL,
    PRIMARY KEY (variant, rules_version, deal_number)
);

CREATE TABLE known_wins (
    game_id BIGINT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    line TEXT NOT NULL
);
