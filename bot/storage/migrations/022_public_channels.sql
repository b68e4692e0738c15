-- The ids of the channels where the bot is public, separated by spaces. With none, `private_tables`
-- decides for the whole server.
ALTER TABLE servers ADD COLUMN public_channels TEXT NOT NULL DEFAULT '';
